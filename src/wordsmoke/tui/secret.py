"""The page on which player 1 types the secret."""

from textual.app import ComposeResult
from textual.widgets import Input, Label, Static

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.hp41 import HP41
from wordsmoke.store.match import Match
from wordsmoke.text import printable
from wordsmoke.tui.page import Page
from wordsmoke.words.wordlist import MAX_CLUE


class SecretPage(Page):
    TITLE = "Two players"
    DEFAULT_CSS = """
    SecretPage {
        #page-body { max-width: 64; align-vertical: middle; }
        Label, #problem { margin: 1 1 0 1; }
    }
    """

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._match = match
        self.accepted = False

    def body(self) -> ComposeResult:
        on_calculator = self._match.options.setup.rules == HP41.rules
        asking = "ENTER WORD:" if on_calculator else "Player 1, type a word or a phrase."
        yield Label(f"[b $primary]{asking}[/] It will not show.")
        yield Input(password=True, id="secret")
        yield Label("A clue, if you like (Tab)")
        yield Input(id="clue", max_length=MAX_CLUE)
        yield Label("Then press Enter, and hand over to player 2.", classes="note")
        yield Static(id="problem", classes="problem", markup=False)

    def on_input_submitted(self) -> None:
        secret, clue = self.query_one("#secret", Input), self.query_one("#clue", Input)
        try:
            self._match.begin(secret.value, printable(clue.value.strip()) or None)
        except WordsmokeError as error:
            self.query_one("#problem", Static).update(str(error))
            secret.clear()
            secret.focus()
        else:
            self.accepted = True
            self.dismiss()
