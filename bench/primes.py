"""Time the prime-word queries and `score` as whole commands, and the dice odds beside icepool.

python bench/primes.py [WORD-LIST]
"""

import sys

from measure import WORDSMOKE, best_of, table

RUNS = 5
HUNDRED_DIGITS = {"smooth": 2 * 97**50, "not smooth": 10**99 + 289}
# The obvious program: every word's product in a dictionary, then one look-up.
PLAIN_LOOP = """
import sys
from wordsmoke.scores.sets import PRIMES
from wordsmoke.words.dictionary import dictionary
found = {}
for word in open(sys.argv[1]).read().split() if sys.argv[1:] else dictionary().words:
    product = 1
    for letter in word.upper():
        product *= PRIMES.get(letter, 1)
    found.setdefault(product, []).append(word)
print(found.get(5593))
"""


def row(label, command):
    result = best_of(RUNS, command)
    if result.status:
        sys.exit(f"{label}: {result.stderr.decode()}")
    return label, f"{result.cpu:.3f}", f"{result.wall:.3f}", f"{result.peak_mb:.0f}"


def queries(word_list):
    source = ["--words", *word_list] if word_list else []
    for query in ("exact 5593", "near 1000000", "composites 100", "anagrams listen"):
        yield row(f"primes {query}", [*WORDSMOKE, "primes", *query.split(), *source])
    for kind, number in HUNDRED_DIGITS.items():
        for query in ("exact", "near"):
            label = f"primes {query}, {len(str(number))} digits, {kind}"
            yield row(label, [*WORDSMOKE, "primes", query, str(number), *source])
    yield row("peer: a plain Python loop", [sys.executable, "-c", PLAIN_LOOP, *word_list])
    yield row("score --rack DRAGON?", [*WORDSMOKE, "score", "--rack", "DRAGON?", *source])


def start_up():
    yield row("score dragon", [*WORDSMOKE, "score", "dragon"])
    yield row("peer: import click", [sys.executable, "-c", "import click"])


def dice():
    for notation, peer in (("40d100", "40 @ d(100)"), ("50d20kh25", "d(20).highest(50, 25)")):
        yield row(f"odds {notation}", [*WORDSMOKE, "odds", notation])
        yield row("peer: icepool", [sys.executable, "-c", f"from icepool import d; print({peer})"])


if __name__ == "__main__":
    table(("Command", "CPU s", "Wall s", "Peak MB"), [*queries(sys.argv[1:]), *start_up(), *dice()])
