"""Throws that reach a chosen total, each as likely as if one had rolled until it happened."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from math import comb
from random import Random

from wordsmoke.dice.counting import Ways, add, keep_table, pool_ways, pool_width, unpack
from wordsmoke.dice.notation import Dice, Pool
from wordsmoke.dice.rolling import Roll, lay_out


def pick(choices: Iterable[tuple[int, int]], rng: Random) -> int:
    """One of (choice, ways), in exact proportion. `Random.choices` would round the ways."""
    options, ways = zip(*choices, strict=True)
    ends = list(accumulate(ways))
    chosen: int = options[bisect_right(ends, rng.randrange(ends[-1]))]
    return chosen


class Sum:
    """Independent parts that add up to a total."""

    def __init__(self, parts: Sequence[Ways]) -> None:
        nothing: Ways = {0: 1}
        self._parts = parts
        self.ways, *self._rests = reversed([*accumulate(reversed(parts), add, initial=nothing)])

    def split(self, total: int, rng: Random) -> Iterator[int]:
        """What each part came to, given the total."""
        for part, rest in zip(self._parts, self._rests, strict=True):
            share = pick(((n, ways * rest.get(total - n, 0)) for n, ways in part.items()), rng)
            total -= share
            yield share


class LoadedDice:
    """Dice that can be made to fall on any total that they have."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._sum = Sum([pool_ways(pool) for pool in dice.pools])
        self._pools = [_LoadedPool(pool) for pool in dice.pools]

    def throw(self, total: int, rng: Random) -> Roll:
        shares = zip(self._pools, self._sum.split(total - self._dice.constant, rng), strict=True)
        return lay_out(self._dice, (pool.throw(abs(share), rng) for pool, share in shares))


class _LoadedPool:
    def __init__(self, pool: Pool) -> None:
        width = pool_width(pool)
        self._pool = pool
        self._table = [[unpack(ways, width) for ways in row] for row in keep_table(pool)]

    def throw(self, total: int, rng: Random) -> list[int]:
        """Decide how many dice show each face in turn, until the kept dice are settled."""
        pool = self._pool
        shown: list[int] = []
        for place, face in enumerate(pool.faces):
            if len(shown) >= pool.keep:
                shown += (rng.choice(pool.faces[place:]) for _ in range(pool.count - len(shown)))
                break
            times = pick(self._ways_to_show(place, len(shown), total), rng)
            total -= face * times
            shown += [face] * times
        rng.shuffle(shown)
        return shown

    def _ways_to_show(self, place: int, settled: int, total: int) -> Iterator[tuple[int, int]]:
        """Each number of dice that might show a face, and the ways to make `total` if they do."""
        pool = self._pool
        face, worse = pool.faces[place], len(pool.faces) - place - 1
        dice, kept = pool.count - settled, pool.keep - settled
        for times in range(dice + 1):
            if times < kept:
                rest = self._table[worse][kept - times].get(total - face * times, 0)
            else:
                rest = worse ** (dice - times) if total == face * kept else 0
            yield times, comb(dice, times) * rest
