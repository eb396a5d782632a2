"""From steps to the text of a WebAssembly function."""

from collections.abc import Callable, Sequence

from wordsmoke.machines.brainfuck import ladders, sweeps
from wordsmoke.machines.brainfuck.cells import Cells
from wordsmoke.machines.brainfuck.language import Dialect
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
    is_arithmetic,
    sure_to_touch,
    unguarded,
    widened,
)
from wordsmoke.machines.wasm import runtime

_MAX_RESIDENT = 8
_SMALL = 30  # steps in a loop's body
_TINY = 5
_UNROLLED_PASSES = 4
_PASSES_BEFORE_VECTORS = 6


class Writer:
    """Writes one piece. `number` gives the place in the table of each piece that it calls.

    `safe` is the cells that can be touched without changing what happens. Code that `unrolls`
    runs faster but compiles slower.
    """

    def __init__(
        self, dialect: Dialect, number: Callable[[Piece], int], safe: Span, *, unrolls: bool
    ) -> None:
        self._dialect, self._number, self._safe, self._unrolls = dialect, number, safe, unrolls
        self._lines: list[str] = []
        self._cells = Cells(dialect, self._lines)
        self._sweeps: set[sweeps.Sweep] = set()

    def functions(self, steps: Sequence[Step]) -> str:
        if steps and isinstance(rest := steps[-1], Piece):  # a long chain must not fill the stack
            self._steps(steps[:-1], 0)
            self._lines.append(f"(return_call_indirect {self._callee(rest)})")
        else:
            self._steps(steps, 0)
        return "\n".join(
            [
                "(func $piece (type $piece) (param $head i32) (param i32) (result i32)",
                *(f"(local {name} i32)" for name in sorted(self._cells.locals)),
                runtime.poll(),
                *self._lines,
                "(local.get $head))",
                *(
                    sweeps.function(sweep, self._dialect.cell_bytes)
                    for sweep in sorted(self._sweeps)
                ),
            ]
        )

    def _steps(self, steps: Sequence[Step], origin: int) -> None:
        for at, step in enumerate(steps):
            if at == 0 or not is_arithmetic(steps[at - 1]):
                self._safe = widened(self._safe, (origin + c for c in sure_to_touch(steps, at)))
            self._step(step, origin)
        self._cells.save()

    def _step(self, step: Step, origin: int) -> None:
        match step:
            case Change():
                self._cells.apply(step.shifted(origin) if origin else step)
            case Loop():
                self._loop(step, origin)
            case Move():
                self._cells.move(step.cell)
                self._safe = _shifted(self._safe, -step.cell)
            case Put():
                self._cells.check()
                self._lines.append(f"(call $put {self._cells.value(origin + step.cell)})")
            case Get():
                self._get(origin + step.cell)
            case Piece():
                self._cells.save()
                self._lines.append(f"(local.set $head (call_indirect {self._callee(step)}))")
                self._cells.forget({})
                self._safe = (0, 0)

    def _get(self, cell: int) -> None:
        self._cells.check()
        old, eof = self._cells.value(cell), self._dialect.eof
        self._cells.locals.add("$byte")
        at_end = old if eof is None else f"(i32.const {eof})"
        ended = "(i32.lt_s (local.get $byte) (i32.const 0))"
        self._cells.assign(cell, f"(select {at_end} (local.tee $byte (call $get)) {ended})")

    def _callee(self, piece: Piece) -> str:
        number = f"(i32.const {self._number(piece)})"
        return f"(type $piece) (local.get $head) {number} {number}"

    def _loop(self, loop: Loop, origin: int) -> None:
        cells, cell = self._cells, origin + loop.cell
        if cells.constants.get(cell) == 0:
            return
        if loop.idle and (changes := unguarded(loop, _shifted(self._safe, -origin))):
            for change in changes:
                cells.apply(change.shifted(origin))
            return
        if loop.once and cell in cells.constants:
            self._steps(loop.body.steps, cell)
        elif ladder := ladders.as_ladder(loop, _shifted(self._safe, -cell), self._dialect.mask):
            self._climb(ladder, cell)
        else:
            self._branch(loop, cell)

    def _climb(self, ladder: ladders.Ladder, origin: int) -> None:
        cells = self._cells
        cells.locals.add("$rungs")
        self._lines.append(ladder.counting(cells.exact(origin), self._dialect.mask))
        for cell, totals in ladder.totals().items():
            before = cells.value(origin + cell)
            cells.assign(origin + cell, f"(i32.add {before} {ladder.lookup(totals)})")
        self._loop(ladder.rest, origin)

    def _branch(self, loop: Loop, cell: int) -> None:
        cells = self._cells
        cells.save()
        safe, kept = _still_safe(self._safe, loop.body), self._unaffected(loop.body, cell)
        self._lines.append(f"{cells.exact(cell)} if")
        if loop.once:
            self._steps(loop.body.steps, cell)
        elif loop.body.travels:
            self._travelling(loop.body)
        else:
            self._standing(loop.body, cell, kept)
        self._lines.append("end")
        cells.forget({**kept, cell: 0})
        self._safe = safe

    def _unaffected(self, body: Body, origin: int) -> dict[int, int]:
        constants = {} if body.travels else self._cells.constants
        return {cell: constants[cell] for cell in constants if cell - origin not in body.writes}

    def _standing(self, body: Body, cell: int, kept: dict[int, int]) -> None:
        """A loop that comes back to the same cell. Its busiest cells can stay in registers."""
        cells = self._cells
        takes_in = not cells.resident and len(body.writes) <= _MAX_RESIDENT
        if takes_in:
            first, last = widened(self._safe, (cell + c for c in sure_to_touch(body.steps)))
            cells.take_in(cell + c for c in sorted(body.writes) if first <= cell + c <= last)
        cells.forget(kept)
        self._repeat(body, cell)
        if takes_in:
            cells.let_out()
            cells.save()

    def _travelling(self, body: Body) -> None:
        if sweep := sweeps.as_sweep(body, self._dialect):
            # Most such loops are short, and vectors are slow to get going.
            for _ in range(_PASSES_BEFORE_VECTORS if self._unrolls else 1):
                self._extra_pass(body, exits=0)
            self._sweeps.add(sweep)
            self._lines.append(f"(local.set $head (call {sweep.name} (local.get $head)))")
            return
        if self._gains_by_first_pass(body):
            self._extra_pass(body, exits=0)
        self._safe = _still_safe(self._safe, body)
        self._cells.forget({})
        self._repeat(body, 0)

    def _gains_by_first_pass(self, body: Body) -> bool:
        """Whether the cells behind the head after one pass would spare later passes a test."""
        if not _soon_ends(body):
            return False
        touched = sure_to_touch(body.steps)
        now = widened(_still_safe(self._safe, body), touched)
        later = widened(_shifted(now, -body.stride), touched)
        loops = (step for step in body.steps if isinstance(step, Loop) and step.idle)
        return any(unguarded(loop, later) and not unguarded(loop, now) for loop in loops)

    def _extra_pass(self, body: Body, exits: int) -> None:
        """A pass of a travelling loop. If it is the last, it branches to the label `exits`."""
        self._steps(body.steps, 0)
        self._lines.append(f"(i32.eqz {self._cells.exact(0)}) {runtime.UNLIKELY} br_if {exits}")

    def _repeat(self, body: Body, cell: int) -> None:
        self._lines.append("loop" if _soon_ends(body) else f"loop {runtime.poll()}")
        if self._unrolls and _soon_ends(body) and body.weight <= _TINY:
            for _ in range(_UNROLLED_PASSES - 1):
                self._extra_pass(body, exits=1)
        self._steps(body.steps, cell)
        self._lines.append(f"(br_if 0 {self._cells.exact(cell)}) end")


def _soon_ends(body: Body) -> bool:
    """A short loop that always moves the same way must meet a zero or the end of the tape."""
    return body.stride != 0 and not (body.drifts or body.repeats or body.weight > _SMALL)


def _shifted(span: Span, distance: int) -> Span:
    return span[0] + distance, span[1] + distance


def _still_safe(safe: Span, body: Body) -> Span:
    """What is left of `safe` after any number of passes through `body`."""
    if body.drifts:
        return (0, 0)
    return (safe[0] if body.stride >= 0 else 0, safe[1] if body.stride <= 0 else 0)
