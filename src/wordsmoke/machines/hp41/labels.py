"""Finding labels as the calculator does."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from wordsmoke.machines.hp41.instructions import END, Instruction

Label = int | bytes


class Labels:
    """The labels in `lines`, which are one or more programs that each finish with END."""

    def __init__(self, lines: Sequence[Instruction]) -> None:
        self._starts: list[int] = []
        self._global: dict[bytes, int] = {}
        self._local: dict[tuple[int, int], list[int]] = defaultdict(list)
        start = 0
        for place, line in enumerate(lines):
            self._starts.append(start)
            if line == END:
                start = place + 1
            elif line.name == "LBL" and isinstance(line.operand, bytes):
                self._global[line.operand] = place  # the search is from the end of memory
            elif line.name == "LBL" and isinstance(line.operand, int):
                self._local[start, line.operand].append(place)

    def start(self, place: int) -> int:
        """Where the program that holds `place` begins."""
        return self._starts[place]

    def find(self, label: Label, place: int) -> int | None:
        """A local label is sought onward from `place`, wrapping round within its program."""
        if isinstance(label, bytes):
            return self._global.get(label)
        found = self._local.get((self._starts[place], label))
        return found[bisect_left(found, place) % len(found)] if found else None
