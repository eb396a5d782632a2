"""All else is refused with its place and its cause."""

import pytest
from compiled import HEADER

from wordsmoke.compiler import CompileError, compile_program, proof


def refusal(source, to="polyglot"):
    with pytest.raises(CompileError) as caught:
        compile_program(HEADER + source, to=to, name="game.py")
    return str(caught.value)


def test_the_caret_stands_under_the_cause():
    assert refusal('if read():\n    write("日本", 7 / 2)').split("\n") == [
        "game.py:3: there are no fractions, only whole numbers",
        '    write("日本", 7 / 2)',
        "                  ^^^^^",
    ]


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        # Where Python is sure to raise an error, or may find no value
        ("write(300)", "must be 0 to 255"),
        ("write(9 % 0)", "division by zero"),
        ("t = bytearray(9)\nwrite(t[9])", "out of range"),
        ("def f(x):\n    if x:\n        n = 1\n    write(n)\nf(1)\nf(0)", "`n` has no value"),
        ("n = 1\ndef f():\n    n += 1\nf()", "`n` has no value"),
        ("f()\ndef f():\n    pass", "before"),
        ("def f(a):\n    pass\nf()", "an argument for `a`"),
        ("def f(a):\n    pass\nf(1, a=2)", "cannot be given `a`"),
        ("print(1, to=2)", "unexpected keyword"),
        ("T = (1, 2)\nT[0] = 1", "a tuple cannot be changed"),
        ("print('a' + read())", "text and a number"),
        ("a, b = 1, 2, 3", "2 items"),
        ("break", "not valid Python"),
        ("if True\n    pass", "not valid Python"),
        ("x = 1\0", "null character"),
        ("write('\\ud800')", "not supported"),
        # Where the compiled program could not do as Python does
        ("a = [1]\nb = [2]\nif read():\n    b = a\nb[0] = 5\nprint(a)", "two names"),
        ("row = [0]\ngrid = [row for _ in range(3)]\ngrid[0][0] = 1", "two names"),
        ("x = 1\nif read():\n    x = 'a'\nprint(x)", "more than one type"),
        ("xs = []\nxs.append(1)\nxs.append('a')", "one type of item"),
        ("for n in {1, 20, 3}:\n    print(n)", "no order"),
        ("def f(g):\n    return sum(g) + sum(g)\nf(n for n in (1, 2))", "only once"),
        ("def f(s):\n    if s:\n        f(s[1:])\n        print(s)\nf(input())", "its own text"),
        # Outside the subset
        ("import os", "cannot be imported"),
        ("from math import sin", "`math.sin` is not supported"),
        ("x = 1.5", "whole numbers"),
        ("print(f'{read():.2f}')", "format is not supported"),
        ("print(round(25, -1))", "`round` takes only one quotient"),
        ("x = open('a')", "`open` is not supported"),
        ("x = 'a'.__class__()", "not supported"),
        ("class A:\n    pass", "classes"),
        ("def f():\n    return lambda: 1\nf()", "cannot be returned"),
        ("x: write('hi') = 1", "must be a type"),
    ],
)
def test_refusals_name_the_cause(source, advice):
    first, shown, caret = refusal(source).split("\n")
    assert advice in first
    assert first.startswith("game.py:") and shown.strip() and set(caret) == {" ", "^"}


def doubling(levels):
    calls = "".join(f"def f{n + 1}():\n    f{n}()\n    f{n}()\n" for n in range(levels))
    return f"def f0():\n    pass\n{calls}f{levels}()"


def chain_of_calls(length):
    links = (f"def f{n}(x):\n    f{n - 1}(x)\n" for n in range(1, length))
    return f"f0 = write\n{''.join(links)}f{length - 1}(read())"


def arrays(count):
    return "".join(f"write(bytearray(b'ab')[0])  # {n}\n" for n in range(count))


def variables(count):
    return "".join(f"v{n} = read()\n" for n in range(count)) + "".join(
        f"write(v{n})\n" for n in range(count)
    )


@pytest.mark.parametrize(
    ("within", "beyond", "limit"),
    [
        (doubling(9), doubling(60), "10,000 statements"),
        (arrays(100), arrays(101), "100 arrays"),
        (variables(200), variables(201), "200 variables"),
        ("x = bytearray(10_000)", "x = bytearray(10_001)", "10,000 items"),
        ("x = [0] * 10_000", "x = [0] * 10**18", "10,000 items"),
        ("s = repr('a')", "s = '\\\\'\n" + "s = repr(s)\n" * 90, "50,000 characters"),
        ("x = 2**64", "x = 9**9**9", "2 ** 64"),
        ("x = 1 << 64", "x = 1 << 10**18", "2 ** 64"),
        ("x = f'{1:50000}'", "x = f'{1:999999999}'", "50,000 characters"),
        ("t = ()\n" + "t = t, t\n" * 9, "t = ()\n" + "t = t, t\n" * 90, "50,000 items"),
        ("s = 'a'\n" + "s += s\n" * 15, "s = input()\n" + "s += s\n" * 90, "100,000 operations"),
        ("write('a' * 50_000)", "write('a' * 50_000, 'b')", "50,000 characters"),
        ("x = 'a' * 50_000", "x = 'a' * 50_001", "50,000 characters"),
        ("x = " + "-" * 90 + "1", "x = " + "-" * 100 + "1", "limit of 100"),
        ("x = " + "1+" * 90 + "1", "x = " + "1+" * 90_000 + "1", "nested"),
        (chain_of_calls(160), chain_of_calls(400), "nested too deeply"),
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


def test_an_error_gives_its_line_and_column():
    with pytest.raises(CompileError) as caught:
        compile_program("x = 1\ny = 'é', 7 / 2")
    error = caught.value
    assert (error.line, error.column) == (2, 10) and error.reason in str(error)


def test_the_source_is_never_run(tmp_path):
    refusal(f"open({str(tmp_path / 'made')!r}, 'w')")
    assert not list(tmp_path.iterdir())


def test_a_terminal_escape_in_the_source_is_shown_as_text():
    assert "\x1b" not in refusal("x = '\x1b[2J' / 2")


def test_an_unknown_target_is_refused():
    assert "choose polyglot, brainfuck, whitespace" in refusal("", to="befunge")
