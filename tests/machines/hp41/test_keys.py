"""Keys, pressed one by one. The displays are those of HP's ROM, but for the free registers."""

import re

import pytest
from hp41_helpers import keyboard, program

from wordsmoke.errors import WordsmokeError
from wordsmoke.machines.hp41 import Calculator, keys
from wordsmoke.machines.hp41.steps import perform

NAMED = {name: [code] for code, name in keys.SWITCHES.items()}
NAMED |= {key.shifted: [keys.SHIFT, code] for code, key in keys.KEYS.items()}
NAMED |= {key.plain: [code] for code, key in keys.KEYS.items()}
NAMED |= {"ENTER": [41], "R/S": [84], "APPEND": [31, 32]}


def codes(words):
    """Keys by their legends. Letters are in single quotes, or in double to add ALPHA each side."""
    for word in words.split():
        if word[0] in "'\"":
            letters = [code for c in word[1:-1] for code in keys.typed(alpha=True)[c]]
            yield from letters if word[0] == "'" else [keys.ALPHA, *letters, keys.ALPHA]
        else:
            yield from NAMED.get(word) or [code for c in word for code in NAMED[c]]


def pressed(words, lines=None):
    calculator = Calculator(program(lines) if lines else None)
    calculator.enter(*(f"KEY {code}" for code in codes(words)))
    return calculator


@pytest.mark.parametrize(
    ("words", "display"),
    [
        ("12345 CHS", "-12,345_"),
        ("12345678901 .", " 1,234,567,890."),
        ("1.234567891 EEX 1 CHS", " 1.2345678-1_"),
        ("123456789 EEX", " 123,456,789_"),
        ("0.00 EEX", " 1.        _"),
        ("0 CHS 5", " 05_"),
        (".5 CHS BACK", " ._"),
        ("99 EEX 99", " 9.9999    99"),
        (".01 EEX 99 CHS", " 0.0000"),
        ("5 ENTER 7 BACK 3 +", " 8.0000"),
        ("2 USER 5 SHIFT SHIFT 6", " 256_"),
        ("CF 28 1234.5", " 1.234,5_"),
        ("1 ENTER 2 ENTER STO BACK 5 + +", " 8.0000"),
        ("STO + SHIFT .", "ST+ IND ST _"),
        ("7 STO LN CLX RCL 05", " 7.0000"),
        ("RCL 1 BACK", "RCL __"),
        ("FIX X<>Y", " 0.000000"),
        ("GTO . EEX 0", "GTO .10__"),
        ("XEQ ALPHA 'A,BCDEFGH'", "XEQ ABCDEFG_"),
        ('XEQ "SIZE" 02', "SIZE 02_"),
        ('XEQ "FS?C" 01', "NO"),
        ('XEQ "NO"', "NONEXISTENT"),
        ("ALPHA 'A' BACK", "_"),
        ("\"AB\" ALPHA APPEND '1'", "AB1_"),
        ("ALPHA 'N=' SHIFT RCL . 6", "N=0.0000_"),
        ('ASN "SIN" SHIFT', "ASN SIN -_"),
        ('ASN "SIN" Σ- USER 30 Σ-', " 0.5000"),
        ('ASN "STO" Σ+ USER Σ+', "STO __"),
        ('ASN "SIN" 1 USER ASN ALPHA ALPHA 1 1', " 1_"),
        ('"COS" 11 XEQ "PASN" USER 60 Σ+', " 0.5000"),
        ("5 ON", ""),
        ("5 ON 7 ON", " 5.0000"),
        ("PRGM", "00 REG 219"),
        ("PRGM 1234 EEX 5 CHS", "01 1234 E-5_"),
        ("PRGM + ALPHA APPEND 'AB' BACK", "02{96}{127}A_"),
        ('PRGM LBL "A" LBL "K"', "02 LBL{96}K"),
        ("PRGM XEQ ALPHA 'PROMPT'", "XEQ PROMPT_"),
        ("2 ENTER GTO . . 1 + +", " 5.0000"),
        ("PRGM + - SST", " .END. REG 219"),
        ("PRGM + - SST SST", "01 +"),
        ("PRGM + - BST * SST", "03 -"),
        ("PRGM + - * BST BACK SST", "02 *"),
        ('PRGM + - * / GTO . 002 XEQ "DEL" 002 SST', "02 /"),
        ('PRGM LBL "AA" + GTO . . - GTO . "AA" GTO . 009', "03 END"),
        ('PRGM LBL "AA" GTO . . LBL "BB" XEQ "CLP" "AA" SST', "01 LBL{96}BB"),
        ('PRGM LBL "AA" 7 PRGM ASN "AA" Σ+ XEQ "CLP" "AA" USER Σ+', " 1.0000"),
        ('PRGM LBL "SIN" 7 PRGM XEQ "SIN"', " 7.0000"),
        ('PRGM LBL "F" 2 RTN LBL "a" 3 PRGM USER X<>Y Σ- +', " 5.0000"),
        ('PRGM LBL "AA" 0 / 5 PRGM XEQ "AA" PRGM', "03 /"),
    ],
)
def test_what_the_display_shows(words, display):
    assert pressed(words).display == display


def test_a_letter_finds_a_label_of_either_kind():
    assert pressed('XEQ "B"', 'LBL "B"; 4').display == " 4.0000"
    calculator = Calculator(program("STOP; LBL B; 4"))
    calculator.enter('XEQ "B"')
    assert calculator.display == " 4.0000"


def test_what_was_keyed_in_is_a_program():
    keyed = pressed('PRGM LBL "SQ" 1.5 CHS STO + 07 "HI" GTO . .')
    assert keyed.program == program('LBL "SQ"; -1.5; ST+ 07; "HI"')


def test_catalog_1_can_be_stopped_stepped_through_and_left_at_a_label():
    board = keyboard('LBL "AA"; 1; ENTER; END; LBL "BB"; 2')
    shown = [board.shown() for _ in perform(board, "CAT 1")]
    assert shown == [b"LBL`AA", b"END       11", b"LBL`BB", b".END. REG 217"]
    next(perform(board, "CAT 1"))
    for code in codes("R/S SST SST BACK PRGM"):
        list(board.press(code))
    assert board.shown() == b"01 LBL`BB"


@pytest.mark.parametrize(
    ("lines", "words", "display", "flags"),
    [
        ("7; PSE; +", "R/S 12", " 19.0000", {22}),
        ("7; PSE; +", "R/S 1 ENTER", " 1.0000", {22}),
        ("7; PSE; +", "R/S R/S", " 7.0000", set()),
        ("AON; PSE; AOFF; ATOX", "R/S 'Q'", " 81.0000", {23}),
        ("GETKEY", "R/S SHIFT", " 31.0000", set()),
        ("9; GETKEYX; +", "R/S 1", " 121.0000", set()),
    ],
)
def test_keys_while_a_program_listens(lines, words, display, flags):
    calculator = Calculator(program(lines))
    calculator.enter("KEY " + " ".join(map(str, codes(words))))
    assert (calculator.display, calculator.flags & {22, 23}) == (display, flags)


def test_a_key_stops_a_run_and_does_nothing_else():
    board = keyboard("LBL 01; GTO 01")
    next(board.press(keys.RUN))
    assert board.flying and "PRGM" in board.annunciators()
    assert list(board.press(72)) == []
    assert (board.busy, board.shown()) == (False, b" 0.0000")


def test_a_key_pressed_over_a_last_tune_is_not_lost():
    board = keyboard("TONE 1; TONE 0")
    next(board.press(keys.RUN))
    list(board.press(72))
    assert board.shown() == b" 1_"


def test_the_24th_character_sounds_a_tone():
    board = keyboard()
    tones = [cue.tones for code in codes(f"ALPHA '{'A' * 24}'") for cue in board.press(code)]
    assert tones == [(7,)]


@pytest.mark.parametrize("step", ["KEY", "KEY 45", "KEY R/S", "KEY 11 0"])
def test_a_key_that_there_is_not_is_refused(step):
    with pytest.raises(WordsmokeError, match=re.escape("such as 84 for R/S")):
        Calculator().enter(step)
