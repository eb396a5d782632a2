"""The pages that are only read: help, statistics and the review of a game."""

import asyncio

from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Digits, Static

from wordsmoke.store.journal import Journal
from wordsmoke.store.match import Match
from wordsmoke.text import counted
from wordsmoke.tui.page import Page

_BAR_WIDTH = 50

_HELP = """\
[b $primary]How to play[/]
Find the secret a letter at a time. A hit shows wherever the letter comes;
a miss costs a life. A repeat, or a key that is no letter, costs nothing.
A plain letter finds its accented forms, unless the language counts them
as letters of their own, like Spanish Ñ.

[b $primary]Keys[/]
[b]A[/] to [b]Z[/]    Guess a letter, or click it
[b]Enter[/]     Guess the whole secret (wrong costs a life); later, play again
[b]?[/] or [b]F2[/]   A hint; after a game, where a better guess was on offer
[b]F3[/]        Another drawing: three have no violence in them
[b]F4[/]        Statistics
[b]Ctrl+N[/]    Drop this word and take another
[b]Esc[/]       Go back. An unfinished game is kept, even after Ctrl+C

[b $primary]The HP-41 rules[/]
Up to 8 characters, all hidden. A repeated miss costs again. After YOU DIE
the word stays hidden, and Enter plays on until you find it.

For a screen reader, run [b]wordsmoke play --plain[/]"""


class HelpPage(Page):
    TITLE = "Help"

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(_HELP))


class StatisticsPage(Page):
    TITLE = "Statistics"
    DEFAULT_CSS = """
    StatisticsPage {
        #figures { height: 5; margin-bottom: 1; }
        Digits { width: 1fr; text-align: center; color: $primary; border: round $panel-lighten-2;
                 border-title-color: $foreground; border-title-align: center; }
    }
    """

    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self._figures = journal.statistics()

    def body(self) -> ComposeResult:
        with Horizontal(id="figures"):
            for label, figure in self._figures.summary():
                number, _, remark = figure.partition(" ")
                digits = Digits(number)
                digits.border_title = Content(f"{label} {remark}".strip())
                yield digits
        yield VerticalScroll(Static(self._chart()))

    def _chart(self) -> str:
        wins = self._figures.wins_by_misses
        if not wins:
            return "[$text-muted]No wins yet. They will be charted here.[/]"
        rows = ["[b $primary]Wins, by number of misses[/]", ""]
        for misses in range(max(wins) + 1):
            count = wins.get(misses, 0)
            bar = "■" * -(-count * _BAR_WIDTH // max(wins.values()))
            rows.append(f"{counted(misses, 'miss', 'misses'):>10}  [$success]{bar}[/] {count:,}")
        return "\n".join(rows)


class ReviewPage(Page):
    TITLE = "Review"

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._match = match

    def body(self) -> ComposeResult:
        yield Static("[b $primary]Where a better guess was on offer[/]\n")
        yield VerticalScroll(Static("Thinking…", id="remarks", markup=False))

    @work
    async def on_mount(self) -> None:
        remarks = await asyncio.to_thread(self._match.review)
        self.query_one("#remarks", Static).update("\n\n".join(remarks))
