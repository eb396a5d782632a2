"""From commands to a tree of steps, a piece at a time.

A program of ordinary size is one piece. Of a larger one, nothing but its brackets is even read
until it has run often.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from wordsmoke.machines.brainfuck.algebra import solve
from wordsmoke.machines.brainfuck.language import Program
from wordsmoke.machines.brainfuck.tree import Body, Change, Get, Loop, Move, Piece, Put, Step

# Sizes are in tokens: any moves, then a run of additions or one other command.
_TOKEN = re.compile(r"([<>]*+)([-+]++|.|$)")
_WHOLE = 4000  # anything smaller is compiled all at once
_PIECE = 1000  # anything larger is cut into pieces of about this size,
_LAZY = 30  # in which a loop of this size waits until it is entered
_MAX_DEPTH = 40
_MAX_REMEMBERED = 10_000  # commands


def whole(program: Program) -> Piece:
    return Piece(0, len(program.commands.rstrip("<>")))  # a last move may leave the tape


def is_large(program: Program, piece: Piece) -> bool:
    return _has_tokens(program, piece, _WHOLE)


def _has_tokens(program: Program, piece: Piece, count: int) -> bool:
    return bool(_tokens(count).match(program.commands, piece.start, piece.stop))


@lru_cache
def _tokens(count: int) -> re.Pattern[str]:
    return re.compile(f"(?:[<>]*+(?:[-+]++|[^-+])){{{count}}}")


class Optimiser:
    def __init__(self, program: Program, mask: int) -> None:
        self._program, self._mask = program, mask
        self._remembered: dict[str, Loop] = {}
        self.pieces = [whole(program)]
        self._numbers: dict[str | tuple[int, int], int] = {}
        self._large = False
        self._tokens = 0

    def number(self, piece: Piece) -> int:
        """Generated programs repeat themselves, so short pieces that read alike share a number."""
        key = self._short_text(piece) or (piece.start, piece.stop)
        if key not in self._numbers:
            self._numbers[key] = len(self.pieces)
            self.pieces.append(piece)
        return self._numbers[key]

    def steps(self, number: int) -> list[Step]:
        piece = self.pieces[number]
        self._large, self._tokens = is_large(self._program, piece), 0
        steps, end = self._read(piece, 0)
        return [*steps, Move(end)] if end else steps

    def _read(self, piece: Piece, depth: int) -> tuple[list[Step], int]:
        """The steps, and the cell on which the commands leave the head."""
        steps: list[Step] = []
        at, cell = piece.start, 0
        while at < piece.stop and (token := _TOKEN.match(self._program.commands, at, piece.stop)):
            if self._is_full(rest := Piece(at, piece.stop)):
                return [*steps, *([Move(cell)] if cell else []), rest], 0
            moves, command = token.groups()
            at, cell = token.end(), cell + 2 * moves.count(">") - len(moves)
            self._tokens += 1
            if command == "[":
                inside = Piece(at, self._program.partner[at - 1])
                at, cell = inside.stop + 1, _append(steps, cell, self._loop(inside, depth + 1))
            elif command in (".", ","):
                steps.append(Put(cell) if command == "." else Get(cell))
            elif command:
                steps.append(Change(cell, (2 * command.count("+") - len(command)) & self._mask))
        return steps, cell

    def _is_full(self, rest: Piece) -> bool:
        return self._large and self._tokens > _PIECE and _has_tokens(self._program, rest, _LAZY)

    def _loop(self, inside: Piece, depth: int) -> Loop:
        loop = Piece(inside.start - 1, inside.stop + 1)
        if depth > _MAX_DEPTH or (
            self._large
            and _has_tokens(self._program, loop, _LAZY)
            and not is_large(self._program, loop)
        ):
            return Loop(0, Body([loop]), once=True)
        text = self._short_text(inside)
        if not text or "[" in text:
            return self._optimised(*self._read(inside, depth))
        if text not in self._remembered:
            self._remembered[text] = self._optimised(*self._read(inside, depth))
        return self._remembered[text]

    def _short_text(self, piece: Piece) -> str | None:
        short = piece.stop - piece.start < _MAX_REMEMBERED
        return self._program.commands[piece.start : piece.stop] if short else None

    def _optimised(self, steps: list[Step], end: int) -> Loop:
        if end == 0 and (solved := solve(steps, self._mask)):
            return solved
        return Loop(0, Body([*steps, Move(end)] if end else steps), once=_leaves_zero(steps, end))


def _append(steps: list[Step], cell: int, loop: Loop) -> int:
    """Add `loop`, testing `cell`. Returns that cell's name afterwards."""
    if cell and loop.body.travels:
        steps.append(Move(cell))
        cell = 0
    if loop.idle and len(loop.body.steps) == 1:
        steps.append(Change(cell, 0, keep=False))
    else:
        steps.append(Loop(cell, loop.body, once=loop.once, idle=loop.idle))
    return cell


def _leaves_zero(steps: Sequence[Step], cell: int) -> bool:
    for step in reversed(steps):
        if isinstance(step, Piece):
            return False
        if isinstance(step, Loop):
            if step.cell == cell:
                return True
            if step.body.travels or cell - step.cell in step.body.writes:
                return False
        elif step.cell == cell and not isinstance(step, Put):
            return isinstance(step, Change) and not (step.keep or step.amount)
    return False
