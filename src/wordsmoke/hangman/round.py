"""A game with what surrounds it: its clue, its keyboard and perhaps an evil setter."""

import json
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from wordsmoke.hangman.game import Game, Verdict
from wordsmoke.hangman.rules import RULES
from wordsmoke.words.alphabet import alphabet_of
from wordsmoke.words.wordlist import Entry, WordList


@dataclass(frozen=True, slots=True)
class Round:
    """All that is needed to carry on, so that a saved round outlives the list it came from."""

    game: Game
    keyboard: str
    topic: str = ""
    clue: str | None = None
    rivals: tuple[str, ...] = ()  # the words that an evil setter may still switch to

    @classmethod
    def of(cls, game: Game, clue: str | None = None) -> Self:
        """A round on a secret that a person chose."""
        keyboard = alphabet_of(game.language).keyboard([game.secret], strays=False)
        return cls(game, keyboard, clue=clue)

    def guess(self, text: str, rng: Random) -> tuple[Self, Verdict]:
        game = self.game
        if self.rivals and game.judge(text).move:
            from wordsmoke.solver.adversary import dodge

            rivals = WordList(tuple(map(Entry, self.rivals)), language=game.language)
            game = dodge(game, text, rivals, rng)
        return replace(self, game=game.guess(text)), game.judge(text)

    def dumps(self) -> str:
        """The round as stored. It holds the secret. A change here needs a migration."""
        game = self.game
        return json.dumps(
            {
                "rules": game.rules,
                "secret": game.secret,
                "max_lives": game.max_lives,
                "language": game.language,
                "moves": game.moves,
                "keyboard": self.keyboard,
                "topic": self.topic,
                "clue": self.clue,
                "rivals": self.rivals,
            }
        )

    @classmethod
    def loads(cls, stored: str) -> Self:
        data = json.loads(stored)
        kind = RULES[data["rules"]]
        game = kind(data["secret"], data["max_lives"], data["language"], tuple(data["moves"]))
        return cls(game, data["keyboard"], data["topic"], data["clue"], tuple(data["rivals"]))
