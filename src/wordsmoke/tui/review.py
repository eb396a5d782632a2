"""Where a better guess was on offer."""

import asyncio

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from wordsmoke.local.game import LocalGame
from wordsmoke.locale import say
from wordsmoke.tui.page import Page


class ReviewPage(Page):
    TITLE = "Review"

    def __init__(self, game: LocalGame) -> None:
        super().__init__()
        self._game = game

    def body(self) -> ComposeResult:
        yield Static("[b $primary]Where a better guess was on offer[/]\n")
        yield VerticalScroll(Static("Thinking…", id="remarks", markup=False))

    @work
    async def on_mount(self) -> None:
        remarks = await asyncio.to_thread(self._game.review)
        self.query_one("#remarks", Static).update("\n\n".join(map(say, remarks)))
