import msgspec
import pytest
from whitespace_samples import assemble

from wordsmoke.machines import slices
from wordsmoke.machines.slices import Snapshot, run_slice

ECHO = {
    "brainfuck": ",[.,]",
    "whitespace": assemble(
        "label; push 0; getc; push 0; load; call 1; jump; label 1; putc; return"
    ),
}


def run_on(source, language, snapshot, typed=""):
    """As a page does: until it stops running, with the snapshot sent there and back each time."""
    output = ""
    while True:
        result = run_slice(source, language, snapshot, typed)
        output, typed = output + result.output, ""
        if result.status != "running":
            return output, result, snapshot
        snapshot = msgspec.json.decode(msgspec.json.encode(snapshot), type=Snapshot)


@pytest.mark.parametrize("language", ECHO)
def test_a_program_goes_on_where_it_stopped_even_inside_a_character(language, monkeypatch):
    monkeypatch.setitem(slices.SLICE_STEPS, language, 2)
    snapshot = Snapshot()
    for typed in ("", "é€😀\n", "b"):
        output, result, snapshot = run_on(ECHO[language], language, snapshot, typed)
        assert (output, result.status) == (typed, "waiting")


def test_the_end_of_input_is_as_each_language_has_it():
    assert run_slice(ECHO["brainfuck"], "brainfuck", Snapshot(input_ended=True), "a")[:2] == (
        "a",
        "ended",
    )
    result = run_slice(ECHO["whitespace"], "whitespace", Snapshot(input_ended=True), "a")
    assert result.output == "a"
    assert result.fault.endswith("the input has ended")


def test_a_number_waits_for_its_whole_line():
    source, snapshot = assemble("push 0; getn; push 0; load; putn; end"), Snapshot()
    assert run_slice(source, "whitespace", snapshot, "4").status == "waiting"
    assert run_slice(source, "whitespace", snapshot, "2\n")[:2] == ("42", "ended")


@pytest.mark.parametrize(
    ("language", "text", "fault"),
    [
        ("brainfuck", "+[]", "the limit of 3,000 steps"),
        ("brainfuck", "+[.]", "the limit of 100 bytes of output"),
        ("brainfuck", "+[>+]", "its tape of 50 cells"),
        ("whitespace", "label; jump", "the limit of 3,000 steps"),
        ("whitespace", "label; push 65; putc; jump", "the limit of 100 bytes of output"),
        ("whitespace", "label; push 1; jump", "the limit of 50 cells"),
        ("whitespace", "label; call", "the limit of 50 cells"),
        (
            "whitespace",
            "push 0; label; dup; dup; store; push 1; add; jump",
            "the limit of 50 cells",
        ),
        ("whitespace", "push 3; label; dup; mul; jump", "the limit of 63 bits"),
        ("whitespace", f"push {2**63}; end", "the limit of 63 bits"),
    ],
)
def test_a_runaway_meets_a_limit(language, text, fault, monkeypatch):
    monkeypatch.setitem(slices.SLICE_STEPS, language, 1000)
    for name, limit in {"MAX_SLICES": 3, "MAX_OUTPUT": 100, "MAX_CELLS": 50}.items():
        monkeypatch.setattr(slices, name, limit)
    source = assemble(text) if language == "whitespace" else text
    output, result, _ = run_on(source, language, Snapshot())
    assert fault in result.fault
    assert len(output) <= 100


@pytest.mark.parametrize("language", ECHO)
def test_another_programs_state_is_refused(language):
    assert "another program" in run_slice(ECHO[language], language, Snapshot(next=99)).fault
