"""The calculator's annunciators, stack, program and keys, as styled text."""

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from wordsmoke.machines import lcd
from wordsmoke.machines.hp41 import editor, keys, panel
from wordsmoke.machines.hp41.machine import Machine

ROWS = 6
_ANNUNCIATORS = ("BAT", "USER", "GRAD", "RAD", "SHIFT", "0", "1", "2", "3", "4", "PRGM", "ALPHA")
_KEYPAD_WIDTH = 76


def annunciators(lit: list[str]) -> Content:
    """One under each cell. An unlit one is left out, as colour alone might not show."""
    return Content("".join(f"{name * (name in lit):^5} " for name in _ANNUNCIATORS))


def stack(m: Machine) -> Content:
    values = panel.stack(m)
    rows = {name: panel.spell_value(values[name]) for name in "TZYXL"}
    rows["α"] = lcd.spell(m.alpha)
    return Content("\n").join(
        Content.assemble((f"{name}  ", "$text-muted"), (text, "b" * (name == "X")))
        for name, text in rows.items()
    )


def program(m: Machine) -> Content:
    """The lines around the one that will run next."""
    return Content("\n").join(
        Content.styled(f"{'▸' if here else ' '} {text}", "b $primary" if here else "$text-muted")
        for text, here in editor.window(m, ROWS, before=2)
    )


class Keypad(Static):
    """Every key, between its shifted function and its letter. A click presses it."""

    class Pressed(Message):
        def __init__(self, code: int) -> None:
            super().__init__()
            self.code = code

    ALLOW_SELECT = False

    def __init__(self) -> None:
        rows = [
            Content("").join(_key(code, _KEYPAD_WIDTH // len(row)) for code in row)
            for row in keys.ROWS
        ]
        super().__init__(Content("\n").join(rows), id="keypad")

    def on_click(self, event: events.Click) -> None:
        if event.y < len(keys.ROWS):
            row = keys.ROWS[event.y]
            column = event.x // (_KEYPAD_WIDTH // len(row))
            self.post_message(self.Pressed(row[min(column, len(row) - 1)]))


def _key(code: int, width: int) -> Content:
    plain, shifted, letter = keys.labels(code)
    return Content.assemble(
        (f"{shifted:>5} ", "$primary"),
        (f"{plain:^{width - 9}}", "b on $panel" if code != keys.SHIFT else "b black on $primary"),
        (f" {letter:<2}", "$secondary"),
    )
