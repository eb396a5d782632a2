"""Short programs for the calculator, written on one line with `;` between instructions."""

from datetime import datetime
from decimal import Decimal

from wordsmoke.machines.hp41 import Calculator, Program, editor
from wordsmoke.machines.hp41.keyboard import Keyboard
from wordsmoke.machines.hp41.machine import Machine

NOW = datetime(1983, 11, 1, 15, 4, 5, 60_000)


def program(lines):
    return Program.from_listing(lines.replace("; ", "\n"))


def keyboard(lines=None):
    """The keyboard of a calculator that has `lines` in its memory."""
    machine = Machine(lambda: NOW)
    editor.load(machine, [program(lines)] if lines else [])
    return Keyboard(machine)


def run(lines, *steps):
    """A calculator that has run `lines` to their first halt, and then taken `steps`."""
    calculator = Calculator(program(lines), clock=lambda: NOW)
    calculator.enter("R/S", *steps)
    return calculator


def stack(calculator):
    """X, Y, Z, T and L."""
    return list(calculator.stack.values())


def numbers(text):
    return [Decimal(word) for word in text.split()]
