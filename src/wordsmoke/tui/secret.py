"""The page on which player 1 types the secret."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Input, Label, Static

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.hp41 import HP41
from wordsmoke.store.match import Match
from wordsmoke.text import printable
from wordsmoke.tui.page import TAB_KEYS, Page
from wordsmoke.words.wordlist import MAX_CLUE


class Field(Input):
    """Submits the moment Enter arrives, so that keys typed close behind are no part of it."""

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            event.stop()
            self.post_message(self.Submitted(self, self.value))


class SecretPage(Page):
    TITLE = "Two players"
    DEFAULT_CSS = """
    SecretPage {
        #page-body { max-width: 64; align-vertical: middle; }
        Label, #problem { margin: 1 1 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [*TAB_KEYS]

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._match = match
        self.accepted = False

    def body(self) -> ComposeResult:
        on_calculator = self._match.options.setup.rules == HP41.rules
        asking = "ENTER WORD:" if on_calculator else "Player 1, type a word or a phrase."
        yield Label(f"[b $primary]{asking}[/] It will not show.")
        yield Field(password=True, id="secret")
        yield Label("A clue, if you like (Tab)")
        yield Field(id="clue", max_length=MAX_CLUE)
        yield Label("Then press Enter, and hand over to player 2.", classes="note")
        yield Static(id="problem", classes="problem", markup=False)

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        if self.accepted:
            return
        typed = {field.id: field.value for field in self.query(Field)}
        typed[submitted.input.id] = submitted.value
        try:
            self._match.begin(typed["secret"], printable(typed["clue"].strip()) or None)
        except WordsmokeError as error:
            self.query_one("#problem", Static).update(str(error))
            self.query_one("#secret", Field).focus().clear()
        else:
            self.accepted = True
            self.dismiss()
