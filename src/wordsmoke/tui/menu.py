"""The first page."""

from importlib import import_module
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.dealer import Setup
from wordsmoke.hangman.drawings import DRAWINGS
from wordsmoke.hangman.options import Options
from wordsmoke.store.journal import Journal
from wordsmoke.store.match import Match
from wordsmoke.tui.board import painted
from wordsmoke.tui.options import OptionsPage
from wordsmoke.tui.page import Page
from wordsmoke.tui.play import PlayPage
from wordsmoke.tui.reading import StatisticsPage

_LOGO = """\
                  ╷                 ╷
╷ ╷ ╷ ╭──╮ ╭─╴ ╭──┤ ╭──╴ ╭─┬─╮ ╭──╮ │╭─ ╭──╮
│ │ │ │  │ │   │  │ ╰──╮ │ │ │ │  │ ├┴╮ ├──╯
╰─┴─╯ ╰──╯ ╵   ╰──╯ ╶──╯ ╵ ╵ ╵ ╰──╯ ╵ ╵ ╰──╴"""


class Item(NamedTuple):
    """`page` is `module.Class` in this package, loaded when chosen; without one, see `_open`."""

    label: str
    about: str
    page: str = ""


_CONTINUE = Item("Continue", "Your unfinished game.")
_PLAY = Item("Play", "Hangman against the computer.")
_TWO_PLAYERS = Item("Two players", "One types the secret, unseen; the other guesses.")
_OPTIONS = Item("Themes and options", "Themes, your own list, drawings, lives, difficulty.")
_STATISTICS = Item("Statistics", "Games played and won, and your streaks.")
_QUIT = Item("Quit", "An unfinished game is kept.")
_ITEMS = (
    _PLAY,
    _TWO_PLAYERS,
    Item("Computer guesses", "Think of a word for the computer to find.", "guesser.GuesserPage"),
    _OPTIONS,
    Item("Solver", "The best letter for any board.", "solver.SolverPage"),
    Item("HP-41CX calculator", "Hangman as a calculator program.", "calculator.CalculatorPage"),
    None,
    Item("Word scores", "Scrabble values, tile by tile.", "scores.ScorePage"),
    Item("Prime words", "Words as products of primes.", "primes.PrimePage"),
    Item("Word music", "Is your name musical?", "music.MusicPage"),
    Item("Characters", "Roll a RuneQuest character.", "characters.CharacterPage"),
    None,
    _STATISTICS,
    Item("Help", "The rules and the keys.", "reading.HelpPage"),
    _QUIT,
)


class MenuPage(Page):
    TITLE = "Hangman and word games"
    DEFAULT_CSS = """
    MenuPage {
        #page-body { max-width: 80; padding-top: 0; }
        #logo { color: $primary; height: 4; margin: 0 0 1 16; }
        OptionList, OptionList:focus { width: 26; height: 1fr; border: none; margin-left: 3;
                                       background: $background; background-tint: transparent; }
        OptionList > .option-list--option { padding: 0 1; }
        #aside { padding-left: 4; }
        #picture { height: 11; margin: 0 0 1 8; }
        #about, .note { text-align: center; }
        &.narrow #picture, &.short #picture, &.short #logo { display: none; }
        &.narrow #logo { margin-left: 4; }
        &.short #page-body { padding: 1 0 0 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q", "leave", "Quit", key_display="esc"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._journal = Journal()
        self._items = {item.label: item for item in (_CONTINUE, *_ITEMS) if item}

    def body(self) -> ComposeResult:
        yield Static(_LOGO, id="logo")
        with Horizontal():
            yield OptionList()
            with Vertical(id="aside"):
                yield Static(id="picture")
                yield Static(id="about")
                yield Static("\n↑ ↓ to choose, Enter to open", classes="note")

    def on_screen_resume(self) -> None:
        menu = self.query_one(OptionList)
        last = menu.highlighted_option
        items = (_CONTINUE, *_ITEMS) if any(self._journal.unfinished()) else _ITEMS
        menu.set_options(item and Option(item.label, item.label) for item in items)
        labels = [option.id for option in menu.options]
        after_game = (_PLAY.label, _CONTINUE.label, _OPTIONS.label)
        menu.highlighted = labels.index(last.id) if last and last.id not in after_game else 0
        art = self._journal.menu_options().art
        picture = painted(art if art in DRAWINGS else "balloons", 6 * (art == "gallows"), 7)
        self.query_one("#picture", Static).update(picture)
        if warning := self._journal.take_warning():
            self.notify(warning, severity="warning", timeout=10, markup=False)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        about = self._items[str(event.option_id)].about
        self.query_one("#about", Static).update(about)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        item = self._items[str(event.option_id)]
        if item is _QUIT:
            self.dismiss()
            return
        try:
            self.app.push_screen(self._open(item))
        except WordsmokeError as error:
            self.notify(str(error), severity="error", markup=False)

    def _open(self, item: Item) -> Page:
        if item.page:
            module, name = item.page.split(".")
            page: Page = getattr(import_module(f"wordsmoke.tui.{module}"), name)()
            return page
        if item is _STATISTICS:
            return StatisticsPage(self._journal)
        if item is _OPTIONS:
            return OptionsPage(self._journal)
        return PlayPage(self._match(item))

    def _match(self, item: Item) -> Match:
        options = self._journal.menu_options()
        if item is _TWO_PLAYERS:
            chosen = options.setup
            setup = Setup(chosen.rules, chosen.lives, chosen.language)
            return Match(self._journal, Options(setup, two_player=True, art=options.art))
        if item is _PLAY:
            match = Match(self._journal, options)
            match.check_list()
            return match
        if latest := Match.latest(self._journal, art=options.art):
            return latest
        raise WordsmokeError("That game is open in another window.")
