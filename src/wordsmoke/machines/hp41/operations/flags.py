"""Setting and testing flags, and the display modes that are kept in them."""

from decimal import Decimal

from wordsmoke.machines.hp41.machine import Flag, Machine, from_bits, to_bits
from wordsmoke.machines.hp41.numbers import DATA_ERROR, NONEXISTENT, Fault, Value, fields, whole
from wordsmoke.machines.hp41.operations.arithmetic import require
from wordsmoke.machines.hp41.operations.registry import operation

_USER_FLAGS = 30
_SAVED_FLAGS = 44
_SAVED_MARK = 0xF  # the half byte that comes before the flags in what RCLFLAG gives

operation("SF")(lambda m, flag: _change(m, _writable(flag), True))
operation("CF")(lambda m, flag: _change(m, _writable(flag), False))
operation("FIX")(lambda m, digits: _set_notation(m, digits, fix=True))
operation("SCI")(lambda m, digits: _set_notation(m, digits))
operation("ENG")(lambda m, digits: _set_notation(m, digits, eng=True))
operation("AON")(lambda m: _change(m, Flag.ALPHA, True))
operation("AOFF")(lambda m: _change(m, Flag.ALPHA, False))
operation("DMY")(lambda m: _change(m, Flag.DMY, True))
operation("MDY")(lambda m: _change(m, Flag.DMY, False))


def _change(m: Machine, flag: int, state: bool) -> None:
    m.flags[flag] = state


@operation("FS?")
def _is_set(m: Machine, flag: int) -> bool:
    if flag >= Flag.COUNT:
        raise Fault(NONEXISTENT)
    return m.message is not None if flag == Flag.MESSAGE else m.flags[flag]


@operation("FS?C")
def _test_and_clear(m: Machine, flag: int) -> bool:
    was_set = m.flags[_writable(flag)]
    m.flags[flag] = False
    return was_set


operation("FC?")(lambda m, flag: not _is_set(m, flag))
operation("FC?C")(lambda m, flag: not _test_and_clear(m, flag))


@operation("X<>F")
def _exchange(m: Machine) -> None:
    new = to_bits(whole(m.x, 255), 8)[::-1]
    m.x = Decimal(from_bits(m.flags[7::-1]))
    m.flags[:8] = new


@operation("RCLFLAG")
def _save(m: Machine) -> None:
    m.push((_SAVED_MARK << _SAVED_FLAGS | from_bits(m.flags[:_SAVED_FLAGS])).to_bytes(6))


@operation("STOFLAG")
def _restore(m: Machine) -> None:
    """Restore all the flags from X, or flags bb.ee in X from Y."""
    if isinstance(m.x, bytes):
        m.flags[:_SAVED_FLAGS] = _saved(m.x)
        return
    first, last = fields(m.x, 2)
    saved, chosen = _saved(m.y), slice(first, max(first, last) + 1)
    if chosen.stop > _SAVED_FLAGS:
        raise Fault(NONEXISTENT)
    m.flags[chosen] = saved[chosen]


def _saved(value: Value) -> list[bool]:
    if not isinstance(value, bytes) or int.from_bytes(value) >> _SAVED_FLAGS != _SAVED_MARK:
        raise Fault(DATA_ERROR)
    return to_bits(int.from_bytes(value), _SAVED_FLAGS)


def _set_notation(m: Machine, digits: int, *, fix: bool = False, eng: bool = False) -> None:
    require(digits <= 9)
    m.flags[Flag.DIGITS] = to_bits(digits, 4)
    m.flags[Flag.FIX], m.flags[Flag.ENG] = fix, eng


def _writable(flag: int) -> int:
    if flag >= _USER_FLAGS:
        raise Fault(NONEXISTENT)
    return flag
