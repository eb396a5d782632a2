"""The obvious, slow way to do what the solver does, and lists to try it on."""

from collections import defaultdict
from functools import cache
from itertools import product
from random import Random

from wordsmoke.words import Entry, WordList

RHYMES = "bill dill fill gill hill kill mill pill bull dull full bell dell fell ball fall"


def listing(text, language=None):
    return WordList(tuple(map(Entry, text.split("," if "," in text else None))), language=language)


def random_words(seed, count, letters="ABCDEFGHIJKLMN", length=3):
    return sorted(Random(seed).sample(list(map("".join, product(letters, repeat=length))), count))


def families(words, letter):
    found = defaultdict(list)
    for word in words:
        found[tuple(cell == letter for cell in word)].append(word)
    return [tuple(family) for family in found.values()]


def splitting(words):
    return [letter for letter in set("".join(words)) if len(families(words, letter)) > 1]


@cache
def fewest_lost(words, lives, weight=lambda word: 1):
    if lives == 0:
        return sum(map(weight, words))
    return min((lost_after(c, words, lives, weight) for c in splitting(words)), default=0)


def lost_after(letter, words, lives, weight=lambda word: 1):
    parts = families(words, letter)
    return sum(fewest_lost(part, lives - (letter not in part[0]), weight) for part in parts)


@cache
def forced_misses(words):
    """Against the best player, by the best setter."""
    answers = (
        max(forced_misses(part) + (letter not in part[0]) for part in families(words, letter))
        for letter in splitting(words)
    )
    return min(answers, default=0)
