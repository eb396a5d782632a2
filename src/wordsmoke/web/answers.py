"""What the tool pages ask, each as a function from a request's body to its answer."""

from functools import cache
from math import ceil
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct

from wordsmoke import dice, music, scores
from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.game import MAX_LIVES
from wordsmoke.scores.primes import MAX_DIGITS, parse_number
from wordsmoke.scores.vocabulary import bundled_words
from wordsmoke.web import limits
from wordsmoke.web.bodies import Text, decode
from wordsmoke.web.lists import Entries, word_list
from wordsmoke.words.alphabet import alphabet_of


class Board(Struct):
    board: Text
    missed: Text = ""
    lives: Annotated[int, Meta(ge=1, le=MAX_LIVES)] | None = None
    entries: Entries | None = None
    language: Text = ""
    secret: Literal["listed", "unlisted", "any"] = "any"


class Tiles(Struct, kw_only=True):
    values: Literal["scrabble", "primes"] = "scrabble"
    language: Text = ""


class Scored(Tiles):
    text: Text


class Rack(Tiles):
    rack: Text


class Number(Struct):
    number: Annotated[str, Meta(max_length=2 * MAX_DIGITS)]


class Letters(Struct):
    text: Text


class Party(Struct):
    count: Annotated[int, Meta(ge=1, le=limits.MAX_PARTY)] = 1
    dice: Text = ""
    minimums: Text = ""


class Dice(Struct):
    dice: Text


class Song(Struct):
    text: Text
    scale: str = "pentatonic"
    note_ms: Annotated[int, Meta(ge=20, le=limits.MAX_NOTE_MS)] = 250
    pal: bool = False


def solve(body: bytes) -> object:
    from wordsmoke import solver

    asked = decode(body, Board)
    language = alphabet_of(asked.language).language if asked.language else None
    return solver.solve(
        asked.board,
        missed=asked.missed,
        lives=asked.lives,
        words=word_list(asked.entries, language) if asked.entries else None,
        language=language,
        secret=asked.secret,
        seconds=limits.SOLVER_SECONDS,
    ).view()


def score(body: bytes) -> object:
    asked = decode(body, Scored)
    scored = scores.score(asked.text, values=_values(asked))
    return {**scored.view(strings=True), "note": scored.note}


def rack(body: bytes) -> object:
    asked = decode(body, Rack)
    best = scores.best_words(bundled_words(), values=_values(asked), rack=asked.rack)
    return [scored.view(strings=True) for scored in best]


def exact(body: bytes) -> object:
    return [_prime_words().exact(_number(body)).view(strings=True)]


def near(body: bytes) -> object:
    return [answer.view(strings=True) for answer in _prime_words().near(_number(body))]


def composites(body: bytes) -> object:
    if (limit := _number(body)) > limits.MAX_COMPOSITE:
        raise WordsmokeError(f"The limit here is {limits.MAX_COMPOSITE:,}.")
    return [answer.view(strings=True) for answer in _prime_words().composites(limit)]


def anagrams(body: bytes) -> object:
    return [_prime_words().anagrams(decode(body, Letters).text).view(strings=True)]


def characters(body: bytes, rng: Random) -> object:
    asked = decode(body, Party)
    party = dice.roll_characters(rng, count=asked.count, dice=asked.dice, minimums=asked.minimums)
    return [character.view() for character in party]


def roll(body: bytes, rng: Random) -> object:
    return dice.roll(decode(body, Dice).dice, rng).view()


def odds(body: bytes) -> object:
    return dice.odds(decode(body, Dice).dice).view(strings=True)


def notes(body: bytes) -> object:
    return _tune(body).view()


def wav(body: bytes) -> bytes:
    return _tune(body).wav()


def midi(body: bytes) -> bytes:
    return _tune(body).midi()


def _values(asked: Tiles) -> scores.Values:
    return scores.letter_values(asked.values, language=alphabet_of(asked.language or "en").language)


def _number(body: bytes) -> int:
    return parse_number(decode(body, Number).number)


@cache
def _prime_words() -> scores.PrimeWords:
    return scores.PrimeWords(bundled_words())


def _tune(body: bytes) -> music.Tune:
    asked = decode(body, Song)
    if asked.scale not in music.SCALES:
        raise WordsmokeError.of("must_be_one_of", name="scale", values=tuple(music.SCALES))
    tune = music.compose(
        asked.text, pitches=asked.scale, note_seconds=asked.note_ms / 1000, pal=asked.pal
    )
    if tune.seconds > limits.MAX_TUNE_SECONDS:
        raise WordsmokeError(
            f"That tune would last {ceil(tune.seconds):,} seconds, "
            f"and the limit here is {limits.MAX_TUNE_SECONDS}."
        )
    return tune
