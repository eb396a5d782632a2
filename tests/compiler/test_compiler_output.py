"""The forms that a program can be written in."""

import re

from compiled import HEADER, on_32_bits, on_whitespace

from wordsmoke.compiler import compile_program
from wordsmoke.machines.whitespace import disassemble
from wordsmoke.machines.whitespace.language import parse

SOURCE = HEADER + "for n in range(3):\n    write('Hi ')\n    write_number(n)\n"


def test_the_polyglot_is_its_two_halves_and_nothing_else():
    woven = compile_program(SOURCE)
    assert re.sub(r"\s", "", woven) == compile_program(SOURCE, to="brainfuck")
    assert re.sub(r"\S", "", woven) == compile_program(SOURCE, to="whitespace")


def test_packed_text_is_shorter_but_needs_large_numbers():
    source = f"print({'The quick brown fox jumps over a lazy dog'!r})"
    portable = compile_program(source, to="whitespace")
    packed = compile_program(source, to="whitespace", pack_text=True)
    assert len(packed) < len(portable)
    assert on_32_bits(portable) == (on_whitespace(packed), False)
    assert max(each.number for each in parse(packed).instructions) > 2**64


def test_a_value_that_fits_a_byte_gets_one_cell_and_no_check():
    source = HEADER + "n = 0\nwhile n < 255 and read():\n    n += 1\nwrite(n)"
    assert len(compile_program(source, to="brainfuck")) < 200


def listed(to):
    rows = compile_program(SOURCE, to=to, annotate=True).splitlines()
    return [row.strip() for row in rows if not row.startswith("#")]


def test_the_listings_show_the_very_programs():
    assert "".join(listed("brainfuck")) == compile_program(SOURCE, to="brainfuck")
    assembly = disassemble(compile_program(SOURCE, to="whitespace"))
    names = [row.split()[0] for row in listed("whitespace")]
    assert len(names) == len(assembly.splitlines())
    assert names.count("putn") == assembly.count("putn") == 1


def test_code_stands_under_its_source_line():
    brainfuck, whitespace = compile_program(SOURCE, annotate=True).split("# Whitespace")
    greeting = re.findall(r"# 3: write\('Hi '\)\n([^#]*)", brainfuck)
    assert "".join(greeting).count(".") == 3
    assert "# 4: write_number(n)\n    push 0\n    load\n    putn\n" in whitespace


def test_a_function_called_often_is_shared_in_whitespace():
    function = "def f(c):\n    if c > 64:\n        write('a long piece of text')\n    write(c)\n"
    once, often = (
        len(compile_program(HEADER + function + "f(read())\n" * times, to="whitespace"))
        for times in (1, 20)
    )
    assert often < 2 * once
