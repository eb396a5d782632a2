"""From a position to advice."""

from collections.abc import Iterable
from functools import lru_cache
from threading import Lock
from time import monotonic
from typing import NamedTuple

from wordsmoke.errors import WordsmokeError
from wordsmoke.solver.advice import Advice, Candidate
from wordsmoke.solver.choosing import among_listed, under_belief
from wordsmoke.solver.effort import QUICK, THOROUGH, Effort, Progress
from wordsmoke.solver.lexicon import Lexicon, shape_of
from wordsmoke.solver.position import Position, read_position
from wordsmoke.solver.weighing import PART, SECRETS, Scales, Secret
from wordsmoke.text import printable, quoted
from wordsmoke.words.dictionary import is_offensive
from wordsmoke.words.wordlist import WordList

NO_FIT = "No word in"
_BLEND_WIDTHS = (1, 2, 3)  # the shares are estimates, which a wider search would overtrust
_BLEND_LETTERS = 4
_DOUBT_LISTED, _DOUBT_UNLISTED = 0.03, 0.12  # see under_belief


class Request(NamedTuple):
    """What to work out for a position, and how hard to try."""

    secret: Secret = "any"
    runners_up: int = 4
    words: int = 8
    also: str = ""  # letters to weigh, however poor
    unfiltered: bool = False
    quick: bool = False  # even on the user's own list
    seconds: float | None = None


class Solver:
    """Advice from one list. Threads may share it, and take turns."""

    def __init__(self, words: WordList | None, language: str | None = None) -> None:
        self.lexicon = Lexicon(words, language)
        self.alphabet = self.lexicon.alphabet
        self._scales = Scales(self.lexicon)
        self._lock = Lock()

    def advise(
        self, position: Position, request: Request, *, progress: Progress | None = None
    ) -> Advice:
        deadline = None if request.seconds is None else monotonic() + request.seconds
        count, also = request.runners_up + 1, request.also
        with self._lock:
            group = self.lexicon.group(shape_of(position.board))
            fitting = group.fitting(position) if group else []
            if request.secret == "listed" and group and fitting:
                quick = request.quick or self.lexicon.source is None
                effort = Effort(QUICK if quick else THOROUGH, deadline, progress)
                choices = among_listed(self.lexicon, group, fitting, position, effort, count, also)
                likeliest = ((group.words[word], 1 / len(fitting)) for word in fitting)
            else:
                belief = self._scales.belief(position, request.secret)
                effort = Effort(QUICK, deadline, widths=_BLEND_WIDTHS)
                doubt = _DOUBT_LISTED if fitting and request.secret == "any" else _DOUBT_UNLISTED
                weighed = max(count, _BLEND_LETTERS)
                choices = under_belief(belief, position, effort, weighed, also, doubt)
                top = belief.likeliest(3 * request.words)  # some may not be fit to show
                likeliest = ((belief.words[word], belief.shares[word]) for word in top)
            words = self._shown(likeliest, request) if request.words else ()
            note = None if fitting else self._note(position, request.secret)
        others = (c for n, c in enumerate(choices) if n and (n < count or c.letter in also))
        return Advice(position.board, *choices[0], tuple(others), words, len(fitting), note)

    def _shown(
        self, likeliest: Iterable[tuple[str, float]], request: Request
    ) -> tuple[Candidate, ...]:
        shown: dict[str, Candidate] = {}
        for word, chance in likeliest:
            if len(shown) == request.words:
                break
            parts = PART.findall(word)
            whole = self.lexicon.has(word)
            theirs = whole and self.lexicon.source is not None
            if request.unfiltered or theirs or not any(map(is_offensive, parts)):
                listed = whole or all(map(self.lexicon.has, parts))
                shown.setdefault(word, Candidate(self.lexicon.spelling(word), chance, listed))
        return tuple(shown.values())

    def _note(self, position: Position, secret: Secret) -> str | None:
        notes = []
        if marks := [mark for mark in ".?*" if mark in position.board]:
            notes.append(f'"{marks[0]}" is read as punctuation, since the blanks are "_".')
        if secret != "unlisted" and (board := self._scales.stranger(position)):
            name = printable(self.lexicon.name)
            notes.append(f"{NO_FIT} {name} fits {board}, so this goes by the letter model.")
        return " ".join(notes) or None


@lru_cache(maxsize=4)
def solver_for(words: WordList | None, language: str | None) -> Solver:
    """A solver that remembers what earlier calls worked out."""
    return Solver(words, language)


def solve(
    board: str,
    *,
    missed: str | Iterable[str] = "",
    lives: int | None = None,
    words: WordList | None = None,
    language: str | None = None,
    secret: Secret = "any",
    seconds: float | None = None,
) -> Advice:
    """The best next letter. Raises WordsmokeError with the reason for an impossible board."""
    if secret not in SECRETS:
        raise WordsmokeError(f"unknown secret {quoted(secret)}; choose from {', '.join(SECRETS)}")
    solver = solver_for(words, language)
    position = read_position(board, missed, lives, solver.alphabet)
    return solver.advise(position, Request(secret, seconds=seconds))
