"""The rules and the keys."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from wordsmoke.tui.page import Page

_HELP = """\
[b $primary]How to play[/]
Find the secret a letter at a time. A hit shows wherever the letter comes;
a miss costs a life. A repeat, or a key that is no letter, costs nothing.
A plain letter finds its accented forms, unless the language counts them
as letters of their own, like Spanish Ñ.

[b $primary]Keys[/]
[b]A[/] to [b]Z[/]    Guess a letter, or click it
[b]Enter[/]     Guess the whole secret (wrong costs a life); later, go on
[b]?[/] or [b]F2[/]   A hint; after a game, where a better guess was on offer
[b]F5[/]        Buy a true letter with a life
[b]F3[/], [b]F4[/]    Another drawing (three have no violence); statistics
[b]Ctrl+N[/]    Put this word back, uncounted, and take another
[b]Esc[/]       Go back. An unfinished game is kept, even after Ctrl+C

[b $primary]The HP-41 rules[/]
Up to 8 characters, all hidden. A repeated miss costs again. After YOU DIE
the word stays hidden, and Enter plays on until you find it.

For a screen reader, run [b]wordsmoke play --plain[/]"""


class HelpPage(Page):
    TITLE = "Help"

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(_HELP))
