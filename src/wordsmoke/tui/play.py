"""The page on which Hangman is played."""

import asyncio
from dataclasses import replace
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.drawings import ART, CALCULATOR
from wordsmoke.hangman.game import Outcome, Status, named
from wordsmoke.hangman.hp41 import HP41
from wordsmoke.hangman.narration import ending, lives_left
from wordsmoke.store.match import Match
from wordsmoke.text import printable
from wordsmoke.tui.board import Board, Picture
from wordsmoke.tui.keyboard import Key, Keyboard
from wordsmoke.tui.page import Page
from wordsmoke.tui.reading import HelpPage, ReviewPage, StatisticsPage
from wordsmoke.tui.secret import SecretPage
from wordsmoke.words.wordlist import MAX_ENTRY

_INVITATION = "Type a letter, or click one."
_TONES = {Outcome.HIT: "$text-success", Outcome.MISS: "$text-error", Outcome.FREE: "$text-warning"}


class PlayPage(Page):
    TITLE = "Hangman"
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    PlayPage {
        #scene { layout: horizontal; height: auto; }
        #facts { width: 1fr; height: 11; padding: 1 0 0 3; }
        #scene.calculator { layout: vertical; align-horizontal: center;
                            #facts { height: 4; padding: 1 0 0 0; } }
        #table { height: 1fr; max-height: 9; align-vertical: middle; scrollbar-size-vertical: 1; }
        #message { height: 1; text-align: center; margin-bottom: 1; text-overflow: ellipsis; }
        &.short #message, &.short Keyboard > HorizontalGroup { margin-bottom: 0; }
        &.narrow #page-body { padding: 0; }
        &.narrow Key { width: 3; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "whole_word", "Whole word"),
        Binding("enter", "play_on", "Play on (R/S)"),
        Binding("enter", "again", "Play again"),
        Binding("f2", "hint", "Hint"),
        Binding("f2", "review", "Review"),
        Binding("f3", "next_art", "Drawing"),
        Binding("f4", "statistics", "Stats"),
        Binding("f1", "help", "Help"),
        Binding("ctrl+n", "new_round", show=False),
        Binding("up", "scroll_clue(-1)", show=False),
        Binding("down", "scroll_clue(1)", show=False),
    ]

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        self._dealt = match.resumed
        self._word: str | None = None  # a whole-word guess while it is being typed

    def body(self) -> ComposeResult:
        with Container(id="scene"):
            yield Picture()
            yield VerticalScroll(Static(id="about"), id="facts", can_focus=False)
        yield VerticalScroll(Board(), id="table", can_focus=False)
        yield Static(id="message")
        yield Keyboard()

    async def on_mount(self) -> None:
        if self._dealt:
            await self._show("Your unfinished game. Ctrl+N starts a new one.")
        else:
            await self.action_new_round()
            if doubts := self.match.list_doubts():
                self.notify(doubts, severity="warning", timeout=10, markup=False)

    def on_unmount(self) -> None:
        self.match.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self._dealt:
            return action == "leave"
        game = self.match.game
        playing = game.status is Status.PLAYING
        return {
            "whole_word": playing and not isinstance(game, HP41),
            "play_on": not playing and not game.over,
            "again": game.over,
            "hint": playing,
            "review": game.over,
        }.get(action, True)

    async def on_key(self, event: events.Key) -> None:
        # Enter is taken here and not through its binding, which would act only after any keys
        # typed close behind it had been spent as single guesses.
        if not self._dealt:
            return
        if event.key == "enter":
            event.stop()
            await self._enter()
        elif self._word is not None and event.key == "backspace":
            self._type_word(self._word[:-1])
        elif event.is_printable:
            await self._press(event.character or "")

    async def on_key_pressed(self, pressed: Key.Pressed) -> None:
        await self._press(pressed.letter)

    def on_paste(self, pasted: events.Paste) -> None:
        if self.check_action("whole_word", ()):
            self._type_word((self._word or "") + printable(pasted.text.strip()[:MAX_ENTRY]))

    async def _press(self, character: str) -> None:
        game = self.match.game
        if self._word is not None:
            self._type_word(self._word + character)
        elif character == "?" and (game.over or not isinstance(game, HP41)):
            await self.run_action("review" if game.over else "hint")
        elif game.status is Status.PLAYING:
            await self._guess(character)

    async def _enter(self) -> None:
        for action in ("whole_word", "play_on", "again"):
            if self.check_action(action, ()):
                await self.run_action(action)
                return

    async def action_whole_word(self) -> None:
        if self._word is None:
            self._type_word("")
        else:
            await self._guess(self._word)

    async def action_play_on(self) -> None:
        await self._guess("")

    async def action_again(self) -> None:
        await self.action_new_round()

    async def action_new_round(self) -> None:
        if self.match.options.two_player:
            page = SecretPage(self.match)
            self.app.push_screen(page, lambda _: self._after_secret(page.accepted))
            return
        try:
            self.match.deal()
        except WordsmokeError as error:  # a resumed game can outlive its file
            self.notify(str(error), severity="error", markup=False)
        else:
            await self._greet()

    @work(exclusive=True)
    async def action_hint(self) -> None:
        asked = self.match.game
        self._say("Thinking…", "dim")
        _, message = await asyncio.to_thread(self.match.hint)
        if self.match.game == asked and self._word is None:
            self._say(message, "$primary")

    def action_review(self) -> None:
        self.app.push_screen(ReviewPage(self.match))

    async def action_next_art(self) -> None:
        names = list(ART)
        art = names[(names.index(self.match.options.drawing) + 1) % len(names)]
        self.match.options = replace(self.match.options, art=art)
        await self._show(ART[art])

    def action_scroll_clue(self, lines: int) -> None:
        self.query_one("#facts").scroll_relative(y=lines, animate=False)

    def action_statistics(self) -> None:
        self.app.push_screen(StatisticsPage(self.match.journal))

    def action_help(self) -> None:
        self.app.push_screen(HelpPage())

    def action_leave(self) -> None:
        if self._word is not None:
            self._say(_INVITATION, "dim")
        else:
            super().action_leave()

    async def _after_secret(self, accepted: bool) -> None:
        if accepted:
            await self._greet()
        elif not self._dealt:
            self.dismiss()

    async def _greet(self) -> None:
        self._dealt = True
        self.query_one("#facts").scroll_home(animate=False)
        await self._show(_INVITATION)

    async def _guess(self, text: str) -> None:
        verdict = self.match.guess(text)
        await self._show(verdict.message, _TONES[verdict.outcome])

    async def _show(self, message: str, tone: str = "dim") -> None:
        game, art = self.match.game, self.match.options.drawing
        self.query_one("#scene").set_class(art == CALCULATOR, "calculator")
        self.query_one(Picture).show(game, art)
        self.query_one("#about", Static).update(self._about())
        self.query_one(Board).game = game
        await self.query_one(Keyboard).show(self.match.round.keyboard, game)
        if game.status is not Status.PLAYING:
            message = ending(game)
            tone = "bold " + _TONES[Outcome.HIT if game.status is Status.WON else Outcome.MISS]
        self._say(message, tone)
        self.refresh_bindings()
        if warning := self.match.journal.take_warning():
            self.notify(warning, severity="warning", timeout=10, markup=False)

    def _say(self, message: str, tone: str) -> None:
        self._word = None
        self.query_one("#message", Static).update(Content.styled(message, tone))

    def _about(self) -> Content:
        current, game = self.match.round, self.match.game
        hearts = Content.assemble(
            (("♥ " if game.max_lives <= 12 else "♥") * game.lives, "$text-error"),
            (("· " if game.max_lives <= 12 else "·") * (game.max_lives - game.lives), "dim"),
            f" {lives_left(game)}",
        )
        facts = {
            "Words": current.topic + (", with an evil setter" if current.rivals else ""),
            "Clue": current.clue,
            "Missed": " ".join(map(named, game.missed)),
        }
        lines = [
            Content.assemble((f"{label}: ", "$primary"), text)
            for label, text in facts.items()
            if text
        ]
        if self.match.options.drawing == CALCULATOR:
            return Content("\n").join([hearts, Content("   ").join(lines)])
        return Content("\n\n").join([hearts, *lines])

    def _type_word(self, word: str) -> None:
        self._word = word[:MAX_ENTRY]
        typed = Content.styled(f" {self._word[-50:]}▏".ljust(24), "bold on $panel")
        self.query_one("#message", Static).update(Content.assemble("The whole secret: ", typed))
