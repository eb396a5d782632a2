"""Throwing dice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from wordsmoke.dice.notation import Dice, Pool, parse


class Die(NamedTuple):
    sides: int
    face: int
    kept: bool = True
    sign: int = 1

    def __str__(self) -> str:
        """The face, in brackets if the die was dropped."""
        return str(self.sign * self.face) if self.kept else f"({self.face})"


@dataclass(frozen=True, slots=True)
class Roll:
    notation: str
    dice: tuple[Die, ...]
    constant: int = 0

    @property
    def total(self) -> int:
        return self.constant + sum(die.sign * die.face for die in self.dice if die.kept)

    @property
    def shown(self) -> str:
        """Each die, then what is added: `6 (1) 4 5 +2`."""
        return " ".join(map(str, self.dice)) + (f" {self.constant:+}" if self.constant else "")

    def view(self) -> dict[str, object]:
        """Ready for JSON."""
        return {
            "notation": self.notation,
            "total": self.total,
            "dice": [die._asdict() for die in self.dice],
            "constant": self.constant,
        }


def roll(notation: str, rng: Random) -> Roll:
    """Throw the dice that `notation` names."""
    return throw(parse(notation), rng)


def throw(dice: Dice, rng: Random) -> Roll:
    return lay_out(dice, ([_face(pool, rng) for _ in range(pool.count)] for pool in dice.pools))


def lay_out(dice: Dice, faces: Iterable[Sequence[int]]) -> Roll:
    """The roll in which each pool shows the faces given."""
    pools = zip(dice.pools, faces, strict=True)
    thrown = tuple(die for pool, shown in pools for die in _mark_kept(pool, shown))
    return Roll(dice.notation, thrown, dice.constant)


def _face(pool: Pool, rng: Random) -> int:
    while (face := rng.randint(1, pool.sides)) in pool.rerolled:
        pass
    return face


def _mark_kept(pool: Pool, faces: Sequence[int]) -> list[Die]:
    ranked = sorted(range(pool.count), key=faces.__getitem__, reverse=pool.highest)
    kept = set(ranked[: pool.keep])
    return [Die(pool.sides, face, place in kept, pool.sign) for place, face in enumerate(faces)]
