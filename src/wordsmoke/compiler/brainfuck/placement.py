"""Decides where each cell goes on the tape, so that the head travels little.

Cells that are never in use at the same time can share a place. The arrays stay at the right,
where they have room, and a search moves all other groups about to the left of them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from wordsmoke.compiler.brainfuck.annealing import StableRandom, anneal
from wordsmoke.compiler.brainfuck.tape import ARRAYS, Ops
from wordsmoke.compiler.brainfuck.usage import Usage

_WORK = 40_000  # groups times tries, which bounds the time of one search
_SEARCHES = 6
_MOST_SEARCHED = 2_000  # with more groups, a search has too few tries to gain anything
_FEW_TRIPS = 5
_SHIFTS = (*range(-12, 13), *range(-4, 5), *range(-2, 3), *[-1, 1] * 3)


class Spot(NamedTuple):
    origin: int
    direction: int  # -1 for a mirrored group

    def of(self, offset: int) -> int:
        return self.origin + self.direction * offset


class Layout(NamedTuple):
    spots: dict[int, Spot]  # by group
    busy: dict[int, int]  # by place on the tape: a bit for each moment when it is in use
    travel: int


def placements(ops: Ops) -> Iterator[dict[int, Spot]]:
    """Several good ways to place the groups. Only the arrays' cells go to the right of 0."""
    placer, rng = _Placer(Usage(ops)), StableRandom()
    start = placer.first_layout()
    groups = len(placer.groups)
    if groups > _MOST_SEARCHED:
        yield start.spots
        return
    tries = min(_WORK // groups, groups**2 // 8) if groups else 0
    search = partial(anneal, cost=_travel, vary=placer.rearranged, rng=rng, tries=tries)
    # A search soon settles on one order of the variables, so several short ones beat a long one.
    rough = [search(start, slack=20) for _ in range(_SEARCHES)]
    for layout in sorted(rough, key=_travel)[:2]:
        for _ in range(2):
            layout = search(layout, slack=8)
            yield layout.spots


def _travel(layout: Layout) -> int:
    return layout.travel


class _Placer:
    def __init__(self, usage: Usage) -> None:
        self.cells, self.trips = usage.cells, usage.trips
        self.groups = [group for group in self.cells if group != ARRAYS]
        self.by_traffic = [group for group in self.groups for _ in self.trips[group]] or self.groups
        # These serve a single step, so they follow whatever they serve.
        self.followers = {
            group
            for group in self.groups
            if len(self.trips[group]) <= _FEW_TRIPS and len(self.cells[group]) == 1
        }

    def first_layout(self) -> Layout:
        layout = Layout({ARRAYS: Spot(0, 1)}, defaultdict(int, self.cells[ARRAYS]), 0)
        return self._with(layout, self.groups)

    def rearranged(self, layout: Layout, rng: StableRandom) -> Layout:
        """Force one group to a new spot, and find new spots for those that it disturbs."""
        group = rng.pick(self.by_traffic)
        spot = layout.spots[group]
        if not rng.below(4):
            spot = Spot(spot.of(self.cells[group][-1][0]), -spot.direction)
        spot = Spot(spot.origin + rng.pick(_SHIFTS), spot.direction)
        claimed = dict(self._claims(group, spot))
        displaced = {g for g, at in layout.spots.items() if self._clashes(g, at, claimed)} | {group}
        if ARRAYS in displaced or max(claimed) > 0:
            return layout
        displaced |= {cell.group for g in displaced for _, cell in self.trips[g]} & self.followers
        others = sorted(displaced - {group})
        others.sort(key=lambda other: (-len(self.cells[other]), rng.below(100)))
        return self._with(self._put(self._without(layout, displaced), group, spot), others)

    def _claims(self, group: int, spot: Spot) -> list[tuple[int, int]]:
        return [(spot.of(offset), moments) for offset, moments in self.cells[group]]

    def _clashes(self, group: int, spot: Spot, busy: dict[int, int]) -> bool:
        origin, direction = spot
        for offset, moments in self.cells[group]:
            if busy.get(origin + direction * offset, 0) & moments:
                return True
        return False

    def _targets(self, group: int, direction: int, spots: dict[int, Spot]) -> list[int]:
        """For each trip to a cell that has a place, the origin that would make it no distance."""
        targets = []
        for (offset, cell), times in self.trips[group].items():
            if spot := spots.get(cell.group):
                targets += [spot.of(cell.offset) - direction * offset] * times
        return targets

    def _distance(self, group: int, spot: Spot, spots: dict[int, Spot]) -> int:
        return sum(
            abs(target - spot.origin) for target in self._targets(group, spot.direction, spots)
        )

    def _without(self, layout: Layout, groups: Iterable[int]) -> Layout:
        """A copy, which `_put` may then change."""
        spots, busy, travel = layout.spots.copy(), layout.busy.copy(), layout.travel
        for group in groups:
            spot = spots.pop(group)
            travel -= self._distance(group, spot, spots)
            for position, moments in self._claims(group, spot):
                busy[position] ^= moments
        return Layout(spots, busy, travel)

    def _put(self, layout: Layout, group: int, spot: Spot) -> Layout:
        spots, busy, travel = layout
        spots[group] = spot
        for position, moments in self._claims(group, spot):
            busy[position] |= moments
        return Layout(spots, busy, travel + self._distance(group, spot, spots))

    def _with(self, layout: Layout, groups: Iterable[int]) -> Layout:
        for group in groups:
            directions = (1, -1) if len(self.cells[group]) > 1 else (1,)
            _, spot = min(each for way in directions for each in self._options(layout, group, way))
            layout = self._put(layout, group, spot)
        return layout

    def _options(self, layout: Layout, group: int, direction: int) -> Iterator[tuple[int, Spot]]:
        """Travel only grows away from the median, so the best room is the first on either side."""
        targets = sorted(self._targets(group, direction, layout.spots))
        limit = -max(0, direction * self.cells[group][-1][0])
        median = min(targets[len(targets) // 2], limit) if targets else limit
        for step, origin in ((-1, median), (1, median + 1)):
            while origin <= limit and self._clashes(group, Spot(origin, direction), layout.busy):
                origin += step
            if origin <= limit:
                yield sum(abs(origin - target) for target in targets), Spot(origin, direction)
