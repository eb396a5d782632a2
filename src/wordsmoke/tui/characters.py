"""The character screen, and the screen of dice and their odds that opens from it."""

import asyncio
from random import Random
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Log, Select, Static

from wordsmoke.dice import Character, odds, roll, roll_characters
from wordsmoke.dice.characters import AGAIN
from wordsmoke.dice.chart import chart, summary
from wordsmoke.dice.games import GAMES
from wordsmoke.dice.sheets import derived, score_labels
from wordsmoke.errors import WordsmokeError
from wordsmoke.tui.form import FormPage, titled

_BAR = 27  # columns for a score of 18


class CharacterPage(FormPage):
    TITLE = "Characters"
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "roll", "Roll"),
        Binding("tab", "app.focus_next", "Dice and minimums", priority=True),
        Binding("o", "odds", "Other rolls and odds"),
    ]
    DEFAULT_CSS = """
    CharacterPage {
        VerticalScroll { height: 1fr; max-height: 14; padding: 0 1; }
        Select { width: 26; }
        #again { margin-top: 1; color: $primary; text-style: bold; }
        #problem { height: 2; padding: 0 1; }
    }
    """

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__()
        self._rng = rng or Random()

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(id="sheet")
            yield Static(id="source", classes="note", markup=False)
            yield Static(AGAIN, id="again")
        with Horizontal(classes="boxes"):
            yield titled("Dice", Input(placeholder="4d6kh3, WIS=3d6", id="dice"))
            yield titled("Minimums", Input(placeholder="STR>=15, TOTAL>=80", id="minimums"))
            yield Select([(game.title, name) for name, game in GAMES.items()], allow_blank=False)
        yield Static(id="problem", classes="problem", markup=False)

    @on(Select.Changed)  # which also comes once as the page opens
    @on(Input.Submitted)
    def action_roll(self) -> None:
        dice, minimums = (box.value for box in self.query(Input))
        game = str(self.query_one(Select).value)
        self.query_one("#source", Static).update(GAMES[game].source)
        try:
            (character,) = roll_characters(self._rng, dice=dice, minimums=minimums, game=game)
        except WordsmokeError as error:
            self.query_one("#sheet", Static).update("")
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
            (f"{label}  ", "bold"),
            (f"{'▆' * round(thrown.total / best * _BAR):{_BAR}}  ", "$secondary"),
            (f"{character.rarity(name):13}  ", "dim"),
            thrown.shown,
        )
        for label, (name, thrown) in zip(score_labels(character), rolls.items(), strict=True)
    ]
    return Content("\n").join([*lines, Content(), Content(derived(character))])


class OddsPage(FormPage):
    TITLE = "Dice and odds"
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll(-8)", "Scroll", key_display="↑↓", priority=True),
        Binding("down", "scroll(8)", show=False, priority=True),
    ]
    DEFAULT_CSS = """
    OddsPage {
        #page-body { padding: 0 2; }
        Input { max-width: 34; }
        #thrown { width: 1fr; padding: 1 0 0 2; color: $primary; text-style: bold;
                  text-wrap: nowrap; text-overflow: ellipsis; }
        #summary, Log { padding: 0 1; }
        Log { background: $background; color: $secondary; overflow: hidden auto; }
    }
    """

    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._rng = rng

    def body(self) -> ComposeResult:
        with Horizontal(classes="boxes"):
            yield titled("Dice: 2d6+6, d%, 4d6kh3", Input("3d6"))
            yield Static("Enter rolls these dice.", id="thrown", markup=False)
        yield Static(id="summary", markup=False)
        yield Log(auto_scroll=False)

    @on(Input.Changed)
    @work(exclusive=True)
    async def _draw(self, event: Input.Changed) -> None:
        log, heading = self.query_one(Log), self.query_one("#summary", Static)
        try:
            chances = await asyncio.to_thread(odds, event.value)  # which may take seconds
        except WordsmokeError as error:
            heading.add_class("problem").update(str(error))
            log.clear()
        else:
            columns, *rows = chart(chances, min(self.app.size.width, 100) - 9)
            heading.remove_class("problem").update(f"{summary(chances)}\n{columns}")
            log.clear().write_lines(rows)

    def action_scroll(self, rows: int) -> None:
        self.query_one(Log).scroll_relative(y=rows, animate=False)

    @on(Input.Submitted)
    def _throw(self, event: Input.Submitted) -> None:
        try:
            thrown = roll(event.value, self._rng)
        except WordsmokeError:
            return  # the heading says why already
        text = f"Rolled {thrown.total} on {thrown.notation}:  {thrown.shown}"
        self.query_one("#thrown", Static).update(text)
