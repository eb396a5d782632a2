"""Hangman a line at a time: in words for a screen reader or a pipe, or in JSON."""

import sys
from dataclasses import dataclass

import click

from wordsmoke.cli.common import print_json, read_line, warn
from wordsmoke.cli.terminal import read_secret
from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.game import Status, named
from wordsmoke.hangman.hp41 import HP41
from wordsmoke.hangman.narration import ending, lives_left, spoken_board
from wordsmoke.store.match import Match
from wordsmoke.text import counted, printable


@dataclass
class PlainGame:
    match: Match
    as_json: bool
    review: bool

    def play(self, *, may_resume: bool) -> None:
        while self.match.resumed or self._begin(may_resume):
            self._introduce()
            if not self._take_guesses():
                self._leave()
                return
            if not self._wants_another():
                return
            self.match.resumed = may_resume = False

    @property
    def _on_calculator(self) -> bool:
        return self.match.options.setup.rules == HP41.rules

    def _begin(self, may_resume: bool) -> bool:
        """Start a round. False if input ended first."""
        if not self.match.options.two_player:
            self.match.deal()
            return True
        refused = False
        while (secret := self._ask_secret()) is not None:
            try:
                # A script must send its secret first, so that is how it finds its game again.
                if not (may_resume and self.match.resume(secret)):
                    self.match.begin(secret)
            except WordsmokeError as error:
                self._tell(str(error), aside=not self._on_calculator)
                refused = True
            else:
                return True
        if refused and not sys.stdin.isatty():
            raise WordsmokeError("input ended without a secret that can be played")
        return False

    def _ask_secret(self) -> str | None:
        if self._on_calculator:
            self._tell("ENTER WORD:")
            return read_secret("")
        return read_secret("Player 1, type the secret. It will not show: ")

    def _introduce(self) -> None:
        current = self.match.round
        if self.match.resumed:
            self._tell("Resuming your unfinished game. For a fresh one, add --new.", aside=True)
        if not self.as_json:
            if current.topic:
                self._tell(f"Words: {current.topic}.")
            if current.clue:
                self._tell(f"Clue: {current.clue}")
            if not self._on_calculator:
                self._tell("Type a letter or the whole secret, then Enter. Type ? for a hint.")
            if sys.stdin.isatty():
                self._tell("Ctrl-C leaves the game.", aside=True)
        self._show("", clue=current.clue)

    def _take_guesses(self) -> bool:
        """Play the round out. False if input ended first."""
        while not self.match.game.over:
            line = read_line("Your guess: " if self.match.game.lives else "")
            if line is None:
                return False
            # On the calculator a single ? is a guess like any other.
            if line.strip() == ("??" if self._on_calculator else "?") and self.match.game.lives:
                letter, message = self.match.hint()
                self._show(message, hint=letter)
            else:
                self._show(self.match.guess(line).message)
        return True

    def _show(self, message: str, **extras: object) -> None:
        if warning := self.match.journal.take_warning():
            warn(warning)
        game = self.match.game
        decided = game.status is not Status.PLAYING
        review = self.match.review() if self.review and game.over else None
        if self.as_json:
            extras |= {"message": message, "review": review}
            print_json(game.view() | {key: value for key, value in extras.items() if value})
            return
        for line in (message, *self._position(), ending(game) if decided else "", *(review or ())):
            self._tell(line)
        if decided and not game.over:
            self._tell("Press Enter (R/S) to play on.")

    def _position(self) -> list[str]:
        game = self.match.game
        display = [game.display] if isinstance(game, HP41) else []
        if game.status is not Status.PLAYING:
            return display
        missed = f" Missed: {', '.join(map(named, game.missed))}." if game.missed else ""
        size = "" if game.moves else f"{counted(game.cells.count('_'), 'letter')} to find. "
        return [*display, f"{size}Board: {spoken_board(game)}.{missed} {lives_left(game)}."]

    def _wants_another(self) -> bool:
        if self._on_calculator:
            self._tell("Press Enter (R/S) for a new game.", aside=True)
            return read_line() == ""
        if not sys.stdin.isatty():
            return False
        answer = read_line("Play again? Enter for yes, n for no: ")
        return answer is not None and answer.strip().lower() in ("", "y", "yes")

    def _leave(self) -> None:
        options = self.match.options
        scripted = not sys.stdin.isatty() and (options.two_player or options.seed is not None)
        if scripted and not self.match.resumed:
            self.match.abandon()  # so that the same script gives the same output next time
        elif self.match.game.lives and self.match.journal.is_keeping:
            self._tell("Input ended. The game is saved for next time.", aside=True)

    def _tell(self, text: str, *, aside: bool = False) -> None:
        if text:
            click.echo(printable(text), err=aside or self.as_json)
