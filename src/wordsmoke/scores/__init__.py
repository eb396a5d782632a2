"""Letter values and prime products."""

from wordsmoke.scores.best import best_words
from wordsmoke.scores.primes import Answer, PrimeWords
from wordsmoke.scores.values import Score, Tile, Values, letter_values, read_values, score

__all__ = [
    "Answer",
    "PrimeWords",
    "Score",
    "Tile",
    "Values",
    "best_words",
    "letter_values",
    "read_values",
    "score",
]
