"""Brainfuck as the optimiser sees it.

A cell is named by its distance from the head. The head stays put until a Move, and there is a
Move only where a loop travels. Inside a loop, cell 0 is the one that it tests.
"""

from collections.abc import Iterable, Sequence


class Change:
    """cell = (cell if keep else 0) + amount * the product of the cells in `factors`."""

    __slots__ = ("amount", "cell", "factors", "keep")

    def __init__(
        self, cell: int, amount: int, factors: tuple[int, ...] = (), *, keep: bool = True
    ) -> None:
        self.cell, self.amount, self.factors, self.keep = cell, amount, factors, keep

    def shifted(self, distance: int) -> "Change":
        factors = tuple(factor + distance for factor in self.factors)
        return Change(self.cell + distance, self.amount, factors, keep=self.keep)


class Put:
    __slots__ = ("cell",)

    def __init__(self, cell: int) -> None:
        self.cell = cell


class Get:
    __slots__ = ("cell",)

    def __init__(self, cell: int) -> None:
        self.cell = cell


class Move:
    """Put the head on a cell that was just touched or is about to be, so never off the tape."""

    __slots__ = ("cell",)

    def __init__(self, cell: int) -> None:
        self.cell = cell


class Body:
    """A loop's steps, with what the steps around it need to know."""

    def __init__(self, steps: Sequence["Step"]) -> None:
        self.steps = steps
        self.weight = len(steps)  # counting those in its loops
        self.drifts = False  # whether it moves the head by a distance known only as it runs
        self.repeats = False  # whether it holds a loop that may make several passes
        self.writes: set[int] = set()  # complete only if it does not travel
        for step in steps:
            if isinstance(step, Change | Get):
                self.writes.add(step.cell)
            elif isinstance(step, Piece):
                self.drifts = True
            elif isinstance(step, Loop):
                self.weight += step.body.weight
                self.drifts |= step.body.travels
                self.repeats |= step.body.repeats or not step.once
                self.writes.update(cell + step.cell for cell in step.body.writes)
        self.stride = steps[-1].cell if steps and isinstance(steps[-1], Move) else 0
        self.travels: bool = self.drifts or self.stride != 0


class Loop:
    """While `cell` is not zero, run `body`.

    With `once`, the body always leaves zero there. With `idle` too, the body is all Changes, and
    does nothing when the cell is zero: only the risk of touching off the tape needs the test.
    """

    __slots__ = ("body", "cell", "idle", "once")

    def __init__(self, cell: int, body: Body, *, once: bool = False, idle: bool = False) -> None:
        self.cell, self.body, self.once, self.idle = cell, body, once or idle, idle


class Piece:
    """A range of the commands that is optimised and compiled apart, if it is ever reached."""

    __slots__ = ("start", "stop")

    def __init__(self, start: int, stop: int) -> None:
        self.start, self.stop = start, stop


Step = Change | Put | Get | Move | Loop | Piece
Span = tuple[int, int]  # the first and last of a row of cells


def widened(span: Span, cells: Iterable[int]) -> Span:
    ends = [*span, *cells]
    return min(ends), max(ends)


def shifted(span: Span, distance: int) -> Span:
    return span[0] + distance, span[1] + distance


def sure_to_touch(steps: Sequence[Step], start: int = 0) -> list[int]:
    """The cells that the steps from `start` touch before they can do anything visible.

    If one of these, or any cell between two of them, is off the tape, the program is bound to
    fail with nothing more to show. So all those cells may be touched early, and in any order.
    """
    cells = []
    for at in range(start, len(steps)):
        step = steps[at]
        if not isinstance(step, Piece):
            cells.append(step.cell)
        if not is_arithmetic(step):
            break
    return cells


def is_arithmetic(step: Step) -> bool:
    return isinstance(step, Change) or (isinstance(step, Loop) and step.idle)


def unguarded(loop: Loop, span: Span) -> list[Change] | None:
    """The Changes that can replace an idle loop, if all of its cells are within `span`."""
    changes = [step.shifted(loop.cell) for step in loop.body.steps if isinstance(step, Change)]
    cells = (cell for change in changes for cell in (change.cell, *change.factors))
    return changes if widened(span, cells) == span else None


def changes_from(steps: Sequence[Step], start: int) -> list[Change]:
    changes = []
    while start < len(steps) and isinstance(step := steps[start], Change):
        changes.append(step)
        start += 1
    return changes
