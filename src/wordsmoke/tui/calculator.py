"""The HP-41CX on a terminal: its display, stack and program, worked from the keyboard."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Vertical
from textual.content import Content
from textual.timer import Timer
from textual.widgets import Static

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.game import Status
from wordsmoke.machines import lcd
from wordsmoke.machines.hp41 import panel
from wordsmoke.machines.hp41.beeper import TUNE, Beeper
from wordsmoke.machines.hp41.machine import Machine
from wordsmoke.machines.hp41.operations.registry import Cue
from wordsmoke.machines.hp41.processor import Processor
from wordsmoke.programs.calculator_game import CalculatorGame, start_hangman
from wordsmoke.tui import calculator_panels
from wordsmoke.tui.calculator_keys import KEY_CODES, Keypad
from wordsmoke.tui.form import titled
from wordsmoke.tui.page import Page

_HINT = 'Enter runs the program. Or type a step, such as 12.5, SIN or XEQ "NAME".'
_ALPHA_HINT = "ALPHA is on: type text, then Enter for R/S. Tab turns it off."
_WORD_HINT = "Type a word, which will not show, and Enter. Enter alone draws a word."
_GAME_HINTS: dict[Status | None, str] = {
    Status.PLAYING: "Guess a letter, then Enter. The seventh miss hangs you.",
    Status.WON: "You have it! Enter starts another game.",
    Status.LOST: "Hanged. Enter brings the board back, and you may guess on.",
}
_SHORTEST_WAIT = 0.001
_KEYS = (
    Binding("enter", "enter", "R/S"),
    Binding("tab", "press('ALPHA')", "ALPHA"),
    Binding("ctrl+x", "execute", "XEQ"),
    Binding("down", "press('SST')", "SST"),
    Binding("up", "press('BST')", "BST"),
    Binding("backspace", "rub_out", "Rub out"),
)


class CalculatorPage(Page):
    """Runs a calculator, or a game of our Hangman: a new one, if it is given neither."""

    TITLE = "HP-41CX"
    HORIZONTAL_BREAKPOINTS = [(0, "stacked"), (112, "side-by-side")]  # noqa: RUF012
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
        #cells, #annunciators { text-wrap: nowrap; text-overflow: clip; }
        #typed { padding: 0 1; color: $primary; }
        #advice { padding: 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [*_KEYS]

    def __init__(
        self, subject: Processor | CalculatorGame | None = None, *, timeout: float | None = None
    ) -> None:
        super().__init__()
        subject = subject or start_hangman()
        self._game = subject if isinstance(subject, CalculatorGame) else None
        self.processor = subject if isinstance(subject, Processor) else subject.processor
        self._timeout = timeout
        self._keypad = Keypad(self.processor)
        self._beeper = Beeper()
        self._hiding = False
        self._problem = ""
        self._cues: Iterator[Cue] = iter(())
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
        yield Static(id="typed", markup=False)
        yield Static(id="advice", markup=False)

    def on_mount(self) -> None:
        self._proceed()

    async def on_key(self, event: events.Key) -> None:
        if event.key == "escape":
            return
        event.stop()
        character = {"backspace": "\b", "enter": "\r"}.get(event.key, event.character or "")
        if self._cue and self._interrupt(self._cue, character.upper()[:1]):
            return
        # Left to the app, a bound key would be overtaken by letters typed quickly after it.
        if bound := next((binding for binding in _KEYS if binding.key == event.key), None):
            await self.run_action(bound.action)
        elif event.is_printable:
            self._start(self._keypad.type(character))

    def action_enter(self) -> None:
        self._start(self._keypad.enter())

    def action_press(self, key: str) -> None:
        self._start(self._keypad.press(key))

    def action_execute(self) -> None:
        self._start(self._keypad.start_step('XEQ "'))

    def action_rub_out(self) -> None:
        self._start(self._keypad.rub_out())

    def _interrupt(self, cue: Cue, character: str) -> bool:
        """Deal with a key pressed during a run, and say whether that has used it up."""
        if cue.on_key and character in KEY_CODES:
            cue.on_key(KEY_CODES[character], ord(character) * character.isprintable())
            self._proceed()
            return True
        for _ in range(TUNE):
            if self._cue and self._cue.tones:
                self._proceed()
        if not self._cue:
            return False
        self._stop("Stopped. Enter goes on.")
        return True

    def _start(self, cues: Iterator[Cue]) -> None:
        self._cues, self._problem = cues, ""
        self._deadline = time.monotonic() + (self._timeout or float("inf"))
        self._proceed()

    def _stop(self, problem: str) -> None:
        self._cues, self._problem = iter(()), problem
        self._proceed()

    def _proceed(self) -> None:
        """Run on to the next cue, and present it."""
        try:
            self._cue = next(self._cues, None)
        except WordsmokeError as error:
            self._cue, self._problem = None, str(error)
        if self._cue and time.monotonic() > self._deadline:
            self._stop(f"Timed out after {self._timeout:g} s. Enter goes on.")
            return
        if self._cue and self._cue.tones and self._beeper.working:
            self.run_worker(partial(self._sound, self._cue.tones), thread=True)
        m = self._visible()
        frames = lcd.frames(self._keypad.echo(m.alpha) or panel.shown(m))
        scrolls = not self._keypad.echo(m.alpha) and (not self._cue or self._cue.shows)
        self._frames = frames if scrolls else frames[-1:]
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

    def _visible(self) -> Machine:
        """The calculator as player 2 may see it: stars stand for a secret word being keyed."""
        m = self.processor.machine
        if self._game and not self._cue:  # the word stays hidden during the run that takes it
            self._hiding = self._game.wants_word
        return replace(m, alpha=b"*" * len(m.alpha)) if self._hiding else m

    def _hint(self) -> str:
        if not self._keypad.in_alpha:
            return _HINT
        if not self._game:
            return _ALPHA_HINT
        usual = _WORD_HINT if self._game.wants_word else _ALPHA_HINT
        return _GAME_HINTS.get(self._game.status, usual)

    def _draw(self, frame: bytes) -> None:
        m, cue = self._visible(), self._cue
        running = bool(cue and m.running)
        codes = list(frame)
        if cue and running and m.message is None and not cue.shows:
            codes = [*b" " * (self._turns % lcd.WIDTH), lcd.RUNNING]
        advice = "Running. Any key stops it." if running else self._hint()
        if cue and cue.on_key:
            advice = "The program is waiting for a key."
        parts: dict[str, str | Content] = {
            "cells": "\n".join(lcd.draw(codes, framed=False)),
            "annunciators": calculator_panels.annunciators(m, running=running),
            "stack": calculator_panels.stack(m),
            "program": calculator_panels.program(self.processor),
            "typed": "" if self._keypad.in_alpha or running else f"> {self._keypad.step}_",
            "advice": self._problem or advice,
        }
        for name, content in parts.items():
            self.query_one(f"#{name}", Static).update(content)
        self.query_one("#advice").set_classes("problem" if self._problem else "note")
