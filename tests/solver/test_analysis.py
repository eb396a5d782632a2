import signal
import subprocess
import sys

import pytest
from solver_helpers import RHYMES, fewest_lost, listing, lost_after, random_words

from wordsmoke import WordsmokeError
from wordsmoke.solver import analyze, proof
from wordsmoke.solver.analysis import Study
from wordsmoke.solver.lexicon import Group, Lexicon

WORDS = tuple(random_words(5, 60, "ABCDEFGHI"))


def test_the_optimum_is_proven_only_on_request():
    words = listing(" ".join(WORDS))
    found, exact = analyze(words, lives=3), analyze(words, lives=3, exact=True)
    assert (found.proven, exact.proven) == (False, True)
    assert exact.greedy_lost > exact.lost == fewest_lost(WORDS, 3)
    assert lost_after(exact.lengths[0].opening, WORDS, 3) == exact.lost


def test_several_processes_prove_the_same_as_brute_force():
    found = dict(proof._in_parallel(Group(list(WORDS)), list("ABCD"), 3, len(WORDS)))
    assert found == {letter: lost_after(letter, WORDS, 3) for letter in "ABCD"}


def test_lengths_count_letters_and_the_hardest_word_comes_first():
    analysis = analyze(listing(RHYMES.replace(" ", ",") + ",ox,a-b,Bill"), lives=2)
    assert [(row.length, row.words, row.proven) for row in analysis.lengths] == [
        (2, 2, True),
        (4, 16, False),
    ]
    assert analysis.hardest[0] == ("PILL", 7)


def test_a_length_that_no_word_has_is_named():
    with pytest.raises(WordsmokeError, match="no words of 9 letters"):
        analyze(listing(RHYMES), length=9)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot mask a signal")
def test_ctrl_c_spares_a_worker_that_is_still_starting_and_then_arrives():
    child = [sys.executable, "-c", "import signal; signal.raise_signal(signal.SIGINT)"]
    statuses, before = [], signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt), proof._ctrl_c_held():
        signal.raise_signal(signal.SIGINT)
        statuses.append(subprocess.run(child, check=False).returncode)
    signal.signal(signal.SIGINT, before)
    assert statuses == [0]


def test_the_greedy_player_is_beaten_before_the_long_search_begins():
    study = Study(Lexicon(listing(" ".join(WORDS))), 3, None)
    next(task for task, _ in study.improve(exact=False) if "letter" in task)
    assert study.analysis().lost < study.analysis().greedy_lost
