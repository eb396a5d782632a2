"""The character screen, and the screen of dice and their odds that opens from it."""

from random import Random
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Log, Static

from wordsmoke.dice import Character, odds, roll, roll_characters
from wordsmoke.dice.characters import AGAIN
from wordsmoke.dice.chart import bar, chart, summary
from wordsmoke.dice.sheets import SOURCE, derived
from wordsmoke.errors import WordsmokeError
from wordsmoke.tui.page import Page

_BAR = 27  # columns for a score of 18


class CharacterPage(Page):
    TITLE = "Characters"
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "roll", "Roll"),
        Binding("tab", "app.focus_next", "Dice and minimums"),
        Binding("o", "odds", "Other rolls and odds"),
    ]
    DEFAULT_CSS = """
    CharacterPage {
        VerticalScroll { height: 1fr; max-height: 14; padding: 0 1; }
        #again { margin-top: 1; color: $primary; text-style: bold; }
        #problem { height: 2; padding: 0 1; }
        Horizontal { height: 3; }
        Input { width: 1fr; border: round $panel; border-title-color: $text-muted;
                background: $background; }
        Input:focus { border: round $primary; }
    }
    """

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__()
        self._rng = rng or Random()

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(id="sheet")
            yield Static(SOURCE, classes="note")
            yield Static(AGAIN, id="again")
        with Horizontal():
            for name, example in (
                ("dice", "4d6kh3, SIZ=2d6+6"),
                ("minimums", "STR>=15, TOTAL>=80"),
            ):
                box = Input(placeholder=f"such as {example}", id=name)
                box.border_title = name.capitalize()
                yield box
        yield Static(id="problem", classes="problem", markup=False)

    def on_mount(self) -> None:
        self.action_roll()

    @on(Input.Submitted)
    def action_roll(self) -> None:
        dice, minimums = (box.value for box in self.query(Input))
        try:
            (character,) = roll_characters(self._rng, dice=dice, minimums=minimums)
        except WordsmokeError as error:
            self.query_one("#problem", Static).update(str(error))
            return
        self.query_one("#problem", Static).update("")
        self.query_one("#sheet", Static).update(_sheet(character))
        self.query_one(VerticalScroll).focus()

    def action_odds(self) -> None:
        self.app.push_screen(OddsPage(self._rng))


def _sheet(character: Character) -> Content:
    rolls = character.rolls
    best = max(18, *(thrown.total for thrown in rolls.values()))
    lines = [
        Content.assemble(
            (f"{name} {thrown.total:3}  ", "bold"),
            (f"{bar(max(0, thrown.total) / best * _BAR):{_BAR}}  ", "$secondary"),
            (f"{character.rarity(name):13}  ", "dim"),
            thrown.shown,
        )
        for name, thrown in rolls.items()
    ]
    return Content("\n").join([*lines, Content(), Content(derived(character))])


class OddsPage(Page):
    TITLE = "Dice and odds"
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    OddsPage {
        Horizontal { height: 1; }
        Input { width: 24; }
        #thrown { width: 1fr; padding-left: 2; color: $primary; text-style: bold;
                  text-wrap: nowrap; text-overflow: ellipsis; }
        #summary { margin-top: 1; }
        Log { background: $background; color: $secondary; overflow: hidden auto; }
    }
    """

    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._rng = rng

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Input("3d6", compact=True)
            yield Static("Enter rolls these dice.", id="thrown", markup=False)
        yield Static(id="summary", markup=False)
        yield Log(auto_scroll=False)

    @on(Input.Changed)
    def _draw(self, event: Input.Changed) -> None:
        log, heading = self.query_one(Log).clear(), self.query_one("#summary", Static)
        try:
            chances = odds(event.value)
        except WordsmokeError as error:
            heading.add_class("problem").update(str(error))
            return
        heading.remove_class("problem").update(summary(chances))
        log.write_lines(chart(chances, min(self.app.size.width, 100) - 7))

    @on(Input.Submitted)
    def _throw(self, event: Input.Submitted) -> None:
        try:
            thrown = roll(event.value, self._rng)
        except WordsmokeError:
            return  # the heading says why already
        self.query_one("#thrown", Static).update(f"Rolled {thrown.total}:  {thrown.shown}")
