"""Unbounded integers as 64-bit words, and where those lie in the sandbox's memory.

A word from -SMALL to SMALL - 1 is itself. Any other number is kept in Python, and its word is a
handle far outside that range. A handle has its number's sign, so branches need no check; and a
handle plus or minus a small word is still outside the range.
"""

from collections.abc import Callable, Iterable

from wordsmoke.machines.whitespace.limits import HEAP_CELLS, MAX_CALLS, MAX_STACK, Budget

SMALL = 2**61
_FIRST_HANDLE = 3 * SMALL
_LEAST_OBJECT_BYTES = 16  # an address over this is still unique, and below SMALL

# Addresses. The first two hold the bytes used by each stack, whenever a piece is left.
STACK_USED, CALLS_USED = 0, 4
HEAP = 2**16
STACK = HEAP + 8 * HEAP_CELLS
CALLS = STACK + 8 * MAX_STACK
END = CALLS + 4 * MAX_CALLS

# A strict heap holds each word XOR this, which no word equals. So there, zero means unset.
STRICT_MASK = -(2**63)


def is_small(number: int) -> bool:
    return -SMALL <= number < SMALL


class Words:
    def __init__(self, ask_for_collection: Callable[[], None]) -> None:
        self._ask_for_collection = ask_for_collection
        self._numbers: dict[int, int] = {}
        self._literals: list[int] = []
        self.budget = Budget()

    def word(self, number: int) -> int:
        if -SMALL <= number < SMALL:
            return number
        # One handle for each object, so that a number stored a million times is kept once.
        handle = _FIRST_HANDLE + id(number) // _LEAST_OBJECT_BYTES
        if number < 0:
            handle = -handle
        self._numbers[handle] = number
        self.budget.spend(number)
        if self.budget.spent:
            self._ask_for_collection()
        return handle

    def literal(self, number: int) -> int:
        """A word that stays good for ever, so that code can hold it."""
        word = self.word(number)
        if not is_small(word):
            self._literals.append(word)
        return word

    def number(self, word: int) -> int:
        return self._numbers.get(word, word)

    def collect(self, in_use: Iterable[int], searched: int) -> None:
        """Forget every number whose word is not among `in_use`, which is `searched` long."""
        live = self._numbers.keys() & in_use
        self._numbers = {handle: self._numbers[handle] for handle in (*live, *self._literals)}
        self.budget.renew(self._numbers.values(), searched)
