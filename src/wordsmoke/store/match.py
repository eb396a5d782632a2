"""Round after round at the terminal, saved at every move. The app and plain play share it."""

import hashlib
import os
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Self

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.dealer import Dealer
from wordsmoke.hangman.game import Game, Status, Verdict, named
from wordsmoke.hangman.options import Options
from wordsmoke.hangman.round import Round
from wordsmoke.store.claims import Claim
from wordsmoke.store.journal import Journal, Saved
from wordsmoke.text import letters_of
from wordsmoke.words.alphabet import alphabet_of
from wordsmoke.words.wordlist import WordList


class Match:
    """`round` exists once `latest` or `resume` has succeeded, or after `deal` or `begin`."""

    round: Round

    def __init__(self, journal: Journal, options: Options, words: WordList | None = None) -> None:
        self.journal = journal
        self.options = options
        self.resumed = False
        self._words = words
        self._rng = Random(options.seed)
        self._drawn: set[str] = set()
        self._claim: Claim | None = None

    @classmethod
    def latest(cls, journal: Journal, *, art: str | None = None) -> Self | None:
        """Take up the latest unfinished game of any kind, and its options with it."""
        for saved in journal.unfinished():
            match = cls(journal, replace(saved.options, seed=None, art=art or saved.options.art))
            if match._take_up(saved):
                return match
        return None

    @property
    def game(self) -> Game:
        return self.round.game

    def check_list(self) -> None:
        """Read the list now. Raises WordsmokeError if that fails, or it has nothing to play."""
        _ = self._dealer

    def list_doubts(self) -> str:
        """What a player should check about how their own list was read, if anything."""
        if not self.options.file:
            return ""
        from wordsmoke.words import Reading

        return self._list.doubts if isinstance(self._list, Reading) else ""

    def resume(self, secret: str | None = None) -> bool:
        """Take up the latest unfinished game that these options could have begun."""
        return any(
            saved.options == self.options
            and self._could_begin(saved.round.game, secret)
            and self._take_up(saved)
            for saved in self.journal.unfinished()
        )

    def deal(self) -> None:
        """Begin a round on a word from the list."""
        if self.options.seed is None:  # a seed picks the same words whatever was played before
            self._drawn = self.journal.drawn(self._list_key) or self._drawn
        entry = self._dealer.draw(self._drawn, self._rng)
        afresh = entry.word in self._drawn
        if afresh:
            self._drawn.clear()
        self._drawn.add(entry.word)
        if self.options.seed is None:
            self.journal.add_drawn(self._list_key, entry.word, afresh=afresh)
        self._start(self._dealer.deal(entry))

    def begin(self, secret: str, clue: str | None = None) -> None:
        """Begin a round on player 1's secret."""
        self._start(Round.of(self.options.setup.game(secret), clue))

    def guess(self, text: str) -> Verdict:
        undecided = self.game.result is Status.PLAYING
        self.round, verdict = self.round.guess(text, self._rng)
        if verdict.move is not None:
            self._save(count=undecided and self.game.result is not Status.PLAYING)
        return verdict

    def hint(self) -> tuple[str | None, str]:
        """A good letter, if there is one, and a sentence for the player."""
        from wordsmoke.solver import hint

        try:
            letter = hint(self.game, self._known_words())
        except WordsmokeError as error:
            return None, str(error)
        return letter, f"Try {named(letter)}."

    def review(self) -> list[str]:
        """Where a better guess was on offer."""
        from wordsmoke.solver import review

        remarks = [item.sentence for item in review(self.game, self._known_words())]
        return remarks or ["No guess could have been much better."]

    def abandon(self) -> None:
        """Forget the round in play. It counts neither way."""
        if self._claim:
            self.journal.discard(self._claim.name)
        self.close()

    def close(self) -> None:
        """Leave the round in play to be resumed."""
        if self._claim:
            self._claim.release()
            self._claim = None

    def _known_words(self) -> WordList | None:
        try:
            return None if self.options.two_player else self._dealer.words
        except WordsmokeError:  # a resumed game can outlive its file
            return None

    def _could_begin(self, game: Game, secret: str | None) -> bool:
        if self.options.two_player:
            return secret is None or self.options.setup.game(secret).secret == game.secret
        # The file may have been changed to this week's words since.
        fold = alphabet_of(game.language).fold
        letters = letters_of(fold(game.secret))
        return any(letters_of(fold(word)) == letters for word in self._dealer.words.words)

    def _take_up(self, saved: Saved) -> bool:
        self._claim = self.journal.claim(saved.name)
        # Its last owner may have played on, or finished, between the reading and the claim.
        if self._claim and saved in self.journal.unfinished():
            self.round, self.resumed = saved.round, True
            self._rng.seed(saved.name)  # or --seed would deal this very word next
            return True
        self.close()
        return False

    def _start(self, fresh: Round) -> None:
        self.abandon()
        self._claim = self.journal.claim(os.urandom(8).hex())
        self.round, self.resumed = fresh, False
        self._save()

    def _save(self, *, count: bool = False) -> None:
        if self._claim:
            self.journal.save(Saved(self._claim.name, self.options, self.round), count=count)

    @cached_property
    def _list(self) -> WordList:
        return self._words or self.options.load_words()

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self._list, self.options.setup)

    @cached_property
    def _list_key(self) -> str:
        return hashlib.sha256("\n".join(self._dealer.words.words).encode()).hexdigest()[:16]
