"""The rules that most people know."""

import unicodedata
from functools import cached_property

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.game import BLANK, Game, Outcome, Verdict
from wordsmoke.text import counted, quoted
from wordsmoke.words.alphabet import Alphabet, cells, script
from wordsmoke.words.wordlist import MAX_ENTRY

# These share look-alike letters, so a keyboard left on the wrong layout goes unnoticed.
_CONFUSABLE_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC")


class Classic(Game):
    """Letters are hidden and all else shows. Only a new wrong guess costs a life."""

    rules = "classic"

    @classmethod
    def playable(cls, secret: str, alphabet: Alphabet) -> str:
        if len(secret) > MAX_ENTRY:
            raise WordsmokeError(f"A secret can have at most {MAX_ENTRY} characters.")
        # An underscore would pass for a hidden letter, so it becomes the space it stands for.
        spaced = " ".join(secret.replace(BLANK, " ").split())
        shown = alphabet.capitals("".join(c for c in spaced if unicodedata.category(c)[0] != "C"))
        if not any(map(alphabet.key, cells(shown))):
            raise WordsmokeError("A secret needs at least one letter.")
        return shown.strip()

    def _key(self, cell: str) -> str | None:
        return self._alphabet.key(cell)

    def _hides(self, key: str | None) -> bool:
        return super()._hides(key) and self._whole not in self.moves

    def _is_miss(self, move: str) -> bool:
        return super()._is_miss(move) and move != self._whole

    @cached_property
    def _whole(self) -> str:
        """The move that guesses the secret outright: its letters and nothing else."""
        return "".join(key for _, key in self._places if key)

    def _judge(self, text: str) -> Verdict:
        text = text.strip()
        if not text:
            return Verdict(Outcome.FREE, "Type a letter, or the whole word.")
        move = "".join(key for key in self._alphabet.fold(text) if self._key(key))
        if not move or "\x1b" in text:  # an arrow key sends an escape that ends in a letter
            return Verdict(Outcome.FREE, f"{quoted(text)} is not a letter. No life lost.")
        if move in self.moves:
            return Verdict(Outcome.FREE, f"You have already tried {move}. No life lost.")
        if len(move) > 1:
            return self._judge_word(text, move)
        if script(move) in _CONFUSABLE_SCRIPTS and script(move) not in map(script, self._keys):
            return Verdict(Outcome.FREE, f"{move} is from another alphabet. No life lost.")
        return self._hit_or_miss(move)

    def _judge_word(self, text: str, move: str) -> Verdict:
        # STRASSE is how many people write Straße in capitals.
        if move == self._whole or move == self._spelled_with_ss():
            return Verdict(Outcome.HIT, "That is it!", self._whole)
        if len(cells(text)) == 1:  # a ligature, meant as one letter
            return Verdict(Outcome.FREE, f"Guess {' and '.join(move)} one by one. No life lost.")
        if len(text) > MAX_ENTRY:
            limit = counted(MAX_ENTRY, "character")
            return Verdict(Outcome.FREE, f"A guess can have at most {limit}. No life lost.")
        return Verdict(Outcome.MISS, f"It is not {move}.", move)

    def _spelled_with_ss(self) -> str:
        return "".join("SS" if cell == "ẞ" else key for cell, key in self._places if key)
