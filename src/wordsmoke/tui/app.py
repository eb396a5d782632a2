"""The Textual application: its colours, and the page that it opens on."""

import signal
import sys
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.theme import Theme

from wordsmoke.tui.page import Page

EMBER = Theme(
    name="ember",
    primary="#f5a742",
    secondary="#7fb7d9",
    accent="#f5a742",
    foreground="#ece5d8",
    background="#191b22",
    surface="#242733",
    panel="#2f3342",
    success="#7ccf8a",
    warning="#f2cd60",
    error="#f07a72",
)


class WordsmokeApp(App[None]):
    """Opens on `page`, and ends when that page is left."""

    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", show=False, priority=True)
    ]

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page

    def on_mount(self) -> None:
        self.register_theme(EMBER)
        self.theme = EMBER.name
        self.push_screen(self._page, lambda _: self.exit())

    def action_interrupt(self) -> None:
        self.exit(return_code=130)


def show(page: Page) -> None:
    """Run the app. Ctrl-C leaves as KeyboardInterrupt, as it does from any other command."""
    app = WordsmokeApp(page)
    # Killed outright, the app would leave the terminal on its screen and reporting the mouse.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    app.run()
    if app.return_code == 130:
        raise KeyboardInterrupt
    if app.return_code:
        raise SystemExit(app.return_code)
