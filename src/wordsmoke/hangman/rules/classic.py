"""The rules that most people know."""

import unicodedata
from functools import cached_property

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.game import BLANK, Game, Outcome, Traits, Verdict, free
from wordsmoke.message import message
from wordsmoke.words.alphabet import Alphabet, cells, script
from wordsmoke.words.wordlist import MAX_ENTRY

# These share look-alike letters, so a keyboard left on the wrong layout goes unnoticed.
_CONFUSABLE_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC")


class Classic(Game):
    """Letters are hidden and all else shows. Only a new wrong guess costs a life."""

    rules = "classic"
    traits = Traits("Classic")

    @classmethod
    def playable(cls, secret: str, alphabet: Alphabet) -> str:
        if len(secret) > MAX_ENTRY:
            raise WordsmokeError.of("secret_too_long", most=MAX_ENTRY)
        # An underscore would pass for a hidden letter, so it becomes the space it stands for.
        spaced = " ".join(secret.replace(BLANK, " ").split())
        shown = alphabet.capitals("".join(c for c in spaced if unicodedata.category(c)[0] != "C"))
        if not any(map(alphabet.key, cells(shown))):
            raise WordsmokeError.of("secret_without_letter")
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
            return free("empty_guess")
        move = "".join(key for key in self._alphabet.fold(text) if self._key(key))
        if not move or "\x1b" in text:  # an arrow key sends an escape that ends in a letter
            return free("not_a_letter", text=text)
        if move in self.moves:
            return free("already_tried", guess=move)
        if len(move) > 1:
            return self._judge_word(text, move)
        if script(move) in _CONFUSABLE_SCRIPTS and script(move) not in map(script, self._keys):
            return free("other_alphabet", key=move)
        return self._hit_or_miss(move)

    def _judge_word(self, text: str, move: str) -> Verdict:
        # STRASSE is how many people write Straße in capitals.
        if move == self._whole or move == self._spelled_with_ss():
            return Verdict.of(Outcome.HIT, message("right_word"), self._whole)
        if len(cells(text)) == 1:  # a ligature, meant as one letter
            return free("ligature", first=tuple(move[:-1]), second=move[-1])
        if len(text) > MAX_ENTRY:
            return free("guess_too_long", most=MAX_ENTRY)
        return Verdict.of(Outcome.MISS, message("wrong_word", word=move), move)

    def _spelled_with_ss(self) -> str:
        return "".join("SS" if cell == "ẞ" else key for cell, key in self._places if key)


RULE_SET = Classic
