"""Our Hangman for the HP-41CX, run from the bytes that a real one would be given."""

from collections import Counter
from datetime import datetime, timedelta

import pytest
from hp41_helpers import keyboard
from hypothesis import example, given
from hypothesis import strategies as st

from wordsmoke.hangman import new_game
from wordsmoke.machines.hp41 import Calculator, Program
from wordsmoke.machines.hp41.instructions import NUMBER, TEXT
from wordsmoke.machines.hp41.steps import perform
from wordsmoke.programs import shipped

HANGMAN = Program.from_raw(shipped("hangman.raw"))
MIDNIGHT = datetime(2000, 1, 1)


def started(*before, words=None, now=MIDNIGHT):
    calculator = Calculator(HANGMAN, clock=lambda: now)
    if words is not None:
        calculator.add_text_file("WORDS", words)
    calculator.enter(*before, 'XEQ "HANGMAN"')
    return calculator


def key(calculator, text):
    calculator.enter(f'"{text}"' if text else "", "R/S")
    return calculator.display


def drawn(calculator):
    calculator.enter('XEQ "HANGMAN"', "R/S")
    return bytes(map(int, calculator.registers[: calculator.display.count("_")])).decode()


@given(
    st.text("ABCD-", min_size=1, max_size=8),
    st.lists(st.text("ABCD-WXYZ", min_size=1, max_size=2), min_size=15, max_size=40),
)
@example("AB", list("ZZZZZZZAZZZZZZZAAB"))
def test_it_plays_by_the_engines_rules(secret, guesses):
    calculator, game = started(), new_game(secret, rules="hp41")
    assert key(calculator, secret) == game.display
    for guess in guesses:
        if not game.over:
            game = game.guess(guess)
            assert key(calculator, guess) == game.display


def test_the_tones_for_a_long_word_a_hanging_and_a_win():
    keys = keyboard(HANGMAN.listing())
    steps = ['XEQ "HANGMAN"']
    for text in ("ELEPHANTS", "A", *"ZZZZZZZ", "Z", "A"):
        steps += [f'"{text}"', "R/S"]
    tones = [tone for step in steps for cue in perform(keys, step) for tone in cue.tones]
    assert tones == [0, 1, 0, 7, 5, 8, 7]


def test_run_alone_guesses_the_first_thing_on_the_board_and_then_starts_again():
    calculator = started()
    shown = [key(calculator, text) for text in ("OX", "", "O", "", "X", "")]
    assert shown == ["__  @", "__  @{0}", "O_  @{0}", "O_  @{0}", "OX  @", "ENTER WORD:"]


@pytest.mark.parametrize(("words", "message"), [(None, "NO WORD FILE"), ([], "NO WORDS YET")])
def test_with_nothing_to_draw_from_it_says_so_and_takes_a_word(words, message):
    calculator = started(words=words)
    assert (key(calculator, ""), calculator.error) == (message, None)
    assert key(calculator, "CAT") == "___  @"


@pytest.mark.parametrize("count", [1, 2, 7, 8, 9])
def test_every_record_is_drawn_even_with_the_clock_stopped(count):
    words = list("ABCDEFGHI"[:count])
    calculator = started(words=words)
    assert sorted(Counter(drawn(calculator) for _ in range(10 * count))) == words


def test_the_draw_reaches_across_a_full_file_and_changes_with_the_time():
    words = [f"{n:03}" for n in range(1000)]
    times = [MIDNIGHT + timedelta(seconds=37 * n) for n in range(30)]
    picks = {int(drawn(started(words=words, now=now))) for now in times}
    assert len(picks) > 20 and min(picks) < 200 and max(picks) > 800


@pytest.mark.parametrize(
    "mess", [["SIZE 000"], ['"TEXT"', "ASTO 10"], ["-7E50", "STO 10"], ["SF 09", "SF 21", "SF 02"]]
)
def test_it_copes_with_what_other_programs_leave_behind(mess):
    assert key(started(*mess, words=["CAT"]), "") == "___  @"


def test_it_can_be_keyed_into_a_real_calculator_and_fits():
    keys = set(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ :")
    for line in HANGMAN.lines:
        if line.name == TEXT:
            assert set(line.operand.removeprefix(b"\x7f")) <= keys
        elif line.name == NUMBER:
            assert line.operand[0] != "E"
        elif isinstance(line.operand, int):
            assert line.operand < 100 or 112 <= line.operand <= 116
    assert len(shipped("hangman.raw")) <= (319 - 100) * 7
