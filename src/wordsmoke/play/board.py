"""The board as it is shown and read out, in capitals or in lower case."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from wordsmoke.hangman.game import BLANK, Game, Status
from wordsmoke.message import Argument, Message, message
from wordsmoke.words.scripts import REPEAT_SIGNS, characters


class CellKind(StrEnum):
    BLANK = "blank"
    FOUND = "found"
    UNFOUND = "unfound"  # shown after a loss
    MARK = "mark"  # punctuation that was never hidden
    SPACE = "space"


_HIDDEN = (CellKind.BLANK, CellKind.UNFOUND)


class Cell(NamedTuple):
    text: str
    kind: CellKind
    syllable: int | None = None  # the jamo of a Korean syllable share a number


class Lettering(NamedTuple):
    """Writes a game's capitals in the case that the player chose."""

    game: Game
    lower_case: bool

    @property
    def secret(self) -> str:
        game = self.game
        return self.text(game.accented or game.secret) if self.lower_case else game.secret

    def text(self, capitals: str) -> str:
        return self.game.alphabet.lower_case(capitals) if self.lower_case else capitals

    def message(self, told: Message) -> Message:
        """For a message about guesses, whose `text` alone is as the player typed it."""
        args = {name: v if name == "text" else self._argument(v) for name, v in told.args.items()}
        return Message(told.code, args)

    def state(self) -> dict[str, object]:
        """`Game.view()` in this case."""
        game, state = self.game, self.game.view()
        if not self.lower_case:
            return state
        pairs = zip(game.syllables, characters(self.secret), strict=True)
        state["board"] = "".join(shown if BLANK in shown else real for shown, real in pairs)
        state["missed"] = list(map(self.text, game.missed))
        return state | ({"secret": self.secret} if game.over else {})

    def _argument(self, value: Argument) -> Argument:
        if isinstance(value, tuple):
            return tuple(map(self.text, value))
        return self.text(value) if isinstance(value, str) else value


def cells_of(game: Game, case: Lettering) -> tuple[Cell, ...]:
    def cell(shown: str, real: str, syllable: int | None) -> Cell:
        if shown == BLANK and game.status is not Status.WON:
            if game.over:
                return Cell(real, CellKind.UNFOUND, syllable)
            return Cell(BLANK, CellKind.BLANK, syllable)
        if shown == " ":
            return Cell(shown, CellKind.SPACE)
        is_letter = shown[0].isalnum() and shown[0] not in REPEAT_SIGNS
        was_hidden = game.traits.hides_everything or is_letter
        return Cell(real, CellKind.FOUND if was_hidden else CellKind.MARK, syllable)

    places = zip(game.cells, places_of(game, case.secret), strict=True)
    return tuple(cell(shown, *place) for shown, place in places)


def spoken(cells: Iterable[Cell]) -> tuple[tuple[Message, ...], ...]:
    """The board for a screen reader, a tuple a word."""
    words = groupby(cells, lambda cell: cell.kind is CellKind.SPACE)
    return tuple(_spoken_word(tuple(word)) for is_space, word in words if not is_space)


def places_of(game: Game, secret: str) -> Iterator[tuple[str, int | None]]:
    for number, character in enumerate(characters(secret)):
        parts = game.alphabet.cells(character)
        for part in parts:
            yield part, number if len(parts) > 1 else None


@lru_cache(maxsize=4096)
def _spoken_word(word: tuple[Cell, ...]) -> tuple[Message, ...]:
    return tuple(_spoken_parts(word))


def _spoken_parts(word: Iterable[Cell]) -> Iterator[Message]:
    for index, (number, syllable) in enumerate(groupby(word, lambda cell: cell.syllable)):
        if index and number is not None:
            yield message("next_syllable")
        for is_hidden, run in groupby(syllable, lambda cell: cell.kind in _HIDDEN):
            if is_hidden:
                yield message("blanks", n=len(list(run)))
            else:
                yield from (message("cell", cell=cell.text) for cell in run)
