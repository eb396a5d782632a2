"""The on-screen keyboard, which shows hits and misses and takes clicks."""

from math import ceil

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.message import Message
from textual.widgets import Static

from wordsmoke.hangman.game import Game
from wordsmoke.tui.board import in_any_font

_KEYS_IN_A_ROW = 15
_MOST_KEYS = 45  # beyond this, as for a Chinese list, typing is the only way


class Key(Static):
    DEFAULT_CSS = """
    Key { width: 4; height: 1; margin-right: 1; padding-left: 1; background: $panel; }
    Key:hover { background: $primary 40%; }
    Key.hit { background: $success; color: $background; text-style: bold; }
    Key.miss { background: $error 15%; color: $text-error; }
    """
    ALLOW_SELECT = False

    class Pressed(Message):
        def __init__(self, letter: str) -> None:
            super().__init__()
            self.letter = letter

    def __init__(self, letter: str) -> None:
        super().__init__(markup=False)
        self.letter = letter

    def mark(self, *, hit: bool, miss: bool) -> None:
        """With a sign as well as a colour, for those who cannot tell the colours apart."""
        self.update(in_any_font(self.letter) + "✓" * hit + "✗" * miss)
        self.set_class(hit, "hit").set_class(miss, "miss")

    def on_click(self) -> None:
        self.post_message(self.Pressed(self.letter))


class Keyboard(VerticalGroup):
    DEFAULT_CSS = """
    Keyboard > HorizontalGroup { align-horizontal: center; margin-bottom: 1; }
    Keyboard.tall > HorizontalGroup { margin-bottom: 0; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._keys: list[Key] = []

    def compose(self) -> ComposeResult:
        rows = ceil(len(self._keys) / _KEYS_IN_A_ROW)
        self.set_class(rows > 2, "tall")
        for row in range(rows):
            start, end = (ceil(len(self._keys) * edge / rows) for edge in (row, row + 1))
            yield HorizontalGroup(*self._keys[start:end])

    async def show(self, letters: str, game: Game) -> None:
        letters = letters if len(letters) <= _MOST_KEYS else ""
        if letters != "".join(key.letter for key in self._keys):
            self._keys = [Key(letter) for letter in letters]
            await self.recompose()
        for key in self._keys:
            key.mark(hit=key.letter in game.hits, miss=key.letter in game.missed)
