"""What the tool pages ask, each as a function from a request's fields to its answer."""

from functools import cache
from math import ceil
from random import Random

from wordsmoke import dice, music, scores
from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.game import MAX_LIVES
from wordsmoke.scores.primes import MAX_DIGITS, parse_number
from wordsmoke.scores.values import BUILT_IN
from wordsmoke.scores.vocabulary import bundled_words
from wordsmoke.web import limits
from wordsmoke.web.fields import Fields
from wordsmoke.web.lists import entries_of, language_of


def solve(fields: Fields) -> object:
    from wordsmoke import solver

    return solver.solve(
        fields.text("board"),
        missed=fields.text("missed", ""),
        lives=fields.integer("lives", 1, MAX_LIVES) if "lives" in fields else None,
        words=entries_of(fields, limits.MAX_ENTRIES) if "entries" in fields else None,
        language=language_of(fields),
        secret=fields.choice("secret", ("listed", "unlisted", "any"), "any"),
        seconds=limits.SOLVER_SECONDS,
    ).view()


def score(fields: Fields) -> object:
    scored = scores.score(fields.text("text"), values=_values(fields))
    return {**scored.view(strings=True), "note": scored.note}


def rack(fields: Fields) -> object:
    best = scores.best_words(bundled_words(), values=_values(fields), rack=fields.text("rack"))
    return [scored.view(strings=True) for scored in best]


def exact(fields: Fields) -> object:
    return [_prime_words().exact(_number(fields)).view(strings=True)]


def near(fields: Fields) -> object:
    return [answer.view(strings=True) for answer in _prime_words().near(_number(fields))]


def composites(fields: Fields) -> object:
    if (limit := _number(fields)) > limits.MAX_COMPOSITE:
        raise WordsmokeError(f"The limit here is {limits.MAX_COMPOSITE:,}.")
    return [answer.view(strings=True) for answer in _prime_words().composites(limit)]


def anagrams(fields: Fields) -> object:
    return [_prime_words().anagrams(fields.text("text")).view(strings=True)]


def characters(fields: Fields, rng: Random) -> object:
    party = dice.roll_characters(
        rng,
        count=fields.integer("count", 1, limits.MAX_PARTY, 1),
        dice=fields.text("dice", ""),
        minimums=fields.text("minimums", ""),
    )
    return [character.view() for character in party]


def roll(fields: Fields, rng: Random) -> object:
    return dice.roll(fields.text("dice"), rng).view()


def odds(fields: Fields) -> object:
    return dice.odds(fields.text("dice")).view(strings=True)


def notes(fields: Fields) -> object:
    return _tune(fields).view()


def wav(fields: Fields) -> bytes:
    return _tune(fields).wav()


def midi(fields: Fields) -> bytes:
    return _tune(fields).midi()


def _values(fields: Fields) -> scores.Values:
    name = fields.choice("values", BUILT_IN, "scrabble")
    return scores.letter_values(name, language=language_of(fields) or "en")


def _number(fields: Fields) -> int:
    return parse_number(fields.text("number", limit=2 * MAX_DIGITS))


@cache
def _prime_words() -> scores.PrimeWords:
    return scores.PrimeWords(bundled_words())


def _tune(fields: Fields) -> music.Tune:
    tune = music.compose(
        fields.text("text"),
        pitches=fields.choice("scale", music.SCALES, "pentatonic"),
        note_seconds=fields.integer("note_ms", 20, limits.MAX_NOTE_MS, 250) / 1000,
        pal=fields.flag("pal", False),
    )
    if tune.seconds > limits.MAX_TUNE_SECONDS:
        raise WordsmokeError(
            f"That tune would last {ceil(tune.seconds):,} seconds, "
            f"and the limit here is {limits.MAX_TUNE_SECONDS}."
        )
    return tune
