"""Listings as people publish them, and .raw files."""

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from wordsmoke.errors import WordsmokeError
from wordsmoke.machines.hp41 import Program
from wordsmoke.machines.hp41.program import MAX_LINES
from wordsmoke.programs import shipped

SPELLINGS = {
    '>"AB"': ['"|-AB"', '"\\-AB"', '">AB"', '">-AB"', '"->AB"', '"~AB"', '"⊢AB"', '├"AB"', ">“AB”"],
    '"A B;"': ['"A\xa0B;" a "quoted" remark', "'A B;'"],
    '"\\x0D\\x00\\x7E"': ['"\\x0d\\00Σ"', '"{13}{0}~"'],
    "X≠Y?": ["X#Y?", "X # Y?", "X <> Y?", "X!=Y?", "X<>Y?", "X NE Y?", "x#y?"],
    "X≠0?": ["X<>0?", "X#0? # remark"],
    "X<=Y?": ["X≤Y?"],
    "X<>Y": ["X<>Y  swap", "X <> Y"],
    "X<> 05": ["X<>05", "X<> 5"],
    "ENTER^": ["ENTER", "ENTER↑"],
    "R^": ["RUP"],
    "Y^X": ["Y**X"],
    "P-R": ["P->R"],
    "LASTX": ["LAST X"],
    "GTO 01": ["GOTO 1", "GTO01"],
    "ST+ 10": ["ST+10", "STO+ 10", "STO + 10", "ST+\xa010\xa0\xa0 one more"],
    "ST* IND X": ["ST* IND ST X", "sto* ind x"],
    "STO X": ["STO ST X", "STO X a remark"],
    "SF 09": ["SF09", "SF 9;remark"],
    "Σ+": ["S+", "SIGMA+"],
    "ΣREG 20": ["sREG 20", "SIGREG 20"],
    "CLΣ": ["CLS"],
    "LBL a": ["*LBL a", "♦LBL a"],
    "ALENG": ["XROM 25,01", "ALENG    * a remark"],
    'XEQ "SUB"': ['XROM "SUB"'],
    "1E2": ["1 E2", "1 ᴇ2 # a hundred", "1e2", "1E+2"],
    "E": ["E ; one"],
    "2.1": ["2,1"],
    "-1234567.5": ["−1,234,567.5", "-1.234.567,5"],
    "*": ["*    times", "×", "X"],
    "X<Y?": ["X < Y?", "x < y ? ; which", "X <Y?   the less"],
    "X^2": ["X ^ 2", "X ** 2 # square"],
    "%CH": ["% CH"],
    "1/X": ["1 / X"],
    "10^X": ["10 ^ X"],
    "E^X-1": ["E ^ X - 1"],
    "LN1+X": ["LN 1+X"],
    "HMS+": ["HMS +"],
    "X<>F": ["X<> F", "X <> F"],
    "X<> Y": ["X<> Y"],
    "FS?C 01": ["FS? C 01"],
    "1E-2": ["1 ᴇ-2", "1 E -2", "1 E - 2", "1 EEX -2"],
    "GTO IND X": ['GTO IND "X"'],
    'LBL "TWO"': ["LBL^T TWO", "LBL ᵀTWO  the entry"],
    '"A B"': ["^TA B", "ᵀA B ; text"],
    "7DSP2": ["XROM 30,14", "7DSP2"],
}


def read(text):
    return [str(line) for line in Program.from_listing(text).lines[:-1]]


@pytest.mark.parametrize(
    ("written", "meant"), [(each, meant) for meant, ways in SPELLINGS.items() for each in ways]
)
def test_spellings_with_and_without_line_numbers(written, meant):
    assert read(f"CLA\n{written}") == read(f"01 CLA\n  002\t{written}") == ["CLA", meant]
    assert not Program.from_listing(written).warnings


@pytest.mark.parametrize(
    ("written", "taken", "other"),
    [
        ("HMS + the offset", "HMS+", "if it is HMS and a comment"),
        ("GETKEY X", "GETKEYX", "if it is GETKEY and a comment"),
        ("X >= Y?", "*", "as * and a comment"),
        ("X squared", "*", "as * and a comment"),
        ("1      E3", "1", "as 1 and a comment"),
        ("SIN h", "SIN", "as SIN and a comment"),
    ],
)
def test_a_line_that_could_be_read_two_ways_gets_a_warning(written, taken, other):
    program = Program.from_listing(f"CLA\n{written}")
    assert str(program.lines[1]) == taken
    assert "line 2" in program.warnings[0] and other in program.warnings[0]


def test_plug_in_functions_load_with_one_warning_but_have_no_bytes():
    program = Program.from_listing("01 CLA\n02 AVEIW\n03 RAN#  (from a module)\n04 AVEIW")
    (warning,) = program.warnings
    assert warning.count("AVEIW (nearest: AVIEW)") == warning.count("RAN#") == 1
    assert Program.from_listing(program.listing()) == program
    with pytest.raises(WordsmokeError, match=r"line 2: AVEIW cannot go in a \.raw file"):
        program.raw()


def test_a_starred_label_is_not_a_multiplication():
    assert read('001*LBL "A"\n002 *LBL 01\n009 *\n009 E2') == ['LBL "A"', "LBL 01", "*", "E2"]


def test_a_number_with_a_comment_is_not_a_line_number():
    assert read("CLA\n10   + a bit\n2 E3\nSIN") == ["CLA", "10", "2E3", "SIN"]


def test_a_listing_is_found_in_the_page_around_it():
    page = """Doubling
    Enter a number and run it.
    01 = the answer

    LINE  KEYS   REMARKS
    01 2         the factor, which
                 you may change
    02 *
    STO 01
    03 END
    1. Create a file.
    2. Add this:
    07 BEEP
    """
    assert read(page) == ["2", "*", "STO 01"]
    assert "8 lines for prose" in Program.from_listing(page).warnings[0]


def test_a_listing_in_columns_is_read_down_them():
    assert read('01 LBL "A"   03 X^2\n02 PI        04 END') == ['LBL "A"', "PI", "X^2"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("; about\n01 CLA\n02 RLC 01", r'line 3 \(numbered 02\): .*"RLC"; the nearest is RCL'),
        ("01 RCLL 01\n02 CLA\n03 CLA", "line 1: unknown"),
        ("CAT\nDOG", "line 1: unknown"),
        ("AREA OF A CIRCLE\nX^2", "line 1: unknown"),
        ("01 CLA\nSTOO 01\n02 CLA", 'line 2: unknown instruction "STOO"; the nearest is STO'),
        ("01 2\n02 END\n03 FOO 1\n04 CLA", "unknown"),
        ("STO", "STO needs an operand"),
        ("RCL 115", "RCL needs an operand"),
        ('"OPEN', "no closing quote"),
        ('"SIXTEEN LETTERS!"', "holds 15 characters"),
        ("1.2.3", "not a number"),
        ("CLA\n2 CHS", "more than one instruction"),
        ("; nothing", "no instructions"),
        pytest.param("CLA\n" * (MAX_LINES + 1), "limit of 20,000 lines", id="too long"),
    ],
)
def test_a_faulty_listing_is_explained(text, message):
    with pytest.raises(WordsmokeError, match=message):
        Program.from_listing(text)


def test_a_line_that_may_not_do_what_its_author_meant_gets_a_warning():
    append, digits = Program.from_listing('"!"  append a bang\n3.14159265359').warnings
    assert 'write >"!"' in append and "as 3.141592653" in digits


def test_each_form_of_byte_code():
    listing = """LBL "AB"\n-1.5E-3\n2\nLBL 14\nLBL 15\nRCL 15\nRCL 16\nSTO IND T\nGTO 14\nGTO J
    XEQ 01\nXEQ IND 02\nGTO "AB"\n>"C"\nATOX\nDATE\nFS?C 05\nX<> L\nSIN"""
    raw = bytes.fromhex(
        "c000f3004142 1c111a151b1c13 0012 0f cf0f 2f 9010 91f0 bf00 d0006f"
        "e00001 ae82 1df24142 f27f43 a647 a68c aa05 ce74 59 c0000d"
    )
    assert Program.from_listing(listing).raw() == raw
    assert Program.from_raw(raw) == Program.from_listing(listing)


def test_a_checksum_and_padding_are_checked_and_dropped():
    raw = shipped("hangman.raw")
    assert Program.from_raw((raw + bytes([sum(raw) % 256])).ljust(512, b"\0")).raw() == raw
    with pytest.raises(WordsmokeError, match="checksum"):
        Program.from_raw(raw + bytes([(sum(raw) + 1) % 256]))


def test_no_truncation_goes_unremarked():
    raw = shipped("hangman.raw")
    for length in range(1, len(raw), 3):
        try:
            remark = Program.from_raw(raw[:length]).warnings[0]
        except WordsmokeError as error:
            remark = str(error)
        assert "truncated" in remark


@pytest.mark.parametrize("data", [b"\x1d\xf0", b"\x1e\xff" + b"A" * 15, b"\x1dA", b"\xaf\x01"])
def test_bytes_that_are_no_instruction_are_located(data):
    with pytest.raises(WordsmokeError, match="at byte 1 is no instruction"):
        Program.from_raw(b"\x87" + data)


def test_a_lone_minus_key_is_not_listed_as_a_subtraction():
    assert Program.from_raw(b"\x1c").listing() == "01 -0\n02 END\n"


@given(st.binary(max_size=12))
def test_whatever_bytes_load_can_be_listed_and_read_back(data):
    try:
        first = Program.from_raw(data + b"\xc0\0\x0d")
    except WordsmokeError:
        reject()
    assert Program.from_listing(first.listing()) == Program.from_raw(first.raw()) == first


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["a.41", "a.raw"])
def test_a_listing_is_known_however_it_was_saved(tmp_path, name, encoding):
    (tmp_path / name).write_bytes('01\xa0LBL "A"\r\n02 PI\r\n'.encode(encoding))
    assert Program.read(tmp_path / name) == Program.from_listing('LBL "A"\nPI')
