"""The shape of a tune: a bar for each note, as tall as the note is high."""

from collections.abc import Sequence

from textual.content import Content
from textual.widget import Widget

from wordsmoke.music import Note
from wordsmoke.music.pitches import midi_key
from wordsmoke.tui.tiles import TILE_WIDTH

_ROWS = 5
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_FLOOR, _CEILING = 52, 80  # MIDI keys that take in every built-in scale


class Melody(Widget):
    """A short tune's bars stand over its tiles. A long one shows its lit note, or else its end."""

    DEFAULT_CSS = f"Melody {{ height: {_ROWS}; margin-top: 1; padding: 0 1; }}"

    _notes: Sequence[Note] = ()
    _lit: int | None = None

    def show(self, notes: Sequence[Note], lit: int | None = None) -> None:
        self._notes, self._lit = notes, lit
        self.refresh()

    def render(self) -> Content:
        room, count = max(1, self.size.width), len(self._notes)
        width = max(1, min(TILE_WIDTH, room // max(1, count)))
        first = max(0, (count if self._lit is None else self._lit + 1) - room)
        places = range(first, min(first + room, count))
        return Content("\n").join(
            Content("").join(self._cell(place, row, width) for place in places)
            for row in reversed(range(_ROWS))
        )

    def _cell(self, place: int, row: int, width: int) -> Content:
        height = (midi_key(self._notes[place].hertz) - _FLOOR) / (_CEILING - _FLOOR) * _ROWS
        block = _EIGHTHS[max(0, min(8, round(8 * (height - row))))]
        colour = "$primary" if place == self._lit else "$secondary"
        return Content.styled((block * max(1, width - 1)).ljust(width), colour)
