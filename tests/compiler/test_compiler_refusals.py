"""All else is refused with its place and what to write instead."""

import pytest
from compiled import HEADER

from wordsmoke.compiler import CompileError, compile_program, proof


def refusal(source, to="polyglot"):
    with pytest.raises(CompileError) as caught:
        compile_program(HEADER + source, to=to, name="game.py")
    return str(caught.value)


def test_the_caret_stands_under_the_cause():
    assert refusal('if read():\n    write("日本", 7 / 2)').split("\n") == [
        "game.py:3: there are no fractions; write `//`",
        '    write("日本", 7 / 2)',
        "                  ^^^^^",
    ]


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        # Where bytes would part from Python's integers
        ("n = 0\nwhile read():\n    n += 1", "may be 256"),
        ("n = read() - 1", "% 256"),
        ("a = read()\nwrite((a + a) // 2)", "may be 508"),
        ("a = read()\nif a + 2 > 9:\n    write('x')", "may be 256"),
        ("a = read()\nwrite((a - 1) % 10)", "may be -1"),
        ("n = read()\nfor i in range(n):\n    n //= 2\n    write(n - i)", "`if a >= b:`"),
        ("n = read()\nfor i in range(n):\n    write(n - 2 - i)", "may be -1"),
        ("write(abs(read() - 9 + 1))", "may be -8"),
        ("write(300)", "may be 300"),
        ("write(9 // read())", "the divisor may be 0"),
        ("write(9 % 0)", "divides by zero"),
        ("t = bytearray(9)\nt[read()] = 1", "must be 0 to 8"),
        ("t = bytearray(9)\nwrite(t[9])", "keep it below 9"),
        ("for i in range(257):\n    write(1)", "counts outside"),
        ("t = bytearray(256)\nwrite(t[read()])", "in Whitespace"),
        # Where Python would raise
        ("if read():\n    n = 1\nwrite(n)", "write `n = 0` earlier"),
        ("def f(x):\n    if x:\n        n = 1\n    write(n)\nf(1)\nf(0)", "`n` may have no value"),
        ("def f(x):\n    if x:\n        return 1\nwrite(f(read()))", "may give no number"),
        ("n = 1\ndef f():\n    n += 1\nf()", "`n` may have no value"),
        ("f()\ndef f():\n    pass", "define it before"),
        ("def f(a):\n    pass\nf()", "pass 1 argument"),
        ("T = (1, 2)\nT[0] = 1", "make it a `bytearray"),
        ("break", "not valid Python"),
        ("if True\n    pass", "not valid Python"),
        ("x = 1\0", "null character"),
        ("write('\\ud800')", "not supported"),
        # Outside the subset
        ("print('hi')", 'write `write("text\\n")`'),
        ("import sys", "cannot be imported"),
        ("from os import path", "only the runtime"),
        ("from wordsmoke.compiler.runtime import *", "not in the runtime"),
        ("write(f'{1}')", "f-strings"),
        ("x = 1.5", "whole number"),
        ("x = [1]", "bytearray([...])"),
        ("WORDS = ('cat', 'dog')", "join the rows"),
        ("def f(a):\n    return a, a\nx, y = f(read())", "to return several"),
        ("T = (1, 256)", "from 0 to 255"),
        ("found = -1\nfound = read()", '255 for "none"'),
        ("x = read() & 7", "`% 8`"),
        ("x = read() == 'a'", 'ord("A")'),
        ("x = ord('é')", "ASCII"),
        ("x = 'abc'[1]", 'b"ABC"'),
        ("x = 1 < read() < read()", "split the comparison"),
        ("x = 'a' if read() else 'b'", "`if` statement"),
        ("write(1, 'a' if read() else 'b')", "a `write` of its own"),
        ("x = sum((1, 2))", "write a loop"),
        ("x = int(read())", 'code - ord("0")'),
        ("if read():\n    x = 'a'", "outside any `if`"),
        ("while read():\n    write(bytearray(1)[0])", "before the loop"),
        ("x = bytearray(read())", "must be constant"),
        ("def f():\n    f()\nf()", "`while` loop"),
        ("def f():\n    return\n    yield", "generators"),
        ("def f(a=1):\n    pass", "plain parameters"),
        ("x: write('hi') = 1", "unknown type"),
    ],
)
def test_refusals_give_advice(source, advice):
    first, shown, caret = refusal(source).split("\n")
    assert advice in first
    assert first.startswith("game.py:") and shown.strip() and set(caret) == {" ", "^"}


def doubling(levels):
    calls = "".join(f"def f{n + 1}():\n    f{n}()\n    f{n}()\n" for n in range(levels))
    return f"def f0():\n    pass\n{calls}f{levels}()"


def arrays(count):
    return "".join(f"write(bytearray(1)[0])  # {n}\n" for n in range(count))


def variables(count):
    return "".join(f"v{n} = read()\n" for n in range(count)) + "".join(
        f"write(v{n})\n" for n in range(count)
    )


@pytest.mark.parametrize(
    ("within", "beyond", "limit"),
    [
        (doubling(9), doubling(60), "10,000 statements"),
        (arrays(32), arrays(33), "32 arrays"),
        (variables(200), variables(201), "200 variables"),
        ("x = bytearray(256)", "x = bytearray(257)", "1 to 256"),
        ("x = 1000 * 1000", "x = 1000 * 1001", "1,000,000"),
        ("write('a' * 50_000)", "write('a' * 50_000, 'b')", "50,000 characters"),
        ("x = 'a' * 50_000", "x = 'a' * 50_001", "50,000 characters"),
        ("x = " + "-" * 90 + "1", "x = " + "-" * 100 + "1", "limit of 100"),
        ("x = " + "1+" * 90 + "1", "x = " + "1+" * 90_000 + "1", "nested"),
        ("#" * 199_000, "#" * 200_000, "200,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_limits_from_both_sides(within, beyond, limit):
    assert compile_program(HEADER + within, to="whitespace")
    assert limit in refusal(beyond, "whitespace")


def test_the_proof_gives_up_rather_than_run_on(monkeypatch):
    monkeypatch.setattr(proof, "MAX_STEPS", 5)
    assert "too intricate" in refusal("n = 0\nwhile n < 9:\n" + "    n += 1\n" * 9)


def test_a_terminal_escape_in_the_source_is_shown_as_text():
    assert "\x1b" not in refusal("x = '\x1b[2J' / 2")


def test_an_unknown_target_is_refused():
    assert "choose polyglot, brainfuck, whitespace" in refusal("", to="befunge")
