"""The HP-41CX on a terminal: its display, stack and program, worked from the keyboard."""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Vertical
from textual.content import Content
from textual.timer import Timer
from textual.widgets import Static

from wordsmoke.errors import WordsmokeError
from wordsmoke.files import write_bytes
from wordsmoke.hangman.game import Status
from wordsmoke.machines import lcd
from wordsmoke.machines.hp41 import editor, keys, panel
from wordsmoke.machines.hp41.beeper import Beeper
from wordsmoke.machines.hp41.keyboard import Cues, Keyboard
from wordsmoke.machines.hp41.operations.registry import Cue
from wordsmoke.programs.calculator_game import CalculatorGame, start_hangman
from wordsmoke.tui import calculator_panels
from wordsmoke.tui.calculator_keys import KeyTranslator
from wordsmoke.tui.calculator_panels import Keypad
from wordsmoke.tui.form import titled
from wordsmoke.tui.page import Page

_HINT = 'Enter runs the program. Or type a step, such as 12.5, SIN or XEQ "NAME".'
_PRGM_HINT = "Type a line, then Enter. Up and Down move about, and Backspace deletes."
_DIRECT_HINT = "Click a key, or type its figure or its blue letter. Ctrl-K goes back."
_ALPHA_HINT = "ALPHA is on: type text, then Enter for R/S. Tab turns it off."
_WORD_HINT = "Type a word, which will not show, and Enter. Enter alone draws a word."
_GAME_HINTS: dict[Status | None, str] = {
    Status.PLAYING: "Guess a letter, then Enter. The seventh miss hangs you.",
    Status.WON: "You have it! Enter starts another game.",
    Status.LOST: "Hanged. Enter brings the board back, and you may guess on.",
}
_SHORTEST_WAIT = 0.001
_SAVE = "save as "
_STEPS = {"ctrl+x": 'XEQ "', "ctrl+s": _SAVE}
_PRESSES = {
    "tab": [keys.ALPHA],
    "ctrl+p": [keys.PRGM],
    "ctrl+u": [keys.USER],
    "ctrl+o": [keys.ON],
    "ctrl+f": [keys.SHIFT],
    "down": [keys.SST],
    "up": [keys.SHIFT, keys.SST],
    **{f"f{number}": [code] for number, code in enumerate(list(keys.KEYS)[:10], 1)},
}
_FOOTER = {
    "tab": "ALPHA",
    "ctrl+x": "XEQ",
    "ctrl+f": "Shift",
    "ctrl+u": "USER",
    "ctrl+p": "PRGM",
    "ctrl+k": "Keys",
    "ctrl+s": "Save",
}


class CalculatorPage(Page):
    """Runs a calculator, or a game of our Hangman: a new one, if it is given neither."""

    TITLE = "HP-41CX"
    HORIZONTAL_BREAKPOINTS = [(0, "stacked"), (112, "side-by-side")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "short"), (24, "tall"), (31, "with-keys")]  # noqa: RUF012
    DEFAULT_CSS = """
    CalculatorPage {
        #page-body { max-width: 80; }
        #panels { height: 16; grid-size: 2; grid-rows: 8; }
        #glass { column-span: 2; padding: 0 0 0 2; border: round #8d987a;
                 background: #b9c4a3; color: #14180f; text-style: bold; }
        #stack, #program { height: 8; padding: 0 1; border: round $panel-lighten-2;
                           border-title-color: $text-muted;
                           text-wrap: nowrap; text-overflow: ellipsis; }
        &.side-by-side {
            #page-body { max-width: 112; }
            #panels { grid-columns: 76 1fr; }
            #glass { column-span: 1; }
            #program { column-span: 2; }
        }
        #keypad { display: none; width: 76; height: 9; text-wrap: nowrap; }
        &.with-keys #keypad, &.direct #keypad { display: block; }
        &.direct.short #panels, &.direct.tall #panels { height: 8; }
        #cells, #annunciators { text-wrap: nowrap; text-overflow: clip; }
        #typed { padding: 0 1; color: $primary; }
        #advice { padding: 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"key({key!r})", name) for key, name in _FOOTER.items()
    ]

    def __init__(
        self,
        subject: Keyboard | CalculatorGame | None = None,
        *,
        timeout: float | None = None,
        keep: Callable[[], None] = lambda: None,
    ) -> None:
        """`keep` is called at each halt, to save continuous memory."""
        super().__init__()
        subject = subject or start_hangman()
        self._game = subject if isinstance(subject, CalculatorGame) else None
        self.keyboard = subject if isinstance(subject, Keyboard) else subject.keyboard
        self._timeout, self._keep = timeout, keep
        self._translator = KeyTranslator(self.keyboard)
        self._beeper = Beeper()
        self._hiding = False
        self._problem = ""
        self._saved: set[Path] = set()
        self._cues: Cues = iter(())
        self._cue: Cue | None = None  # the one being presented, while a program runs
        self._deadline = 0.0
        self._frames = [b""]  # what the display has yet to scroll through
        self._turns = 0
        self._timer: Timer | None = None

    def body(self) -> ComposeResult:
        with Grid(id="panels"):
            with Vertical(id="glass"):
                yield Static(id="cells", markup=False)
                yield Static(id="annunciators")
            yield titled("Stack", Static(id="stack"))
            yield titled("Program", Static(id="program"))
        yield Keypad()
        yield Static(id="typed", markup=False)
        yield Static(id="advice", markup=False)

    def on_mount(self) -> None:
        self._proceed()

    def on_key(self, event: events.Key) -> None:
        # Left to the app, a bound key would be overtaken by letters typed quickly after it.
        if event.key != "escape":
            event.stop()
            self.action_key(event.key, event.character if event.is_printable else None)

    def on_keypad_pressed(self, event: Keypad.Pressed) -> None:
        self._start(self._unless_stopping(self._translator.press(event.code)))

    def action_key(self, key: str, character: str | None = None) -> None:
        self._start(self._unless_stopping(self._answer(key, character)))

    def _unless_stopping(self, cues: Cues) -> Cues:
        """A key that comes during a run stops it, and is used up."""
        self.keyboard.skip_ahead()
        if self.keyboard.busy and not self.keyboard.machine.waiting:
            self.keyboard.halt()
            self._problem = "Stopped. Enter goes on."
        else:
            yield from cues
            yield from self.keyboard.resume()

    def _answer(self, key: str, character: str | None) -> Cues:
        translator = self._translator
        if key in _PRESSES:
            yield from translator.press(*_PRESSES[key])
        elif key in _STEPS:
            self.keyboard.halt()
            yield from translator.start_step(_STEPS[key])
        elif key == "ctrl+k":
            translator.direct ^= True
            self.set_class(translator.direct, "direct")
        elif key == "enter" and translator.step.startswith(_SAVE):
            self._save(translator.step.removeprefix(_SAVE).strip())
        elif key == "enter":
            yield from translator.enter()
        elif key == "backspace":
            yield from translator.backspace()
        elif character:
            yield from translator.type(character)

    def _save(self, name: str) -> None:
        """A file that this screen did not write is never replaced."""
        path = Path(name)
        if not name or (os.path.lexists(path) and path not in self._saved):
            raise WordsmokeError("Give a new file's name, such as mine.41 or mine.raw.")
        write_bytes(path, editor.contents(self.keyboard.machine).to_bytes(name=name))
        self._saved.add(path)
        self._translator.step = ""
        self.notify(f"Saved {name}", markup=False)

    def _start(self, cues: Cues) -> None:
        self._cues, self._problem = cues, ""
        self._deadline = time.monotonic() + (self._timeout or float("inf"))
        self._proceed()

    def _proceed(self) -> None:
        """Run on to the next cue, and present it."""
        try:
            self._cue = next(self._cues, None)
            if self._cue and time.monotonic() > self._deadline:
                self.keyboard.halt()
                self._cue, self._problem = None, f"Timed out after {self._timeout:g} s."
            if not self._cue:
                self._keep()
        except WordsmokeError as error:
            self._cue, self._problem = None, str(error)
        if self._cue and self._cue.tones and self._beeper.working:
            self.run_worker(partial(self._sound, self._cue.tones), thread=True)
        echo = self._translator.echo()
        self._frames = lcd.frames(echo)[-1:] if echo else self._visible().frames(self._cue)
        self._turns += 1
        self._scroll()

    def _scroll(self) -> None:
        """Show one frame, and wait for the next or for the cue's own time."""
        if self._timer:
            self._timer.stop()
        self._draw(self._frames.pop(0))
        if self._frames:
            self._timer = self.set_timer(panel.SCROLL_SECONDS, self._scroll)
        elif self._cue:
            seconds = min(self._cue.seconds, self._deadline - time.monotonic())
            self._timer = self.set_timer(max(seconds, _SHORTEST_WAIT), self._proceed)

    def _sound(self, tones: tuple[int, ...]) -> None:
        self._beeper.sound(tones)
        self.refresh()  # opening the sound device can cost the terminal a frame

    def _visible(self) -> Keyboard:
        """The calculator as player 2 may see it: stars stand for a secret word being keyed."""
        m = self.keyboard.machine
        if self._game and not self._cue:  # the word stays hidden during the run that takes it
            self._hiding = self._game.wants_word
        if not self._hiding:
            return self.keyboard
        return Keyboard(replace(m, alpha=b"*" * len(m.alpha)), self.keyboard.mode)

    def _hint(self) -> str:
        m, mode = self.keyboard.machine, self.keyboard.mode
        if self.keyboard.busy:
            return "The program is waiting for a key." if m.waiting else "Running. A key stops it."
        if mode.off:
            return "Off. Ctrl-O turns it on."
        if self._translator.step.startswith(_SAVE):
            return "Type a file's name, then Enter. One that ends in .raw gets bytes."
        if not self._translator.in_alpha:
            return (
                _DIRECT_HINT if self._translator.direct else _PRGM_HINT if mode.program else _HINT
            )
        if not self._game:
            return _ALPHA_HINT
        usual = _WORD_HINT if self._game.wants_word else _ALPHA_HINT
        return _GAME_HINTS.get(self._game.status, usual)

    def _draw(self, frame: bytes) -> None:
        keyboard, translator = self._visible(), self._translator
        m, codes = keyboard.machine, list(frame)
        if keyboard.flying:
            codes = [*b" " * (self._turns % lcd.WIDTH), lcd.RUNNING]
        spelling = translator.step or not (
            translator.in_alpha or translator.direct or keyboard.busy
        )
        parts: dict[str, str | Content] = {
            "cells": "\n".join(lcd.draw(codes, framed=False)),
            "annunciators": calculator_panels.annunciators(keyboard.annunciators()),
            "stack": calculator_panels.stack(m),
            "program": calculator_panels.program(m),
            "typed": f"> {translator.step}_" if spelling else "",
            "advice": self._problem or self._hint(),
        }
        for name, content in parts.items():
            self.query_one(f"#{name}", Static).update(content)
        self.query_one("#advice").set_classes("problem" if self._problem else "note")
