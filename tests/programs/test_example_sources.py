import subprocess
import sys

from compiled import (
    everywhere,
    short_searches,  # noqa: F401
)

from wordsmoke.programs import shipped
from wordsmoke.scores import score


def source(name):
    return shipped(name).decode()


def test_the_scorer_scores_as_the_column_does():
    lines = ["DRAGON", "wizard", "R2-D2, OK", "[`{@", "abcdefghijklmnopqrstuvwxyz", "Z" * 30 + "K"]
    output = everywhere(source("scrabble.py"), "\r\n".join([*lines, "", ""]).encode(), "fast")
    scores = [int(row.split()[-1]) for row in output.decode().splitlines()[:-1]]
    assert scores == [8, 19, 9, 0, score(lines[4]).total, 305]


def test_the_prime_scorer_multiplies_as_the_column_does():
    output = everywhere(source("prime_score.py"), b"DOG\nc-a-b\nwizardry\n\n", "fast").decode()
    scores = [row.partition("The score is ")[2] for row in output.splitlines()[:-1]]
    assert scores == ["5593", "30", "over 2147483647"]


def test_the_sieve_finds_the_primes_below_255():
    primes = [n for n in range(2, 255) if all(n % factor for factor in range(2, n))]
    assert list(map(int, everywhere(source("primes.py"), engine="fast").split())) == primes


def test_a_source_that_is_written_out_runs_under_python(cli, tmp_path):
    cli("programs", cwd=tmp_path)
    command = [sys.executable, "hangman.py"]
    done = subprocess.run(command, cwd=tmp_path, input=b"a\na", capture_output=True, check=True)
    assert done.stdout.endswith(b"You win!\n")
