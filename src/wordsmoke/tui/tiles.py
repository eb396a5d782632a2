"""Lettered tiles, each with a small caption, and the key to a whole set."""

from collections.abc import Mapping, Sequence

from textual.content import Content
from textual.widget import Widget

TILE_WIDTH = 6  # with the gap after it
_PLAIN = "$background on $foreground"
_LIT = "$background on $primary"


def value_key(tiles: Mapping[str, int]) -> Content:
    """Every tile with its value, in three rows."""
    across = -(-len(tiles) // 3)
    cells = [
        Content.assemble(tile, (f" {value}".ljust(72 // across - len(tile)), "$text-muted"))
        for tile, value in sorted(tiles.items())
    ]
    rows = (cells[start : start + across] for start in range(0, len(cells), across))
    return Content("\n").join(map(Content().join, rows))


class Tiles(Widget):
    """At most `rows` rows, among them that of the lit tile, or else the last."""

    DEFAULT_CSS = "Tiles { height: auto; margin: 1 0; padding: 0 1; }"

    def __init__(self, rows: int) -> None:
        super().__init__()
        self._rows = rows
        self.faces: Sequence[tuple[str, str]] = ()
        self.lit: int | None = None
        self.display = False

    def show(self, faces: Sequence[tuple[str, str]], lit: int | None = None) -> None:
        """`faces` are each tile's letters and caption."""
        self.faces, self.lit = faces, lit
        self.display = bool(faces)
        self.refresh(layout=True)

    def render(self) -> Content:
        across, down = max(1, self.size.width // TILE_WIDTH), self._rows
        wanted = len(self.faces) - 1 if self.lit is None else self.lit
        first = max(0, wanted // across - down + 1) * across
        places = range(first, min(first + across * down, len(self.faces)))
        rows = (places[start : start + across] for start in range(0, len(places), across))
        return Content("\n\n").join(map(self._row, rows))

    def _row(self, places: range) -> Content:
        letters, captions = [], []
        for place in places:
            letter, caption = self.faces[place]
            style = _LIT if place == self.lit else _PLAIN
            letters.append(Content.styled(f" {letter:4}", f"bold {style}"))
            captions.append(Content.styled(f"{caption:>4} ", style))
        return Content("\n").join(Content(" ").join(line) for line in (letters, captions))
