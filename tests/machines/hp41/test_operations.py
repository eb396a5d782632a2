"""What each instruction does. The answers were checked against HP's own ROM."""

import decimal

import pytest
from hp41_helpers import numbers, program, run, stack

from wordsmoke.machines.hp41 import Calculator, Unsupported
from wordsmoke.machines.hp41.instructions import ONE_BYTE, TWO_BYTE, XROM, Instruction
from wordsmoke.machines.hp41.operations import link

TEXT_FILE = '"PETS"; 6; CRFLAS; "CAT"; APPREC; "HORSE"; APPREC; "OX"; APPREC; '
DATA_FILE = '"SUMS"; 4; CRFLD; 11; SAVEX; 12; SAVEX; 13; SAVEX; '


def table(text):
    """Lines of `program => answer`. TEXT and DATA at the start stand for making a file."""
    rows = [line.strip().split(" => ") for line in text.strip().split("\n")]
    files = {"TEXT": TEXT_FILE, "DATA": DATA_FILE}
    return [
        pytest.param(files[lines[:4]] + lines[6:] if lines[:4] in files else lines, end, id=lines)
        for lines, end in rows
    ]


# The answer is X, then as many of Y, Z, T and L as matter.
RESULTS = """
5; 9; / => .5555555556 0 0 0 9
1; 7; /; 7; * => 1
2000000000; .5; + => 2000000001
1E-99; 3; / => 0
SF 24; -5E60; 5E60; * => -9.999999999E99
-2.6; INT; LASTX; FRC => -.6 -2
-8; 3; MOD; 8; -3; MOD; 8; 0; MOD => 8 -1 1
1E99; 7; MOD => 6
-3; 3; Y^X; 2; 32; Y^X => 4294967296 -27
80; 15; % => 12 80
80; 100; %CH => 25 80
10; FACT; -9; OCT; 17; DEC => 15 -11 3628800
2; SQRT; 2; LN; 1000; LOG; 1; E^X => 2.718281828 3 .6931471806 1.414213562
1E-20; LN1+X; 1E-20; E^X-1; -2; 10^X => .01 1E-20 1E-20
30; SIN; 270; COS; 45; TAN; -90; TAN => 9.999999999E99 1 0 .5
RAD; 355; SIN; GRAD; 1; ASIN => 100 -.00003014433
.9999999999; ACOS; 1; ATAN => 45 .0008102846845
0; -1; R-P => 1 180 0 0 -1
180; -2; P-R => 2 0
180; D-R; PI; R-D => 180 3.141592654
1.333333333; HMS; 2.45; HR => 2.75 1.2
-1.4656; 1.4359; HMS+ => -.02569999976
1.3012; 1.2156; HMS- => .0815999997
FIX 1; 2.25; RND; SCI 2; 12345; RND => 12300 2.3
12345678901; 0E5 => 100000 1234567890
5; 6; 7; 8; ENTER; 1 => 1 8 7 6
5; 6; 7; 8; CLX; 1 => 1 7 6 5
5; 6; 7; 8; ENTER; SF 01; 1 => 1 8 8 7
5; 6; 7; 8; - => -1 6 5 5 8
5; 6; 7; 8; R^; X<>Y; RDN; X<> Z => 6 7 5 8
5; 6; 7; 0; SF 25; ENTER; /; 1 => 1 0 7 6
4; STO 09; 3; ST* 09; ST- 09; -9.9; RCL IND X => 9
120; PSIZE; 115; STO IND X; 1; RCL IND Y => 115 1
1; 2; Σ+; 3; 6; Σ+; 9; 9; Σ+; 9; 9; Σ-; MEAN => 4 2
ΣREG 50; 1; 2; Σ+; 3; 6; Σ+; SDEV; ΣREG? => 50 2.828427125 1.414213562
1.01003; LBL 01; ISG X; GTO 01 => 13.01003
2; LBL 01; DSE X; GTO 01 => 0
.881936659; DSE X => -93.88193665
SF 00; SF 07; 6; X<>F; 0; X<>F => 6 129
SF 03; RAD; RCLFLAG; CF 03; DEG; STOFLAG; FS? 43; FC? 03; STOP; 1 => 1
SF 03; SF 04; RCLFLAG; CF 03; CF 04; 4.05; STOFLAG; RDN; RDN; 0; X<>F => 16
7; STO 02; 2; 6; X<NN?; 1 => 1
"B"; ASTO 02; 2; 9E99; X>NN?; 1 => 9E99
7; STO 00; 8; STO 01; .001002; REGMOVE; RCL 01; RCL 02 => 8 7
7; STO 00; 8; STO 01; .001; REGSWAP; RCL 00; RCL 01 => 7 8
7; STO 00; STO 01; STO 02; .00202; CLRGX; RCL 00; RCL 01; RCL 02 => 0 7 0
"HI"; ATOX; ALENG; 73; POSA => 0 1 72
"A=-1,234.5E2;"; ANUM => -123450
"A"; 0; XTOA; >"B"; ATOX; ALENG => 1
"AB"; XEQ "ALENG" => 2
2.282000; 2; DATE+; DMY; 1.012000; 1.012001; DDAYS => 366 3.012
10.151582; DOW => 5
DATE; TIME => 15.040506 11.011983
2.292000; SETDATE; -11.3; SETIME; 1; T+X; DATE; TIME => .3 3.012
GETKEY; 3; GETKEYX => 0 0 0 0 3
TEXT; ASROOM; EMROOM; RCLPT => 2.002 116 28
TEXT; 1.002; SEEKPT; "O"; POSFL; "Q"; POSFL => -1 2
TEXT; 1; SEEKPT; 9; DELCHR; ASROOM => 34
TEXT; 2; RESZFL; CLA; FLSIZE; "PETS"; PURFL; EMROOM => 124 2
DATA; 1; SEEKPT; GETX; RCLPT => 2 12
DATA; 1; SEEKPT; 5.006; GETRX; RCL 05; RCL 06 => 13 12
DATA; 3; PSIZE; CLRG; SAVER; 1; STO 00; GETR; RCL 00 => 0
DATA; -2; RESZFL; GETX => 12
"""

ALPHAS = """
"ABCDEFGHIJKLM"; >"NOPQRSTUVWXYZ" => CDEFGHIJKLMNOPQRSTUVWXYZ
"CALCULATE"; ASTO 01; ASHF; ARCL 01 => ATECALCUL
"STOP"; 1; AROT; 33; XTOA => TOPS!
FIX 2; -1234.567; ARCL X => -1,234.57
FIX 0; CF 29; 1234; ARCL X => 1234
CF 28; FIX 1; 1234.5; ARCL X => 1.234,5
FIX 2; .004; ARCL X => 4.00E-3
ENG 1; .0456; ARCL X => 46.E-3
SCI 1; 9.999999999E99; ARCL X => 9.9E99
FIX 6; DATE; ADATE => 11/01/1983
DMY; FIX 3; DATE; ADATE => 01.11.83
"AT"; TIME; ATIME => AT 3:04:05 PM
FIX 2; -9.3; ATIME24 => 21:30
TEXT; 1.002; SEEKPT; "ZZ"; INSCHR; "!"; APPCHR; 1; SEEKPT; GETREC => HOZZRSE!
TEXT; 1; SEEKPT; "DOG"; INSREC; 0; SEEKPT; DELREC; GETREC; ARCLREC => DOGHORSE
TEXT; CLA; 1; EMDIRX; ARCL X => PETS   AS
"""

ERRORS = """
0; 1/X => DATA ERROR
-4; SQRT => DATA ERROR
2; ASIN => DATA ERROR
-2; 1.5; Y^X => DATA ERROR
19; DEC => DATA ERROR
256; XTOA => DATA ERROR
12; FIX IND X => DATA ERROR
MEAN => DATA ERROR
2.291900; DOW => DATA ERROR
2.302000; 1; DATE+ => DATA ERROR Y
1.012000; 2.302000; DDAYS => DATA ERROR X
9.104320; 1; DATE+ => OUT OF RANGE
1E50; X^2 => OUT OF RANGE
1E20; FACT => OUT OF RANGE
1E50; E^X => OUT OF RANGE
"A"; ASTO X; SIN => ALPHA DATA
"A"; ASTO 01; RCL IND 01 => ALPHA DATA
GTO 07 => NONEXISTENT
GTO 07; END; LBL 07 => NONEXISTENT
102; GTO IND X; LBL A => NONEXISTENT
10; PSIZE; STO 10 => NONEXISTENT
CF 31 => NONEXISTENT
ΣREG 95 => NONEXISTENT
400; PSIZE => NO ROOM
RCLPT => FL NOT FOUND
3; CRFLD => NAME ERR
"BIG"; 125; CRFLD => NO ROOM
TEXT; "PETS"; CRFLD => DUP FL
TEXT; GETX => FL TYPE ERR
TEXT; GETREC => END OF FL
TEXT; .003; SEEKPT => END OF REC
TEXT; 1; RESZFL => FL SIZE ERR
TEXT; LBL 01; APPREC; GTO 01 => END OF FL
TEXT; 99; RESZFL; LBL 01; APPCHR; GTO 01 => REC TOO LONG
DATA; GETX; GETX => END OF FL
"""


@pytest.mark.parametrize(("lines", "answer"), table(RESULTS))
def test_the_stack_afterwards(lines, answer):
    calculator, wanted = run(lines), numbers(answer)
    assert (stack(calculator)[: len(wanted)], calculator.error) == (wanted, None)


@pytest.mark.parametrize(("lines", "answer"), table(ALPHAS))
def test_alpha_afterwards(lines, answer):
    assert run(lines).alpha.decode() == answer


@pytest.mark.parametrize(("lines", "message"), table(ERRORS))
def test_an_error_is_shown_and_fails_again_with_nothing_changed(lines, message):
    calculator = run(lines)
    before = stack(calculator)
    calculator.enter("R/S")
    assert (calculator.error, calculator.display, stack(calculator)) == (message, message, before)


def test_flag_25_forgives_one_error():
    calculator = run("SF 25; 0; LN; 4; CHS; LN; 5")
    assert (stack(calculator)[0], calculator.error) == (-4, "DATA ERROR")


@pytest.mark.parametrize(
    ("lines", "display"),
    [
        ("-7654321.98", "-7,654,321.980"),
        ("SCI 9; 9.876543219E-5", " 9.8765432-05"),
        ("ENG 0; 45678", " 50.       03"),
        ('"HELLO"; AVIEW; CLA; 1', "HELLO"),
        ('"HELLO"; AVIEW; CLD', " 0.0000"),
        ('"HELLO"; AVIEW; SF 25; 1/X', " 0.0000"),
        ('"GOOD AFTERNOON"; 1; XTOA; AON', "D AFTERNOON{1}"),
        ("SF 21; 1; VIEW X; 2; VIEW X", " 1.0000"),
    ],
)
def test_the_display_at_a_halt(lines, display):
    assert run(lines).display == display


@pytest.mark.parametrize(("depth", "returns"), [(6, 6), (7, 6)])
def test_six_returns_are_kept(depth, returns):
    calls = "; ".join(f"XEQ {n}; 1; ST+ 00; RTN; LBL {n}" for n in range(depth))
    assert run(calls).registers[0] == returns


def test_a_local_label_is_sought_forward_and_a_global_one_from_the_end():
    assert stack(run("GTO 02; LBL 01; 1; STOP; LBL 02; GTO 01; LBL 01; 2"))[0] == 2
    assert stack(run('XEQ "A"; STOP; LBL "A"; 1; END; LBL "A"; 2'))[0] == 2


def test_a_failed_test_does_not_skip_into_the_next_program():
    assert stack(run("1; X=0?; END; 2"))[0] == 1


def test_after_rtn_it_goes_on_and_after_end_it_starts_again():
    assert stack(run("1; RTN; 2", "R/S", "R/S"))[:3] == [1, 2, 1]


@pytest.mark.parametrize(
    "line", ["XYZALM", "RUNSW", "PRX", "SOLVE", "STO P", "XROM 20,01", "FIX 12"]
)
def test_what_is_out_of_scope_is_named_when_it_is_met(line):
    assert stack(run(f"FS? 55; {line}; 1"))[0] == 1
    with pytest.raises(Unsupported, match=f"line 2: {line} cannot be run"):
        run(f"1; {line}")


def test_m_n_and_o_are_the_end_of_alpha_and_hold_numbers():
    assert run('"HANGMAN"; RCL M; STO N').alpha == b"HANGMANHANGMAN"
    assert run("-.3; STO M").alpha == bytes.fromhex("93000000000999")
    assert stack(run("3; STO O; 0; LBL 01; RCL O; +; DSE O; GTO 01"))[0] == 6
    assert stack(run('"OX"; ASTO X; STO N; 5; STO M; 7; STO IND M; RCL 05; RCL N'))[:2] == [
        b"OX",
        7,
    ]


def test_d_saves_and_restores_every_flag():
    calculator = run("SF 03; RCL d; FIX 0; CF 29; CF 03; RAD; STO d")
    assert calculator.flags == {3, 26, 28, 29, 37, 40}


def test_arot_does_not_look_at_x_when_alpha_is_empty():
    assert (run("1E10; AROT").error, run('"A"; 1E10; AROT').error) == (None, "DATA ERROR")


def test_flag_25_finds_that_there_is_no_printer():
    assert 25 not in run("SF 25; PRX").flags


def test_every_instruction_with_a_byte_code_is_run_or_refused():
    lines = [*map(Instruction, ONE_BYTE | XROM), *(Instruction(name, 1) for name in TWO_BYTE)]
    assert all(callable(link(line)) for line in lines)


def test_the_callers_decimal_context_changes_nothing():
    calculator = Calculator(program("1234.5678; ENTER; *"))
    with decimal.localcontext(prec=2):
        calculator.enter("R/S")
        assert calculator.display == " 1,524,157.653"
