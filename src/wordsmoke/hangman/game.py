"""A game of Hangman as an immutable value: the secret and the guesses, with all else derived."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, Self

from wordsmoke.errors import WordsmokeError
from wordsmoke.words.alphabet import Alphabet, alphabet_of, cells

BLANK = "_"
DEFAULT_LIVES = 7
MAX_LIVES = 26


class IllegalMove(WordsmokeError):
    """A guess at a game that is over."""


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Outcome(StrEnum):
    HIT = "hit"
    MISS = "miss"
    FREE = "free"  # neither: a repeat, say, or something that is no letter


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a guess would do, with a sentence for the player. `move` is what the game records."""

    outcome: Outcome
    message: str
    move: str | None = None


def named(guess: str) -> str:
    """A guess as it is written in a message. The calculator's rules hide spaces too."""
    return "space" if guess == " " else guess


@dataclass(frozen=True)
class Game(ABC):
    """What every rule set shares. Start one with `new_game`."""

    secret: str
    max_lives: int = DEFAULT_LIVES
    language: str = "en"
    moves: tuple[str, ...] = ()

    rules: ClassVar[str]
    longest_secret: ClassVar[int | None] = None  # if the rules are stricter than a word list

    @classmethod
    @abstractmethod
    def playable(cls, secret: str, alphabet: Alphabet) -> str:
        """The secret in capitals. Raises WordsmokeError if these rules cannot play it."""

    @abstractmethod
    def _key(self, cell: str) -> str | None:
        """The guess that reveals a cell, or None for a cell that shows from the start."""

    @abstractmethod
    def _judge(self, text: str) -> Verdict: ...

    def judge(self, text: str) -> Verdict:
        """What guessing `text` would do, without doing it."""
        if self.over:
            raise IllegalMove("This game is over. Start a new one to keep playing.")
        return self._judge(text)

    def guess(self, text: str) -> Self:
        """The game after guessing `text`, as the player typed it."""
        move = self.judge(text).move
        return self if move is None else replace(self, moves=(*self.moves, move))

    @property
    def cells(self) -> tuple[str, ...]:
        """Each place on the board: the secret's own capital, or `_`."""
        return tuple(BLANK if self._hides(key) else cell for cell, key in self._places)

    @property
    def board(self) -> str:
        return "".join(self.cells)

    @property
    def hits(self) -> tuple[str, ...]:
        return tuple(move for move in self.moves if move in self._keys)

    @cached_property
    def missed(self) -> tuple[str, ...]:
        """Every guess that cost a life, in order."""
        return tuple(move for move in self.moves if self._is_miss(move))

    @property
    def lives(self) -> int:
        """The lives left."""
        return self.max_lives - len(self.missed)

    @cached_property
    def status(self) -> Status:
        if not any(map(self._hides, self._keys)):
            return Status.WON
        return Status.PLAYING if self.lives else Status.LOST

    @property
    def result(self) -> Status:
        """How the game counts in statistics."""
        return self.status

    @property
    def over(self) -> bool:
        """Whether the game takes no more guesses."""
        return self.status is not Status.PLAYING

    def view(self) -> dict[str, object]:
        """What a player may know, ready for JSON: the secret only once the game is over."""
        return {
            "board": self.board,
            "missed": list(self.missed),
            "lives": self.lives,
            "status": self.status.value,
            **({"secret": self.secret} if self.over else {}),
        }

    @property
    def _alphabet(self) -> Alphabet:
        return alphabet_of(self.language)

    @cached_property
    def _places(self) -> tuple[tuple[str, str | None], ...]:
        return tuple((cell, self._key(cell)) for cell in cells(self.secret))

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset(key for _, key in self._places if key is not None)

    def _hides(self, key: str | None) -> bool:
        return key is not None and key not in self.moves

    def _is_miss(self, move: str) -> bool:
        return move not in self._keys

    def _hit_or_miss(self, key: str) -> Verdict:
        name = named(key)
        count = sum(key == other for _, other in self._places)
        if not count:
            return Verdict(Outcome.MISS, f"No {name}.", key)
        times = {1: "once", 2: "twice"}.get(count, f"{count} times")
        return Verdict(Outcome.HIT, f"Yes, {name} appears {times}.", key)
