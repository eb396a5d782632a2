"""What placement needs to know: where the head goes, and when each cell is in use."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from wordsmoke.compiler.brainfuck.dead_code import CellSet, filled_after, filled_inside
from wordsmoke.compiler.brainfuck.tape import Add, Cell, Clear, Idiom, Loop, Ops


class Usage:
    def __init__(self, ops: Ops) -> None:
        self._route: list[Cell] = []
        self._moments: dict[Cell, int] = defaultdict(int)
        self._since: dict[Cell, int] = {}  # when each cell that is in use now came into use
        self._follow(ops, frozenset())
        self._release(list(self._since))
        # By group: each cell's offset, with a bit set for each moment when it is in use.
        self.cells: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for cell, moments in sorted(self._moments.items()):
            self.cells[cell.group].append((cell.offset, moments))
        # By group: how often the head goes between one of its offsets and another group's cell.
        self.trips: dict[int, Counter[tuple[int, Cell]]] = defaultdict(Counter)
        for one, other in pairwise(self._route):
            if one.group != other.group:
                self.trips[one.group][one.offset, other] += 1
                self.trips[other.group][other.offset, one] += 1

    def _follow(self, ops: Ops, filled: CellSet) -> CellSet:
        for op in ops:
            if isinstance(op, Add | Clear | Idiom | Loop):
                self._visit(op.cell, filled | op.touches if isinstance(op, Idiom) else filled)
            if isinstance(op, Loop):
                self._visit(op.cell, self._follow(op.body, filled_inside(op, filled)))
            filled = filled_after(op, filled)
        return filled

    def _visit(self, cell: Cell, in_use: CellSet) -> None:
        in_use |= {cell}
        self._release(self._since.keys() - in_use)
        self._since |= dict.fromkeys(in_use - self._since.keys(), len(self._route))
        self._route.append(cell)

    def _release(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            since = self._since.pop(cell)
            if not cell.in_array:
                self._moments[cell] |= (1 << len(self._route)) - (1 << since)
