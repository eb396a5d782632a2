"""A game told in words, for a screen reader and for messages."""

import unicodedata
from itertools import groupby

from wordsmoke.hangman.game import BLANK, Game, Status
from wordsmoke.text import counted

_MARK_NAMES = {"-": "hyphen", "’": "apostrophe"}


def spoken_board(game: Game) -> str:
    """`2 blanks, T; next word: blank`. A screen reader skips underscores, or runs them together."""
    words = [list(run) for space, run in groupby(game.cells, " ".__eq__) if not space]
    return "; next word: ".join(", ".join(_spoken_cells(word)) for word in words)


def lives_left(game: Game) -> str:
    return f"{counted(game.lives, 'life', 'lives')} left"


def ending(game: Game) -> str:
    """How the game stands once it is won or lost."""
    if game.status is Status.LOST and not game.over:
        return "You lose."
    if game.status is Status.WON and game.result is Status.LOST:
        return f"Found at last: {game.secret}"
    return f"You {'win!' if game.status is Status.WON else 'lose.'} The secret was {game.secret}"


def _spoken_cells(cells: list[str]) -> list[str]:
    spoken = []
    for cell, run in groupby(cells):
        count = len(list(run))
        if cell == BLANK:
            spoken.append("blank" if count == 1 else f"{count} blanks")
        else:
            spoken += [_name(cell)] * count
    return spoken


def _name(cell: str) -> str:
    if cell[0].isalnum():
        return cell
    return _MARK_NAMES.get(cell) or unicodedata.name(cell[0], cell).lower()
