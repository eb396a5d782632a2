"""From a position to advice."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache, reduce
from threading import Lock
from time import monotonic
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.game import BLANK
from wordsmoke.hangman.solver.advice import Advice, Candidate
from wordsmoke.hangman.solver.belief import NOTHING, Belief, either, followed_by
from wordsmoke.hangman.solver.choosing import among_listed, under_belief
from wordsmoke.hangman.solver.effort import QUICK, THOROUGH, Effort, Progress
from wordsmoke.hangman.solver.lexicon import Lexicon, shape_of
from wordsmoke.hangman.solver.position import Position, read_position
from wordsmoke.hangman.solver.search import COMPILED
from wordsmoke.text import printable, quoted
from wordsmoke.words.alphabet import script
from wordsmoke.words.dictionary import is_offensive
from wordsmoke.words.wordlist import WordList

if TYPE_CHECKING:
    from wordsmoke.hangman.solver.unlisted import Inventor

Secret = Literal["listed", "unlisted", "any"]
SECRETS: tuple[Secret, ...] = get_args(Secret)

_BLEND_WIDTHS = (1, 2, 3)  # the shares are estimates, which a wider search would overtrust
_BLEND_LETTERS = 4
_DOUBT = {"any": 0.03, "unlisted": 0.12}
_LISTED_PRIOR = 0.9  # that a word which a person chose is in the list
_WIDE_BEAM = 2000 if COMPILED else 300  # words to make up
_NARROW_BEAM = 100  # and beside listed words, which carry most of the weight
_PLENTY = 1000  # so many listed words that a sample of them can stand for the unlisted ones
_PART = re.compile(r"([^\W\d]+)")  # a run of letters and blanks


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
        self._lock = Lock()

    def advise(
        self, position: Position, request: Request, *, progress: Progress | None = None
    ) -> Advice:
        deadline = None if request.seconds is None else monotonic() + request.seconds
        count = request.runners_up + 1
        with self._lock:
            group = self.lexicon.group(shape_of(position.board))
            fitting = group.fitting(position) if group else []
            if request.secret == "listed" and group and fitting:
                quick = request.quick or self.lexicon.source is None
                effort = Effort(QUICK if quick else THOROUGH, deadline, progress)
                choices = among_listed(
                    self.lexicon, group, fitting, position, effort, count, request.also
                )
                likeliest = ((group.words[word], 1 / len(fitting)) for word in fitting)
            else:
                belief = self._belief(position, request.secret)
                effort = Effort(QUICK, deadline, widths=_BLEND_WIDTHS)
                doubt = _DOUBT["any" if fitting and request.secret == "any" else "unlisted"]
                count_weighed = max(count, _BLEND_LETTERS)
                choices = under_belief(belief, position, effort, count_weighed, request.also, doubt)
                likeliest = (
                    (belief.words[i], belief.shares[i]) for i in belief.likeliest(3 * request.words)
                )
            words = self._shown(likeliest, request) if request.words else ()
            note = None if fitting else self._note(position, request.secret)
        others = [c for n, c in enumerate(choices) if n and (n < count or c.letter in request.also)]
        return Advice(position.board, *choices[0], tuple(others), words, len(fitting), note)

    def _belief(self, position: Position, secret: Secret) -> Belief:
        self._check_alphabet(position)
        pieces = [piece for piece in _PART.split(position.board) if piece]
        parts = sum(BLANK in piece for piece in pieces)
        beliefs = [self._word_belief(position, piece, secret, parts) for piece in pieces]
        belief = reduce(followed_by, beliefs)
        if len(pieces) > 1 and secret == "any":
            belief = either(self._listed(position, weighted=True), belief, _LISTED_PRIOR)
        if position.wrong_words:
            kept = [i for i, word in enumerate(belief.words) if position.allows(word)]
            words, shares = [belief.words[i] for i in kept], [belief.shares[i] for i in kept]
            belief = Belief.of(words, shares, sum(i < belief.known for i in kept))
        return belief if belief.words else self._last_resort(position)

    def _word_belief(self, position: Position, board: str, secret: Secret, parts: int) -> Belief:
        if BLANK not in board:
            return Belief([board], [1.0], 1, 1.0)
        word = position._replace(board=board, missed=position.tried)
        listed = self._listed(word, weighted=secret == "any")
        if secret == "listed" and listed.words:
            return listed
        if secret == "unlisted" or not listed.words:
            width = _WIDE_BEAM if self.lexicon.source else _WIDE_BEAM // 3  # to answer at once
            made_up = self._made_up(word, listed, width // parts)
            return made_up if made_up.words else listed
        if len(listed.words) < _PLENTY:
            return either(listed, self._made_up(word, listed, _NARROW_BEAM), _LISTED_PRIOR)
        sample = listed.words[:: len(listed.words) // _NARROW_BEAM]
        others = Belief.of(sample, [listed.evidence / len(sample)] * len(sample), 0)
        return either(listed, others, _LISTED_PRIOR)

    def _made_up(self, position: Position, listed: Belief, width: int) -> Belief:
        width = max(20, width * 12 // max(12, len(position.board)))  # the work stays level
        likely, sample = self._inventor.invent(
            position.board, position.tried, set(listed.words), width
        )
        return Belief.of([*likely, *sample], [*likely.values(), *sample.values()], len(likely))

    def _listed(self, position: Position, *, weighted: bool) -> Belief:
        group = self.lexicon.group(shape_of(position.board))
        if group is None:
            return NOTHING
        fitting = group.fitting(position)
        weights = [group.commonness[word] if weighted else 1.0 for word in fitting]
        belief = Belief.of([group.words[word] for word in fitting], weights, len(fitting))
        return belief._replace(evidence=belief.evidence / group.total)

    def _last_resort(self, position: Position) -> Belief:
        """Any letter at all that has not been tried."""
        untried = [letter for letter in self.lexicon.letters if letter not in position.tried]
        if not untried:
            raise WordsmokeError("every letter has been tried, so nothing can fill the blanks")
        words = [position.board.replace(BLANK, letter) for letter in untried]
        return Belief.of(words, [1.0] * len(words), 0)

    def _check_alphabet(self, position: Position) -> None:
        shown = "".join(filter(str.isalpha, position.board))
        if not shown and self.alphabet.language != "en":
            shown = self.alphabet.letters
        if shown and self._scripts.isdisjoint(map(script, shown)):
            raise WordsmokeError(
                f"{printable(self.lexicon.name)} has no words in the alphabet of {shown[0]}; "
                "give a list that has"
            )

    def _shown(
        self, likeliest: Iterable[tuple[str, float]], request: Request
    ) -> tuple[Candidate, ...]:
        shown: dict[str, Candidate] = {}
        for word, chance in likeliest:
            if len(shown) == request.words:
                break
            parts = _PART.findall(word)
            whole = self.lexicon.has(word)
            theirs = whole and self.lexicon.source is not None
            if request.unfiltered or theirs or not any(map(is_offensive, parts)):
                listed = whole or all(map(self.lexicon.has, parts))
                shown.setdefault(word, Candidate(self.lexicon.spelling(word), chance, listed))
        return tuple(shown.values())

    def _note(self, position: Position, secret: Secret) -> str | None:
        if secret == "unlisted":
            return None
        for board in _PART.findall(position.board):
            word = position._replace(board=board, missed=position.tried)
            if BLANK in board and not self._listed(word, weighted=False).words:
                name = printable(self.lexicon.name)
                return f"No word in {name} fits {board}, so this goes by the letter model."
        return None

    @cached_property
    def _inventor(self) -> "Inventor":
        from wordsmoke.hangman.solver.unlisted import Inventor

        return Inventor(self.lexicon.text, self.lexicon.letters)

    @cached_property
    def _scripts(self) -> set[str]:
        return (
            {"LATIN"} if self.lexicon.source is None else set(map(script, set(self.lexicon.text)))
        )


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
