"""The page on which the next games are chosen. The menu remembers them."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal
from textual.widgets import Button, Input, Label, Select, Static

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.dealer import DIFFICULTIES, Setup, parse_lengths
from wordsmoke.hangman.drawings import ART
from wordsmoke.hangman.game import MAX_LIVES
from wordsmoke.hangman.options import ListFile, Options
from wordsmoke.hangman.rules import RULES
from wordsmoke.store.journal import Journal
from wordsmoke.store.match import Match
from wordsmoke.tui.page import TAB_KEYS, Page
from wordsmoke.tui.play import PlayPage
from wordsmoke.words.alphabet import ALPHABETS
from wordsmoke.words.themes import THEMES


class Choice(Select[Any], inherit_bindings=False):
    """Leaves the arrow keys to the page, until it is opened."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "show_overlay", "Change")]


class OptionsPage(Page):
    TITLE = "Themes and options"
    DEFAULT_CSS = """
    OptionsPage {
        #page-body { max-width: 80; }
        Grid { grid-size: 2; grid-columns: 16 1fr; grid-rows: 1; grid-gutter: 1 0; height: 17; }
        Label { color: $primary; }
        Choice:focus > SelectCurrent, Input:focus { background: $primary 25%; }
        #finish { height: 3; margin-top: 1; }
        Button { margin-right: 2; width: 14; }
        #problem { width: 1fr; }
        &.short Grid { grid-gutter: 0; height: 9; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *TAB_KEYS,
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self._journal = journal

    def body(self) -> ComposeResult:
        with Grid():
            for label, field in _fields(self._journal.menu_options()).items():
                yield Label(label)
                yield field
        with Horizontal(id="finish"):
            yield Button("Play", variant="primary", compact=True)
            yield Static(id="problem", classes="problem", markup=False)

    def on_select_changed(self, changed: Select.Changed) -> None:
        if changed.select.id == "theme" and changed.value:
            self.query_one("#file", Input).clear()

    def on_input_changed(self, changed: Input.Changed) -> None:
        if changed.input.id == "file" and changed.value:
            self.query_one("#theme", Select).value = ""

    def on_input_submitted(self) -> None:
        self.on_button_pressed()

    def on_button_pressed(self) -> None:
        try:
            match = Match(self._journal, self._chosen())
            match.check_list()
        except WordsmokeError as error:
            self.query_one("#problem", Static).update(str(error))
        else:
            self._journal.keep_menu_options(match.options)
            self.app.switch_screen(PlayPage(match))

    def action_leave(self) -> None:
        # Choices that cannot be read yet are not worth trapping the player for.
        with suppress(WordsmokeError):
            self._journal.keep_menu_options(self._chosen())
        super().action_leave()

    def _chosen(self) -> Options:
        value: dict[str | None, Any] = {box.id: box.value for box in self.query(Select)}
        value |= {box.id: box.value.strip() for box in self.query(Input)}
        setup = Setup(
            value["rules"],
            value["lives"],
            value["language"] or None,
            parse_lengths(value["lengths"]) if value["lengths"] else None,
            value["difficulty"] or None,
            value["evil"],
        )
        file = ListFile(_path(value["file"])) if value["file"] else None
        return Options(setup, theme=value["theme"] or None, file=file, art=value["art"] or None)


def _path(typed: str) -> str:
    """A file dragged onto a terminal arrives in quotes, or with backslashes before its spaces."""
    path = typed.strip("'\"")
    if os.sep == "/":
        path = re.sub(r"\\(.)", r"\1", path)
    return str(Path(os.path.expanduser(path)).absolute())  # noqa: PTH111 (never raises)


def _fields(options: Options) -> dict[str, Choice | Input]:
    setup = options.setup
    themes = ((about.title, name) for name, about in THEMES.items())
    languages = sorted((known.name, code) for code, known in ALPHABETS.items())
    levels = ((level.title(), level) for level in DIFFICULTIES)
    return {
        "Theme": _choice("theme", options.theme, themes, "None: common words"),
        "Your own list": _text(
            "file", options.file.path if options.file else "", "the path of a file"
        ),
        "Drawing": _choice("art", options.art, zip(ART.values(), ART, strict=True), "As the rules"),
        "Lives": _choice("lives", setup.lives, ((str(n), n) for n in range(1, MAX_LIVES + 1))),
        "Letters": _text("lengths", setup.lengths and "{}-{}".format(*setup.lengths), "5, or 4-8"),
        "Difficulty": _choice("difficulty", setup.difficulty, levels, "Any"),
        "Setter": _choice("evil", setup.evil, (("Fair", False), ("Evil: changes its word", True))),
        "Rules": _choice("rules", setup.rules, zip(RULES, RULES, strict=True)),
        "Language": _choice("language", setup.language, languages, "As the list"),
    }


def _choice(
    name: str, value: object, choices: Iterable[tuple[str, object]], unset: str = ""
) -> Choice:
    offered = [(unset, ""), *choices] if unset else list(choices)
    known = any(value == other for _, other in offered)
    value = value if known else offered[0][1]
    return Choice(offered, value=value, allow_blank=False, id=name, compact=True)


def _text(name: str, value: str | None, example: str) -> Input:
    return Input(value or "", example, id=name, compact=True, max_length=4096)
