"""Trips out along a row and back, such as `[>>>]+<<<[<<<]`, the usual way to reach an array's end.

The way out has shown which cells are not zero, so the way back need not look at them again.
"""

from collections.abc import Sequence

from wordsmoke.machines.brainfuck.tree import Change, Get, Loop, Move, Piece, Step


def way_back(steps: Sequence[Step], out: int) -> int | None:
    """The place among `steps` of a scan over the very cells that the loop at `out` has passed."""
    loop = steps[out]
    if not isinstance(loop, Loop) or loop.body.drifts or not (stride := loop.body.stride):
        return None
    if any(cell % stride == 0 for cell in loop.body.writes):
        return None
    written: set[int] = set()
    for at in range(out + 1, len(steps) - 1):
        step = steps[at]
        if isinstance(step, Move):
            # Cells are counted in strides from where the way out ended, so the row is negative.
            start, askew = divmod(step.cell, stride)
            spoilt = any(cell % stride == 0 and cell // stride <= start for cell in written)
            retraces = start < 0 and not askew and _is_scan(steps[at + 1], -stride)
            return at + 1 if retraces and not spoilt else None
        if isinstance(step, Piece) or (isinstance(step, Loop) and step.body.travels):
            break
        if isinstance(step, Loop):
            written.update(step.cell + cell for cell in step.body.writes)
        elif isinstance(step, Change | Get):
            written.add(step.cell)
    return None


def _is_scan(step: Step, stride: int) -> bool:
    return isinstance(step, Loop) and len(step.body.steps) == 1 and step.body.stride == stride


def shortcut(head: str, stride: int) -> str:
    """Where a scan of `stride` bytes a pass can begin, given `$from`, where the way out began."""
    beyond = f"(i32.add (local.get $from) (i32.const {stride}))"
    short_of_it = f"(i32.{'lt' if stride > 0 else 'gt'}_s {head} {beyond})"
    return f"(select {beyond} {head} {short_of_it})"
