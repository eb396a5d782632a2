from itertools import product
from random import Random

import pytest
from whitespace_samples import assemble, outcome, random_case

from wordsmoke.machines import whitespace
from wordsmoke.machines.whitespace import codegen, fast, language, limits, reference, stack, words

both = pytest.mark.parametrize("engine", ["fast", "reference"])
SPACE = "push 32; putc"
ECHO_NUMBER = assemble("push 0; getn; push 0; load; putn; end")


@both
@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("push -9; push 4; div; putn; push -9; push 4; mod; putn; end", "-33"),
        ("push 9; push -4; div; putn; push 9; push -4; mod; putn; end", "-3-3"),
        ("push 4; push 5; push 6; copy 2; putn; copy 0; putn; end", "46"),
        ("push 4; push 5; push 6; slide 1; swap; putn; putn; end", "46"),
        ("push 4; push 5; slide 50; dup; putn; slide -2; putn; end", "55"),
        ("jump 001; label 1; push 1; putn; label 001; push 2; putn; end", "2"),
        ("call; end; label; push 1; putn; return; label; push 2; putn; return", "1"),
        ("raw SSTL; putn; end", "0"),
        ("push 700; load; putn; end", "0"),
        ("push 955; putc; push 128512; putc; end", "λ😀"),
        ("push 3; jn 101; push 3; putn; end; raw TLL", "3"),
        ("jump 1; raw SSL; label 1; push 8; putn; end", "8"),
    ],
)
def test_the_rules_of_wspace(engine, text, written):
    assert outcome(assemble(text), engine=engine) == (written.encode(), None)


@both
@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("push 1; add", "the stack has too few values"),
        ("push 1; copy 1", "the stack has no such value to copy"),
        ("push 1; copy -1", "the stack has no such value to copy"),
        ("push 1; push 0; mod", "division by zero"),
        ("push -1; load", "a heap address must be from 0 to 17,825,791"),
        (f"push {limits.HEAP_CELLS}; push 1; store", "a heap address must be"),
        ("push 55296; putc", "not a Unicode character"),
        ("push 0; getc", "the input has ended"),
        ("push 0; getn", "the input has ended"),
        ("return", "return without a call"),
        ("push 0; jz 01", 'there is no label "_01"'),
        ("push 1", "ran past its last instruction"),
        ("raw SSL", "the number after push has no sign"),
        ("raw SSST", "the program stops in the middle of an instruction"),
        ("jump 1; raw TLL; label 1", "no instruction begins with tab, line feed, line feed"),
        ("push 3; label; dup; mul; jump", "a number outgrew the limit of 1,048,576 bits"),
    ],
)
def test_a_fault_is_named_and_earlier_output_kept(engine, text, fault):
    written, message = outcome(assemble(f"push 7; putn; {text}"), engine=engine)
    assert written == b"7"
    assert fault in message


@both
def test_a_fault_gives_line_and_column(engine):
    source = "é" + assemble("push 1") + "oops" + assemble("raw TLL")
    assert outcome(source, engine=engine)[1].startswith("line 2, column 5: no instruction")


@both
@pytest.mark.parametrize("read", ["getc", "getn"])
@pytest.mark.parametrize(("eof", "written"), [(0, b"0"), (-1, b"-1"), ("unchanged", b"5")])
def test_the_end_of_input_can_be_a_value(engine, read, eof, written):
    source = assemble(f"push 0; push 5; store; push 0; {read}; push 0; load; putn; end")
    assert outcome(source, eof=eof, engine=engine) == (written, None)


def test_code_that_seldom_runs_is_not_compiled(compiled):
    source = assemble("push 0; label; " + "push 1; add; " * 10_000 + "putn; end")
    assert outcome(source) == (b"10000", None)
    assert len(compiled) == fast._FREE_PIECES + 1  # and the interpreter


@both
def test_strict_refuses_only_cells_never_set(engine):
    source = assemble("push 5; push 0; store; push 5; load; putn; push 4; load; end")
    written, fault = outcome(source, strict=True, engine=engine)
    assert written == b"0"
    assert fault.endswith("heap cell 4 was read before it was set")


@pytest.mark.parametrize(
    ("line", "number"),
    [("\t41 \r\n", 41), ("- 3\n", -3), ("((-0Xff))", -255), ("0o10\n", 8), ("007\n", 7)]
    + [(line, None) for line in ["+1", "(1", "1 2", "1.0", "--1", "٣", " \n", "0x"]],
)
def test_numbers_are_read_as_haskell_reads_them(line, number):
    written, fault = outcome(ECHO_NUMBER, line.encode())
    assert fault.endswith("is not a number") if number is None else int(written) == number


def test_a_number_of_twenty_thousand_digits_is_read_and_written():
    digits = b"-" + b"1000000007" * 2000
    assert outcome(ECHO_NUMBER, digits) == (digits, None)


@both
def test_characters_and_numbers_share_the_input(engine):
    show = f"push 0; load; putn; {SPACE}"
    source = assemble("; ".join(f"push 0; {read}; {show}" for read in ["getc", "getn", "getc"] * 2))
    written, fault = outcome(source, "a12\néb3\n".encode() + b"\xc3(", engine=engine)
    assert written == b"97 12 233 98 3 "
    assert fault.endswith("the input is not UTF-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_line_ends_and_a_byte_order_mark_are_harmless(encoding):
    assert outcome(ECHO_NUMBER.replace("\n", "\r\n").encode(encoding), b"5") == (b"5", None)


@pytest.mark.parametrize("name", ["add", "sub", "mul", "div", "mod"])
def test_arithmetic_is_exact_on_both_sides_of_a_word(name):
    sizes = [1, 3, 2**30, 2**31 + 1, 2**60, 2**61 - 1, 2**61, 2**61 + 1, 2**63, 2**64 + 5]
    pairs = list(product([*sizes, *(-size for size in sizes)], repeat=2))
    source = assemble(
        f"label; push 0; getn; push 1; getn; push 0; load; push 1; load;{name}; putn; {SPACE}; jump"
    )
    written, _ = outcome(source, "".join(f"{a}\n{b}\n" for a, b in pairs).encode())
    exact = [
        {"add": a + b, "sub": a - b, "mul": a * b, "div": a // b, "mod": a % b} for a, b in pairs
    ]
    assert list(map(int, written.split())) == [results[name] for results in exact]


def test_large_numbers_on_the_stack_and_heap_outlive_collections(monkeypatch):
    monkeypatch.setattr(limits, "_LEAST_ALLOWANCE", 0)
    big = 10**30
    churn = f"push 200; label; push {big}; dup; mul; drop; push 1; sub; dup; jz 1; jump; label 1"
    source = assemble(
        f"push 5; push {big}; push 1; add; store; push {big}; push -2; mul; {churn}; drop; putn;"
        "push 5; load; putn; end"
    )
    for strict in (False, True):
        assert outcome(source, strict=strict) == (f"{-2 * big}{big + 1}".encode(), None)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("label; push 1; jump", "the stack outgrew the limit of 4,194,304 values"),
        ("label; call", "calls are nested past the limit of 4,194,304"),
        ("push 0; label; dup; dup; store; push 4096; add; jump", "a heap address must be"),
    ],
)
def test_a_runaway_program_meets_a_limit(text, fault):
    assert fault in outcome(assemble(text))[1]


@both
def test_the_stack_holds_exactly_its_limit(engine, monkeypatch):
    for module in (stack, reference):
        monkeypatch.setattr(module, "MAX_STACK", 10)
    written, fault = outcome(assemble("label; push 7; putn; push 1; jump"), engine=engine)
    assert written == b"7" * 10
    assert "the stack outgrew" in fault


@both
def test_hoarding_large_numbers_meets_a_limit(engine, monkeypatch):
    monkeypatch.setattr(limits, "MAX_NUMBERS_BYTES", 2**22)
    source = assemble(f"push {2**14000}; label; dup; push 1; add; jump")
    assert (
        outcome(source, engine=engine)[1]
        == "the program's numbers outgrew the limit of 4 MB in all"
    )


def test_a_large_number_stored_many_times_is_kept_once():
    table, number = words.Words(lambda: None), 10**30
    assert table.word(number) == table.word(number) != table.word(number + 1)


def test_too_many_instructions_are_refused(monkeypatch):
    monkeypatch.setattr(language, "MAX_INSTRUCTIONS", 2)
    assert outcome(assemble("push 1; end")) == (b"", None)
    assert "over the limit of 2 instructions" in outcome(assemble("push 1; dup; end"))[1]


@both
@pytest.mark.parametrize("text", ["label; jump", "label; call 1; jump; label 1; return"])
def test_an_endless_loop_stops_at_the_timeout(engine, text):
    assert "time limit" in outcome(assemble(text), timeout=0.05, engine=engine)[1]


def test_a_program_is_listed_as_assembly():
    assert whitespace.disassemble(assemble("label 01; push -5; dup; jn; end; raw LL")) == (
        "_01:\n    push -5\n    dup\n    jn _\n    end\n"
        "    ; unreadable: the program stops in the middle of an instruction\n"
    )


@pytest.mark.parametrize("piece_length", [codegen.PIECE_LENGTH, 25])
def test_the_engines_agree_on_random_programs(piece_length, monkeypatch):
    monkeypatch.setattr(limits, "_LEAST_ALLOWANCE", 0)
    monkeypatch.setattr(codegen, "PIECE_LENGTH", piece_length)
    monkeypatch.setattr(fast, "_FREE_PIECES", 1)
    monkeypatch.setattr(fast, "_STEPS_BEFORE_COMPILING", 30)
    for seed in range(80):
        source, given, options = random_case(Random(f"{piece_length}{seed}"))
        expected = outcome(source, given, engine="reference", **options)
        assert outcome(source, given, **options) == expected, whitespace.disassemble(source)
