"""Simulated annealing that gives the same answer on every machine and version of Python."""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


class StableRandom:
    """Python promises to keep only `random()` the same from one version to the next."""

    def __init__(self) -> None:
        self._random = random.Random(0).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]


def anneal(
    start: T,
    cost: Callable[[T], int],
    vary: Callable[[T, StableRandom], T],
    rng: StableRandom,
    *,
    tries: int,
    slack: int,
) -> T:
    """The cheapest state found. A step may add up to `slack` at first, and ever less later."""
    best = state = start
    lowest = current = cost(start)
    for left in range(tries, 0, -1):
        varied = vary(state, rng)
        varied_cost = cost(varied)
        if varied_cost <= current + rng.below(slack * left // tries + 1):
            state, current = varied, varied_cost
            if current < lowest:
                best, lowest = state, current
    return best
