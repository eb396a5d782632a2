"""How fast the solver is: `python bench/solver.py ENABLE.txt [--exact]`.

The peer for single answers is hangman-solver-rs, if it can be imported. It counts letters among
the words of its own English list, and does not search.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from random import Random

from measure import WORDSMOKE, best_of, run, table

from wordsmoke.hangman import new_game
from wordsmoke.solver.lexicon import Lexicon
from wordsmoke.solver.search import new_table
from wordsmoke.words import read_words
from wordsmoke.words.dictionary import dictionary

BOARDS = ("_____", "_______", "________", "_A__", "_E____", "_______S", "___ _____ __")
SECRETS = ("listed", "any", "unlisted")


def kernel(path):
    groups = Lexicon(read_words(path)).groups()
    for width in (1, 3, 4, 10):
        shared, started = new_table(22), time.process_time()
        lost = sum(group.search(shared).best(group.everything, 7, width)[0] for group in groups)
        policy = "greedy" if width == 1 else f"search over the top {width} letters"
        yield policy, f"{lost:,}", f"{time.process_time() - started:.2f}"


def proof(path, *options):
    done = run([*WORDSMOKE, "analyze", "--words", path, "--exact", "--json", *options])
    report = json.loads(done.stdout)
    policy = f"exact {' '.join(options)} (proven: {report['proven']}; {done.wall:.0f} s wall)"
    return policy, f"{report['lost']:,}", f"{done.cpu:.2f}"


def cold_starts():
    for secret in SECRETS:
        runs = [best_of(3, [*WORDSMOKE, "solve", board, "--secret", secret]) for board in BOARDS]
        times = [one.cpu for one in runs]
        yield f"--secret {secret}", f"{statistics.median(times):.3f}", f"{max(times):.3f}"
    floor = f"{best_of(5, [sys.executable, '-c', 'import click']).cpu:.3f}"
    yield "import click, and no more", floor, floor


def play(secrets, answer):
    """The seconds that each answer took."""
    for secret in secrets:
        game = new_game(secret)
        while not game.over:
            query, started = game.view(), time.perf_counter()
            letter = answer(query)
            yield time.perf_counter() - started
            game = game.guess(letter)


def batch(secrets, secret):
    command = [*WORDSMOKE, "solve", "--batch", "--secret", secret]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as job:

        def answer(query):
            print(json.dumps(query), file=job.stdin, flush=True)
            return json.loads(job.stdout.readline())["letter"]

        return list(play(secrets, answer))


def peer(secrets):
    import hangman_solver

    def answer(query):
        board, missed = query["board"].lower(), "".join(query["missed"]).lower()
        found = hangman_solver.solve(board, missed, hangman_solver.Language.En, 1)
        letters = [letter for letter, _ in found.letter_frequency] + list(
            "etaoinshrdlcumwfgypbvkjxqz"
        )
        return next(letter for letter in letters if letter not in board + missed)

    return list(play(secrets, answer))


def answers():
    secrets = Random(1).sample(dictionary().words, 300)
    timings = {f"--batch --secret {kind}, by pipe": batch(secrets, kind) for kind in SECRETS[:2]}
    if find_spec("hangman_solver"):
        timings["hangman-solver-rs, in process"] = peer(secrets)
    for name, times in timings.items():
        centiles = statistics.quantiles(times, n=100)
        yield name, f"{centiles[49] * 1000:.2f}", f"{centiles[98] * 1000:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path)
    parser.add_argument("--exact", action="store_true", help="prove every length: a long job")
    args = parser.parse_args()
    table(["Cold start, CPU seconds", "Median board", "Slowest board"], cold_starts())
    print()
    table(["Answers for listed words", "Median ms", "99th centile ms"], answers())
    print()
    rows = [*kernel(args.words), proof(args.words, "--length", "8")]
    if args.exact:
        rows.append(proof(args.words))
    table(["Policy", "Lost at 7 lives", "CPU seconds"], rows)


if __name__ == "__main__":
    main()
