"""A number's prime factors, and the letters that they stand for."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from wordsmoke.scores.sets import PRIMES

_LETTERS = {prime: letter for letter, prime in PRIMES.items()}
# Greater factors are not looked for: a 100-digit number could take for ever.
_MAX_DIVISOR = 10_000


class Factor(NamedTuple):
    number: int
    power: int = 1

    @property
    def letter(self) -> str | None:
        return _LETTERS.get(self.number)

    @property
    def prime(self) -> bool:
        """False for a last factor so large that it may have factors of its own."""
        return self.number < _MAX_DIVISOR**2


@lru_cache(maxsize=1)  # an answer's reason and its view ask in turn
def factorise(number: int) -> tuple[Factor, ...]:
    """In rising order, by trial division."""
    factors = []
    for divisor in chain(_LETTERS, range(PRIMES["Z"] + 2, _MAX_DIVISOR, 2)):
        if divisor * divisor > number:
            break
        if number % divisor == 0:
            power = 0
            while number % divisor == 0:
                number, power = number // divisor, power + 1
            factors.append(Factor(divisor, power))
    return (*factors, Factor(number)) if number > 1 else tuple(factors)
