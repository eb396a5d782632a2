"""The widgets that show a game: its picture and its board."""

from itertools import groupby

from rich.cells import cell_len
from rich.text import Text
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Static

from wordsmoke.art import DRAWINGS
from wordsmoke.art.drawing import Scene
from wordsmoke.hangman.game import BLANK, Status
from wordsmoke.play.view import CellKind, View

_ROOMY_ROWS = 2


class Picture(Static):
    DEFAULT_CSS = """
    Picture { width: 27; height: 11; padding-left: 1; text-wrap: nowrap; text-overflow: clip; }
    Picture.wide { width: 76; height: 7; padding: 0; }
    """

    def show(self, art: str, scene: Scene) -> None:
        self.set_class(DRAWINGS[art].wide, "wide")
        self.update(painted(art, scene))


def painted(art: str, scene: Scene) -> Text:
    rows = DRAWINGS[art].paint(scene)
    return Text("\n", no_wrap=True).join(Text.assemble(*row) for row in rows)


class Board(Static):
    """Tiles where they fit, closer letters where they do not. Lines break between words."""

    DEFAULT_CSS = "Board { text-align: center; text-wrap: nowrap; }"
    NARROWEST = 26  # columns of the window
    shown: reactive[View | None] = reactive(None, layout=True)

    def render(self) -> Content:
        if self.shown is None:
            return Content()
        tiles = _tiles(self.shown)
        room = max(self.NARROWEST, min(self.app.size.width, 100)) - 6
        widest = max(cell_len(cell) for cell, _ in tiles)
        longest = max(len(word) for word in _words(tiles))
        for pad, gap in ((" ", " "), ("", " "), ("", "")):
            across = room // (widest + 2 * len(pad) + len(gap))
            lines = wrapped(tiles, across)
            if len(lines) <= _ROOMY_ROWS + (not pad) and longest <= across:
                break
        rows = [Content(gap).join(_tile(*tile, pad) for tile in line) for line in lines]
        return Content("\n\n" if pad else "\n").join(rows)


Tile = tuple[str, str]  # text and style


def _tiles(view: View) -> list[Tile]:
    found = "bold $text-success" if view.status is Status.WON else "bold $foreground"
    styles = {CellKind.BLANK: "bold $primary", CellKind.UNFOUND: "bold underline $text-error"}
    return [(text, styles.get(kind, found)) for text, kind in view.cells]


def _tile(text: str, style: str, pad: str) -> Content:
    is_tile = pad and (text == BLANK or text[0].isalnum())
    return Content.styled(
        f"{pad}{in_any_font(text)}{pad}", f"{style} on $panel" if is_tile else style
    )


def in_any_font(letter: str) -> str:
    """Many terminal fonts have no capital ẞ, and German readers are used to ß in its place."""
    return letter.replace("ẞ", "ß")


def _words(tiles: list[Tile]) -> list[list[Tile]]:
    return [list(run) for space, run in groupby(tiles, lambda t: t[0] == " ") if not space]


def wrapped(tiles: list[Tile], across: int) -> list[list[Tile]]:
    """Lines of at most `across` tiles. Only a word longer than a line is cut."""
    lines: list[list[Tile]] = []
    for word in _words(tiles):
        if lines and len(lines[-1]) + 1 + len(word) <= across:
            lines[-1] += [(" ", ""), *word]
        else:
            lines += [word[start : start + across] for start in range(0, len(word), across)]
    return lines
