"""Writes the commands out, now that every cell has its place."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from wordsmoke.compiler.annotate import Piece
from wordsmoke.compiler.brainfuck.idioms import mirrored
from wordsmoke.compiler.brainfuck.placement import Spot
from wordsmoke.compiler.brainfuck.tape import ARRAYS, Add, Clear, Idiom, Line, Loop, Ops, steps

_WASTE = re.compile(r"<>|><|\+-|-\+")
_RUNS = re.compile(r"[<>]{2,}|[-+]{2,}")
_WINDOW = 20  # how many steps one may be moved past


class Step(NamedTuple):
    """Code that starts and ends with the head at `place`."""

    place: int
    line: int
    code: str
    touches: frozenset[int | str]  # places, "arrays" and "streams"
    body: "list[Step] | None" = None  # if it is a loop


def pieces(ops: Ops, spots: dict[int, Spot]) -> list[Piece]:
    program = _Stepper(spots).steps(ops)
    places = [place for step in program for place in step.touches if isinstance(place, int)]
    head = min(places, default=0)  # the tape starts at the leftmost cell in use
    program = _reordered(program, head, None)
    while program and "streams" not in program[-1].touches:
        program.pop()
    result = []
    for line, run in groupby(_flattened(program), key=lambda step: step.line):
        code = ""
        for step in run:
            code += steps(step.place - head) + step.code
            head = step.place
        while _WASTE.search(code):
            code = _RUNS.sub(_net_effect, code)
        result.append(Piece(line, code, code))
    return result


def _net_effect(run: re.Match[str]) -> str:
    up, down = "><" if run[0][0] in "><" else "+-"
    net = 2 * run[0].count(up) - len(run[0])
    return up * net + down * -net


class _Stepper:
    def __init__(self, spots: dict[int, Spot]) -> None:
        self.spots, self.line = spots, 0

    def steps(self, ops: Ops) -> list[Step]:
        result = []
        for op in ops:
            if isinstance(op, Line):
                self.line = op.number
            elif isinstance(op, Add | Clear | Idiom | Loop):
                result.append(self._step(op))
        return result

    def _step(self, op: Add | Clear | Idiom | Loop) -> Step:
        cells = op.touches if isinstance(op, Idiom) else [op.cell]
        touches: set[int | str] = {self.spots[cell.group].of(cell.offset) for cell in cells}
        if op.cell.group == ARRAYS:
            touches.add("arrays")
        spot, line, body = self.spots[op.cell.group], self.line, None
        match op:
            case Add(amount=amount):
                code = "+" * amount + "-" * -amount
            case Clear():
                code = "[-]"
            case Idiom(code=code):
                code = code if spot.direction > 0 else mirrored(code)
                if "." in code or "," in code:
                    touches.add("streams")
            case Loop():
                code, body = "[", self.steps(op.body)
                touches.update(*(step.touches for step in body))
                if not (op.once or _is_move(op)):  # it may never end, so output must not pass it
                    touches.add("streams")
        return Step(spot.of(op.cell.offset), line, code, frozenset(touches), body)


def _is_move(loop: Loop) -> bool:
    return loop.body[:1] == [Add(loop.cell, -1)] and all(isinstance(op, Add) for op in loop.body)


def _reordered(program: list[Step], start: int, end: int | None) -> list[Step]:
    """Move each step, past others that it has nothing to do with, to where the head goes anyway."""
    program = [
        step._replace(body=_reordered(step.body, step.place, step.place)) if step.body else step
        for step in program
    ]
    for position in [*range(len(program))] * 2:
        step = program.pop(position)
        gaps = _reachable(program, position, step)
        program.insert(min(gaps, key=lambda gap: _detour(program, gap, step, start, end)), step)
    return program


def _reachable(program: list[Step], position: int, step: Step) -> Iterator[int]:
    yield position
    for direction in (-1, 1):
        gap = position
        for _ in range(_WINDOW):
            passed = gap - (direction < 0)
            if not 0 <= passed < len(program) or step.touches & program[passed].touches:
                break
            yield (gap := gap + direction)


def _detour(program: list[Step], gap: int, step: Step, start: int, end: int | None) -> int:
    before = program[gap - 1].place if gap else start
    after = program[gap].place if gap < len(program) else end
    if after is None:
        return abs(step.place - before)
    return abs(step.place - before) + abs(after - step.place) - abs(after - before)


def _flattened(program: list[Step]) -> Iterator[Step]:
    for step in program:
        yield step
        if step.body is not None:
            yield from _flattened(step.body)
            yield step._replace(code="]")
