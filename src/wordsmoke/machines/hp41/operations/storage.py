"""Moving values about the stack and the registers."""

from decimal import Decimal

from wordsmoke.machines.hp41.machine import Address, Machine
from wordsmoke.machines.hp41.numbers import ZERO, Fault, fields, whole
from wordsmoke.machines.hp41.operations.registry import Signal, operation

MAX_REGISTERS = 319

operation("RCL")(lambda m, address: m.push(m.read(address)))
operation("STO")(lambda m, address: m.write(address, m.x))
operation("LASTX")(lambda m: m.push(m.last_x))
operation("SIZE?")(lambda m: m.push(Decimal(len(m.registers))))
operation("PSIZE")(lambda m: resize(m, whole(m.x)))


@operation("ENTER^")
def _enter(m: Machine) -> Signal:
    m.t, m.z, m.y = m.z, m.y, m.x
    return Signal.NO_LIFT


@operation("CLX")
def _clear_x(m: Machine) -> Signal:
    m.x = ZERO
    return Signal.NO_LIFT


@operation("CLST")
def _clear_stack(m: Machine) -> None:
    m.x = m.y = m.z = m.t = ZERO


@operation("X<>Y")
def _swap(m: Machine) -> None:
    m.x, m.y = m.y, m.x


@operation("RDN")
def _roll_down(m: Machine) -> None:
    m.x, m.y, m.z, m.t = m.y, m.z, m.t, m.x


@operation("R^")
def _roll_up(m: Machine) -> None:
    m.x, m.y, m.z, m.t = m.t, m.x, m.y, m.z


@operation("X<>")
def _exchange(m: Machine, address: Address) -> None:
    value = m.read(address)
    m.write(address, m.x)
    m.x = value


@operation("CLRG")
def _clear_registers(m: Machine) -> None:
    m.registers = [ZERO] * len(m.registers)


@operation("CLRGX")
def _clear_some(m: Machine) -> None:
    first, last, step = fields(m.x, 3, 2)
    for address in range(first, m.block(first, last).stop, step or 1):
        m.registers[address] = ZERO


@operation("REGMOVE")
def _move(m: Machine) -> None:
    for source, target in _pairs(m):
        m.registers[target] = m.registers[source]


@operation("REGSWAP")
def _swap_blocks(m: Machine) -> None:
    for source, target in _pairs(m):
        m.registers[target], m.registers[source] = m.registers[source], m.registers[target]


def resize(m: Machine, size: int) -> None:
    if size > MAX_REGISTERS:
        raise Fault("NO ROOM")
    m.registers = (m.registers + [ZERO] * size)[:size]


def _pairs(m: Machine) -> list[tuple[int, int]]:
    """The registers that X = sss.dddnnn pairs off, in an order that is safe if they overlap."""
    source, target, count = fields(m.x, 3, 3)
    count = count or 1
    m.block(0, max(source, target) + count - 1)
    pairs = [(source + offset, target + offset) for offset in range(count)]
    return pairs[::-1] if source < target else pairs
