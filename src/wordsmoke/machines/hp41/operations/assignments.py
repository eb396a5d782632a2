"""Putting a program or a function on a key, for USER mode."""

from wordsmoke.machines.hp41 import keys
from wordsmoke.machines.hp41.instructions import FUNCTIONS
from wordsmoke.machines.hp41.machine import Machine
from wordsmoke.machines.hp41.numbers import NONEXISTENT, Fault, number
from wordsmoke.machines.hp41.operations.registry import operation

operation("PASN")(lambda m: assign(m, m.alpha[:7], int(number(m.x))))
operation("CLKEYS")(lambda m: m.assignments.clear())


def assign(m: Machine, name: bytes, code: int) -> None:
    """A shifted key has a negative code. With no name, the key gets its own function back."""
    if abs(code) not in keys.KEYS or abs(code) == keys.SHIFT:
        raise Fault("KEYCODE ERR")
    if not name:
        m.assignments.pop(code, None)
        return
    if m.labels.find(name, 0) is not None:  # a label has room for one key
        m.assignments = {key: other for key, other in m.assignments.items() if other != name}
    elif name not in FUNCTIONS:
        raise Fault(NONEXISTENT)
    m.assignments[code] = name
