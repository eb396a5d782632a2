"""Drawing secrets from a list."""

import re
from collections.abc import Set
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, get_args

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.game import DEFAULT_LIVES, Game
from wordsmoke.hangman.round import Round
from wordsmoke.hangman.rules import RULES, new_game
from wordsmoke.text import printable, quoted
from wordsmoke.words.alphabet import alphabet_of
from wordsmoke.words.wordlist import MAX_ENTRY, Entry, WordList

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


@dataclass(frozen=True, slots=True)
class Setup:
    """The choices that shape a game."""

    rules: str = "classic"
    lives: int = DEFAULT_LIVES
    language: str | None = None  # None: the list's own, or else English
    lengths: tuple[int, int] | None = None  # fewest and most letters
    difficulty: Difficulty | None = None
    evil: bool = False

    def game(self, secret: str) -> Game:
        return new_game(secret, rules=self.rules, lives=self.lives, language=self.language or "en")


def parse_lengths(text: str) -> tuple[int, int]:
    """`5`, `4-8`, `6-` or `-4`, as the fewest and the most letters."""
    found = re.fullmatch(r"([0-9]{0,3})(-?)([0-9]{0,3})", text.replace(" ", ""))
    if found and (found[1] or found[3]) and (found[2] or not found[3]):
        fewest = int(found[1] or 1)
        most = int(found[3] or MAX_ENTRY) if found[2] else fewest
        if 1 <= fewest <= most <= MAX_ENTRY:
            return fewest, most
    raise WordsmokeError(
        f"{quoted(text)} is not a length from 1 to {MAX_ENTRY}: write 5, 4-8 or 6-"
    )


class Dealer:
    """Deals rounds from the entries of a list that suit a setup."""

    def __init__(self, words: WordList, setup: Setup) -> None:
        language = setup.language or words.language or "en"
        self.setup = replace(setup, language=language)
        self._alphabet = alphabet_of(language)
        self.words = self._suitable(WordList(words.entries, words.name, language))
        self._keyboard = self._alphabet.keyboard(set("".join(words.words)))

    def draw(self, used: Set[str], rng: Random) -> Entry:
        """An entry whose word is not in `used`. Once all are, any entry: start `used` afresh."""
        fresh = [entry for entry in self.words.entries if entry.word not in used]
        return rng.choice(fresh or self.words.entries)

    def deal(self, entry: Entry) -> Round:
        game = self.setup.game(entry.word)
        if not self.setup.evil:
            return Round(game, self._keyboard, self.words.name, entry.clue)
        fold = self._alphabet.fold
        length = len(fold(entry.word))
        rivals = tuple(word for word in self.words.words if len(fold(word)) == length)
        return Round(game, self._keyboard, self.words.name, rivals=rivals)

    def _suitable(self, words: WordList) -> WordList:
        name = printable(words.name)
        if longest := RULES[self.setup.rules].longest_secret:
            entries = (e for e in words.entries if len(self._alphabet.fold(e.word)) <= longest)
            words = replace(words, entries=tuple(entries))
            if not words.entries:
                raise WordsmokeError(
                    f"{name} has no entry of up to {longest} characters, "
                    f"which is all that the {self.setup.rules} rules allow"
                )
        if self.setup.lengths:
            words = _of_lengths(words, *self.setup.lengths)
        if not words.entries:
            raise WordsmokeError(f"{name} has no words")
        if self.setup.difficulty:
            from wordsmoke.solver import by_difficulty

            words = by_difficulty(words, self.setup.difficulty)
        return words


def _of_lengths(words: WordList, fewest: int, most: int) -> WordList:
    counts = [sum(map(str.isalpha, entry.word)) for entry in words.entries]
    entries = tuple(e for e, n in zip(words.entries, counts, strict=True) if fewest <= n <= most)
    if counts and not entries:
        raise WordsmokeError(
            f"{printable(words.name)} has no entry of {_span(fewest, most)} letters; "
            f"those that can be played have {_span(min(counts), max(counts))}"
        )
    return replace(words, entries=entries)


def _span(fewest: int, most: int) -> str:
    return str(most) if fewest == most else f"{fewest} to {most}"
