"""What can be seen of a calculator: its display, its annunciators and its stack."""

from wordsmoke.machines import lcd
from wordsmoke.machines.hp41.machine import Flag, Machine
from wordsmoke.machines.hp41.numbers import TEN_DIGITS, Value

SCROLL_SECONDS = 0.55  # for each cell


def shown(m: Machine) -> bytes:
    """All the text on the display, which scrolls if it is too long."""
    if m.message is not None:
        return m.message
    return m.alpha if m.flags[Flag.ALPHA] else m.shown(m.x)


def display(m: Machine) -> str:
    """The twelve cells once any scrolling has ended, with `{n}` for character code n."""
    return lcd.spell(lcd.frames(shown(m))[-1]).rstrip()


def annunciators(m: Machine) -> list[str]:
    """The small words that are lit under the display."""
    flags = {"USER": Flag.USER, "GRAD": Flag.GRAD, "RAD": Flag.RAD}
    flags |= {str(flag): flag for flag in range(5)} | {"ALPHA": Flag.ALPHA}
    return [name for name, flag in flags.items() if m.flags[flag]]


def stack(m: Machine) -> dict[str, Value]:
    return {"X": m.x, "Y": m.y, "Z": m.z, "T": m.t, "L": m.last_x}


def spell_value(value: Value) -> str:
    """All the digits of a number, or text in quotes."""
    if isinstance(value, bytes):
        return f'"{lcd.spell(value)}"'
    value = TEN_DIGITS.normalize(value)
    return format(value, "f" if -7 < value.adjusted() < 10 else "E")


def view(m: Machine, error: str | None) -> dict[str, object]:
    """The state, ready for JSON."""
    return {
        "display": display(m),
        "stack": {name: spell_value(value) for name, value in stack(m).items()},
        "alpha": list(m.alpha),
        "error": error,
    }
