"""Nests such as `[->+<[->+<[->+<[...]]]]`, the usual way to switch on a cell.

How many rungs run depends on the data, so a processor guesses their branches badly. Instead,
count the rungs and look up what that many add to each cell.
"""

from itertools import accumulate
from typing import NamedTuple

from wordsmoke.machines.brainfuck.tree import Change, Loop, Span

_MIN_RUNGS = 3
_MAX_RUNGS = 15


class Ladder(NamedTuple):
    rungs: list[dict[int, int]]  # what each adds to cells: to cell 0, all add 1 or all add -1
    rest: Loop

    def totals(self) -> dict[int, list[int]]:
        """For each cell, what it has gained after no rungs, one rung, and so on."""
        cells = sorted({cell for rung in self.rungs for cell in rung})
        return {
            cell: list(accumulate((rung.get(cell, 0) for rung in self.rungs), initial=0))
            for cell in cells
        }

    @property
    def entry_bits(self) -> int:
        """A table of totals is one 64-bit constant."""
        return 64 // (len(self.rungs) + 1)

    def counting(self, cell: str, mask: int) -> str:
        """Code that sets `$rungs` to how many run, given the tested cell's value."""
        if self.rungs[0][0] == 1:
            cell = f"(i32.and (i32.sub (i32.const 0) {cell}) (i32.const {mask}))"
        most = f"(i32.const {len(self.rungs)})"
        fewer = f"(i32.lt_u (local.get $rungs) {most})"
        return f"(local.set $rungs (select (local.tee $rungs {cell}) {most} {fewer}))"

    def lookup(self, totals: list[int]) -> str:
        """An expression for `totals[$rungs]`."""
        bits = self.entry_bits
        if totals == [totals[1] * count for count in range(len(totals))]:
            return f"(i32.mul (local.get $rungs) (i32.const {totals[1]}))"
        table = sum(total % 2**bits << 64 - bits * n for n, total in enumerate(totals, 1))
        skipped = f"(i64.extend_i32_u (i32.mul (local.get $rungs) (i32.const {bits})))"
        entry = f"(i64.shr_s (i64.shl (i64.const {table}) {skipped}) (i64.const {64 - bits}))"
        return f"(i32.wrap_i64 {entry})"


def as_ladder(loop: Loop, safe: Span, mask: int) -> Ladder | None:
    """The longest ladder that `loop` begins with, touching only the `safe` cells of its body."""
    ladder = Ladder([], loop)
    while len(ladder.rungs) < _MAX_RUNGS and (rung := _rung(ladder.rest, mask)):
        longer = Ladder([*ladder.rungs, *rung.rungs], rung.rest)
        if not _fits(longer, safe):
            break
        ladder = longer
    return ladder if len(ladder.rungs) >= _MIN_RUNGS else None


def _rung(loop: Loop, mask: int) -> Ladder | None:
    if not loop.once:
        return None
    *changes, inner = loop.body.steps
    if not isinstance(inner, Loop) or inner.cell != 0:
        return None
    added = {0: 0}
    for change in changes:
        if not isinstance(change, Change) or change.factors or not change.keep:
            return None
        signed = change.amount - (mask + 1 if change.amount > mask // 2 else 0)
        added[change.cell] = added.get(change.cell, 0) + signed
    return Ladder([added], inner) if abs(added[0]) == 1 else None


def _fits(ladder: Ladder, safe: Span) -> bool:
    half = 2 ** (ladder.entry_bits - 1)
    return ladder.rungs[0][0] == ladder.rungs[-1][0] and all(
        safe[0] <= cell <= safe[1] and -half <= min(totals) and max(totals) < half
        for cell, totals in ladder.totals().items()
    )
