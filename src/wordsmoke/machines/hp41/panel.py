"""A calculator's registers and program lines, as the display and the front ends write them."""

from wordsmoke.machines import lcd
from wordsmoke.machines.hp41 import editor
from wordsmoke.machines.hp41.instructions import TEXT
from wordsmoke.machines.hp41.machine import Flag, Machine
from wordsmoke.machines.hp41.numbers import TEN_DIGITS, Value

SCROLL_SECONDS = 0.55  # for each cell
_RAISED_T = b"\x60"  # which comes before text


def shown(m: Machine) -> bytes:
    """The display while nothing is being keyed. It scrolls if it is too long."""
    if m.message is not None:
        return m.message
    return m.alpha if m.flags[Flag.ALPHA] else m.shown(m.x)


def at_rest(text: bytes) -> str:
    """The twelve cells once any scrolling has ended, with `{n}` for character code n."""
    return lcd.spell(lcd.frames(text)[-1]).rstrip()


def line_text(m: Machine, place: int) -> bytes:
    """A program line without its number. The last END of all tells how much memory is free."""
    line = m.lines[place]
    if place == len(m.lines) - 1:
        return b".END. REG %02d" % editor.free_registers(m)
    if isinstance(line.operand, bytes):
        return line.name.encode() * (line.name != TEXT) + _RAISED_T + line.operand
    if isinstance(line.operand, str):
        return m.notation.marked(line.operand).replace("E", " E").lstrip().encode()
    return lcd.encode(str(line))


def numbered_line(m: Machine) -> bytes:
    """The display in PRGM mode."""
    if m.at_top:
        return b"00 REG %02d" % editor.free_registers(m)
    text = line_text(m, m.place)
    if m.place == len(m.lines) - 1:
        return text
    return b"%02d" % editor.line_number(m) + b" " * (not text.startswith(_RAISED_T)) + text


def stack(m: Machine) -> dict[str, Value]:
    return {"X": m.x, "Y": m.y, "Z": m.z, "T": m.t, "L": m.last_x}


def spell_value(value: Value) -> str:
    """All the digits of a number, or text in quotes."""
    if isinstance(value, bytes):
        return f'"{lcd.spell(value)}"'
    value = TEN_DIGITS.normalize(value)
    return format(value, "f" if -7 < value.adjusted() < 10 else "E")


def view(m: Machine, text: bytes) -> dict[str, object]:
    """The state, with `text` on the display, ready for JSON."""
    return {
        "display": at_rest(text),
        "stack": {name: spell_value(value) for name, value in stack(m).items()},
        "alpha": list(m.alpha),
        "error": m.error,
    }
