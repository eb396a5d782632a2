"""Brainfuck one command at a time: the definition that the fast engine is tested against."""

from array import array

from wordsmoke.machines.brainfuck.language import Dialect, Program
from wordsmoke.machines.streams import Streams

_STEPS_A_TICK = 100_000


def run(program: Program, dialect: Dialect, streams: Streams) -> None:  # noqa: C901
    commands = program.commands
    tape = array({1: "B", 2: "H", 4: "I"}[dialect.cell_bytes], [0]) * dialect.cells
    head = at = steps = 0
    while at < len(commands):
        command = commands[at]
        if command == ">":
            head += 1
        elif command == "<":
            head -= 1
        elif not 0 <= head < dialect.cells:
            raise dialect.off_tape("left" if head < 0 else "right")
        elif command == "+":
            tape[head] = (tape[head] + 1) & dialect.mask
        elif command == "-":
            tape[head] = (tape[head] - 1) & dialect.mask
        elif command == ".":
            streams.write(bytes([tape[head] & 255]))
        elif command == ",":
            if byte := streams.read(1):
                tape[head] = byte[0]
            elif dialect.eof is not None:
                tape[head] = dialect.eof
        elif (command == "[" and not tape[head]) or (command == "]" and tape[head]):
            at = program.partner[at]
        at += 1
        steps += 1
        if steps % _STEPS_A_TICK == 0:
            streams.tick()
