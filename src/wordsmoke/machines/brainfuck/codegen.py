"""From steps to the text of a WebAssembly function."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from wordsmoke.machines.brainfuck import divisions, ladders, sweeps, trips
from wordsmoke.machines.brainfuck.algebra import solve
from wordsmoke.machines.brainfuck.cells import Cells
from wordsmoke.machines.brainfuck.language import Dialect
from wordsmoke.machines.brainfuck.loops import (
    SMALL,
    gains_by_first_pass,
    holds_poll,
    soon_ends,
    still_safe,
)
from wordsmoke.machines.brainfuck.tree import (
    Body,
    Change,
    Get,
    Loop,
    Move,
    Piece,
    Put,
    Span,
    Step,
    changes_from,
    is_arithmetic,
    shifted,
    sure_to_touch,
    unguarded,
    widened,
)
from wordsmoke.machines.wasm import runtime

_PUT = "(param i32 i32) (result i32) (call $put (local.get 1)) (local.get 0)"
_MAX_RESIDENT = 8
_OUTLINED = 150  # steps in a loop's body
_TINY = 5
_MOST_UNROLLED = 1500  # steps in a piece, times its passes between polls
_UNROLLED_PASSES = 4
_PASSES_BEFORE_VECTORS = 6


class Module:
    """The functions of one piece. `number` gives the place in the table of each piece they call.

    Code that `unrolls` runs faster but compiles slower.
    """

    def __init__(
        self,
        steps: Sequence[Step],
        dialect: Dialect,
        number: Callable[[Piece], int],
        *,
        unrolls: bool,
    ) -> None:
        self._steps, self.dialect, self.number, self.unrolls = steps, dialect, number, unrolls
        affordable = _MOST_UNROLLED // (Body(steps).weight + 1) if unrolls else 1
        self.passes_a_poll = max(1, min(affordable, _UNROLLED_PASSES))
        self._names: dict[str, str] = {}

    def text(self, safe: Span) -> str:
        piece = _Writer(self, safe, outlines=True).piece(self._steps)
        return piece + "".join(f"\n(func {name} {text})" for text, name in self._names.items())

    def call(self, function: str, head: str) -> str:
        """A call of the function with this text, of which the module needs only one copy."""
        return f"(call {self._names.setdefault(function, f'$f{len(self._names)}')} {head})"


class _Writer:
    """Writes one function. One that `outlines` gives nests of loops functions of their own."""

    def __init__(self, module: Module, safe: Span, *, outlines: bool) -> None:
        self._module, self._dialect = module, module.dialect
        self._lines: list[str] = []
        self._cells = Cells(module.dialect, self._lines, safe)
        self._outlines = outlines
        self._returning: Loop | None = None

    def piece(self, steps: Sequence[Step]) -> str:
        self._lines.append(f"{runtime.alarm()} if call $tick end")
        if steps and isinstance(rest := steps[-1], Piece):  # a long chain must not fill the stack
            self._steps(steps[:-1], 0)
            self._lines.append(f"(return_call_indirect {self._callee(rest)})")
        else:
            self._steps(steps, 0)
        return f"(func $piece (type $piece) (param $head i32) (param i32) {self._ending()})"

    def function(self, body: Body) -> str:
        """A travelling loop whose cell is not zero."""
        self._travelling(body, brief=False)
        return f"(param $head i32) {self._ending()}"

    def _ending(self) -> str:
        names = (f"(local {name} i32)" for name in sorted(self._cells.locals))
        return "\n".join(["(result i32)", *names, *self._lines, self._cells.place()])

    def _steps(self, steps: Sequence[Step], origin: int) -> None:
        at, back = 0, None
        while at < len(steps):
            step = steps[at]
            self._look_ahead(steps, at, origin)
            if isinstance(step, Loop) and step.body.travels:
                self._returning = step if at == back else None
                back = trips.way_back(steps, at)
                self._trip(sets_out=back is not None)
                if self._gains_by_fork(step, tail := changes_from(steps, at + 1)):
                    self._fork(step.body, tail)
                    at += 1 + len(tail)
                    continue
            self._step(step, origin)
            at += 1
        self._cells.save()

    def _look_ahead(self, steps: Sequence[Step], at: int, origin: int) -> None:
        if at == 0 or not is_arithmetic(steps[at - 1]):
            self._cells.safe = widened(
                self._cells.safe, (origin + c for c in sure_to_touch(steps, at))
            )

    def _trip(self, *, sets_out: bool) -> None:
        """A loop may return from one trip and set out on the next."""
        cells, back = self._cells, self._returning
        if back:
            cells.save()
            stride = back.body.stride * self._dialect.cell_bytes
            self._lines.append(trips.shortcut(cells.place(), stride))  # left on the stack
        if sets_out:
            cells.locals.add("$from")
            self._lines.append(f"(local.set $from {cells.place()})")
        if back:
            cells.jump("", 0)
            cells.safe = still_safe(cells.safe, back.body)

    def _gains_by_fork(self, loop: Loop, tail: list[Change]) -> bool:
        """Whether `tail` adds to a cell whose value is known, unless `loop` takes the head away."""
        known = self._cells.constants
        return loop.once and 0 not in known and any(c.keep and c.cell in known for c in tail)

    def _fork(self, body: Body, tail: list[Change]) -> None:
        """Tail duplication: the path through `body` and the path past it each have a copy."""
        cells = self._cells
        cells.save()
        known, lag, safe = {**cells.constants, 0: 0}, cells.lag, cells.safe
        self._lines.append(f"{cells.exact(0)} if")
        self._steps([*body.steps, *tail], 0)
        cells.align(lag)
        self._lines.append("else")
        cells.forget(known)
        cells.safe = safe
        self._steps(tail, 0)
        self._lines.append("end")
        cells.forget({})
        cells.safe = widened((0, 0), sure_to_touch(tail))

    def _step(self, step: Step, origin: int) -> None:
        match step:
            case Change():
                self._cells.apply(step.shifted(origin) if origin else step)
            case Loop():
                self._loop(step, origin)
            case Move():
                self._cells.move(step.cell)
            case Put():
                self._put(origin + step.cell)
            case Get():
                self._get(origin + step.cell)
            case Piece():
                self._cells.save()
                self._cells.jump(f"(call_indirect {self._callee(step)})", 0)
                self._cells.safe = (0, 0)

    def _put(self, cell: int) -> None:
        """The head goes through the call and back, so that no address has to outlive it."""
        cells = self._cells
        cells.save()
        known, byte = cells.constants, cells.value(cell)
        cells.jump(self._module.call(_PUT, f"{cells.place()} {byte}"), cells.lag)
        cells.forget(known)

    def _get(self, cell: int) -> None:
        self._cells.check()
        old, eof = self._cells.value(cell), self._dialect.eof
        self._cells.locals.add("$byte")
        at_end = old if eof is None else f"(i32.const {eof})"
        ended = "(i32.lt_s (local.get $byte) (i32.const 0))"
        self._cells.assign(cell, f"(select {at_end} (local.tee $byte (call $get)) {ended})")

    def _callee(self, piece: Piece) -> str:
        number = f"(i32.const {self._module.number(piece)})"
        return f"(type $piece) {self._cells.place()} {number} {number}"

    def _loop(self, loop: Loop, origin: int) -> None:
        cells, cell = self._cells, origin + loop.cell
        if cells.constants.get(cell) == 0:
            return
        if loop.idle and (changes := unguarded(loop, shifted(cells.safe, -origin))):
            for change in changes:
                cells.apply(change.shifted(origin))
            return
        if loop.once and cell in cells.constants:
            self._steps(loop.body.steps, cell)
        elif ladder := ladders.as_ladder(loop, shifted(cells.safe, -cell), self._dialect.mask):
            self._climb(ladder, cell)
        else:
            if division := divisions.as_division(loop.body, self._dialect.mask):
                self._divide(division)
            self._branch(loop, cell)

    def _climb(self, ladder: ladders.Ladder, origin: int) -> None:
        cells = self._cells
        cells.locals.add("$rungs")
        self._lines.append(ladder.counting(cells.exact(origin), self._dialect.mask))
        for cell, totals in ladder.totals().items():
            before = cells.value(origin + cell)
            cells.assign(origin + cell, f"(i32.add {before} {ladder.lookup(totals)})")
        self._loop(ladder.rest, origin)

    def _divide(self, division: divisions.Division) -> None:
        cells, function = self._cells, divisions.function(division, self._dialect)
        cells.save()
        call = self._module.call(function, cells.place(division.span[0]))
        self._lines.append(f"{cells.on_tape(division.span)} if {call} end")
        cells.forget({})

    def _branch(self, loop: Loop, cell: int) -> None:
        cells, body, lag = self._cells, loop.body, self._cells.lag
        cells.save()
        safe, kept = still_safe(cells.safe, body), self._unaffected(body, cell)
        self._lines.append(f"{cells.exact(cell)} if")
        if loop.once:
            self._steps(body.steps, cell)
        elif not body.travels:
            self._counting(body, cell, kept)
        elif self._outlines and body.drifts and body.weight <= _OUTLINED:
            # If registers run short anywhere in a function, Cranelift spills all through it.
            near = max(cells.safe[0], -SMALL), min(cells.safe[1], SMALL)
            function = _Writer(self._module, near, outlines=False).function(body)
            cells.jump(self._module.call(function, cells.place()), lag)
        else:
            self._travelling(body, brief=loop is self._returning)
        cells.align(lag)
        self._lines.append("end")
        cells.forget({**kept, cell: 0})
        cells.safe = safe

    def _unaffected(self, body: Body, origin: int) -> dict[int, int]:
        constants = {} if body.travels else self._cells.constants
        return {cell: constants[cell] for cell in constants if cell - origin not in body.writes}

    def _counting(self, body: Body, cell: int, kept: dict[int, int]) -> None:
        """A loop may be solved after all, once its cells are seen to be on the tape."""
        reach, safe = widened((0, 0), body.writes), self._cells.safe
        if not (solved := solve(body.steps, self._dialect.mask, reach)):
            self._standing(body, cell, kept)
            return
        self._lines.append(f"{self._cells.on_tape(shifted(reach, cell))} if")
        self._cells.safe = widened(safe, shifted(reach, cell))
        self._steps(solved.body.steps, cell)
        self._lines.append("else")
        self._cells.safe = safe
        self._cells.forget(kept)
        self._standing(body, cell, kept)
        self._lines.append("end")

    def _standing(self, body: Body, cell: int, kept: dict[int, int]) -> None:
        """A loop that comes back to the same cell. Its busiest cells can stay in registers."""
        cells = self._cells
        cells.forget(kept)
        if cells.resident or len(body.writes) > _MAX_RESIDENT:
            self._repeat(body, cell)
            return
        # It stops and starts again for a tick, so that those registers need not outlive a call.
        self._lines.append("loop $resume")
        first, last = widened(cells.safe, (cell + c for c in sure_to_touch(body.steps)))
        cells.take_in(cell + c for c in sorted(body.writes) if first <= cell + c <= last)
        cells.forget(kept)
        self._repeat(body, cell, on_alarm="")
        cells.let_out()
        cells.save()
        self._lines.append(f"{cells.exact(cell)} if call $tick br $resume end end")

    def _travelling(self, body: Body, *, brief: bool) -> None:
        cells, unrolls = self._cells, self._module.unrolls and not brief
        if sweep := sweeps.as_sweep(body, self._dialect):
            # Most such loops are short, and vectors are slow to get going.
            with self._passes(body, _PASSES_BEFORE_VECTORS if unrolls else 1):
                function = sweeps.function(sweep, self._dialect.cell_bytes)
                cells.jump(self._module.call(function, cells.place()), 0)
            return
        with self._passes(body, 1 if gains_by_first_pass(body, cells.safe) else 0):
            cells.safe = still_safe(cells.safe, body)
            cells.forget({})
            if not soon_ends(body):
                self._repeat(body, 0)
                return
            lag = cells.lag
            self._lines.append("loop $again")
            with self._passes(body, _UNROLLED_PASSES if unrolls and body.weight <= _TINY else 1):
                cells.align(lag)
                self._lines.append("br $again")
            self._lines.append("end")

    @contextmanager
    def _passes(self, body: Body, count: int) -> Iterator[None]:
        """Passes of a loop with a fixed stride, then the code written within, unless it has ended.

        Cranelift lays out an `else` before its `then`, so the passes run in a straight line.
        """
        cells, lag = self._cells, self._cells.lag
        for number in range(count):
            origin, after = number * body.stride, (number + 1) * body.stride
            for at, step in enumerate(body.steps):
                self._look_ahead(body.steps, at, origin)
                if not isinstance(step, Move):
                    self._step(step, origin)
            ended = f"(i32.eqz {cells.exact(after)})"
            self._lines.append(f"{ended} if {cells.leaving(after, lag)} else")
        if count:
            self._step(Move(count * body.stride), 0)
        yield
        cells.align(lag)
        self._lines.append("end " * count)

    def _repeat(self, body: Body, cell: int, on_alarm: str = "call $tick br $again") -> None:
        """A loop that may be endless."""
        cells, lag = self._cells, self._cells.lag
        small = body.weight <= SMALL and not holds_poll(body)
        passes = self._module.passes_a_poll if small else 1
        self._lines.append("loop $again")
        for _ in range(passes):
            self._steps(body.steps, cell)
            test = cells.exact(cell)
            cells.align(lag)
            self._lines.append(f"(i32.eqz {test}) if else")
        self._lines.append(f"(br_if $again (i32.eqz {runtime.alarm()})) {on_alarm}")
        self._lines.append("end " * (passes + 1))
        cells.forget({})
