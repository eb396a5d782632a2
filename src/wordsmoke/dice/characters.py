"""The game master's apprentice: rolling a character's seven characteristics."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from wordsmoke.dice import runequest
from wordsmoke.dice.chart import percent
from wordsmoke.dice.counting import Ways, odds
from wordsmoke.dice.loaded import LoadedDice, Sum, pick
from wordsmoke.dice.notation import MAX_LENGTH, Dice, parse
from wordsmoke.dice.rolling import Roll, throw
from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted

CHARACTERISTICS = ("STR", "CON", "SIZ", "INT", "POW", "DEX", "CHA")
AGAIN = "TO DO AGAIN, PRESS SPACE BAR"
MAX_PARTY = 100_000
MAX_DICE = 30  # for one characteristic
MAX_SIDES = 300  # on all of those dice together

_TOTAL = "TOTAL"


@dataclass(frozen=True, slots=True)
class Character:
    """The roll for each characteristic, in the column's order."""

    rolls: Mapping[str, Roll]

    def __getitem__(self, name: str) -> int:
        return self.rolls[name].total

    @property
    def total(self) -> int:
        return sum(roll.total for roll in self.rolls.values())

    @property
    def hit_points(self) -> int:
        return runequest.hit_points(self["CON"], self["SIZ"], self["POW"])

    @property
    def damage_bonus(self) -> str | None:
        return runequest.damage_bonus(self["STR"], self["SIZ"])

    @property
    def strike_rank(self) -> int:
        return runequest.strike_rank(self["SIZ"], self["DEX"])

    def rarity(self, name: str) -> str:
        """How unusual a score is for its dice: `top 1.9%` or `bottom 26%`."""
        return _standing(self.rolls[name].notation, self[name]).rarity

    def view(self) -> dict[str, object]:
        """Ready for JSON."""
        return {
            **{name: self[name] for name in self.rolls},
            "total": self.total,
            "hit_points": self.hit_points,
            "damage_bonus": self.damage_bonus,
            "strike_rank": self.strike_rank,
            "edition": runequest.EDITION,
            "rolls": {
                name: roll.view() | _standing(roll.notation, roll.total)._asdict()
                for name, roll in self.rolls.items()
            },
        }


def roll_characters(
    rng: Random,
    *,
    count: int = 1,
    dice: str | Iterable[str] = (),
    minimums: str | Iterable[str] = (),
) -> Iterator[Character]:
    """Roll `count` characters. Bad options are refused at once, before any is rolled.

    `dice` are such as `4d6kh3` or `SIZ=2d6+6`, and `minimums` such as `STR>=15` or `TOTAL>=80`.
    """
    if not 1 <= count <= MAX_PARTY:
        raise WordsmokeError(f"a party can have from 1 to {MAX_PARTY:,} characters")
    chosen, least = _read_dice(dice), _read_minimums(minimums)
    if least:
        roll_one = _loaded_roller(chosen, least)
        return (roll_one(rng) for _ in range(count))
    return (Character({name: throw(d, rng) for name, d in chosen.items()}) for _ in range(count))


def _loaded_roller(dice: dict[str, Dice], least: dict[str, int]) -> Callable[[Random], Character]:
    """Rolls the grand total first, then the scores that make it, then the dice that make those."""
    scores = Sum([_reaching(name, odds(d.notation).ways, least) for name, d in dice.items()])
    totals = _reaching(_TOTAL, scores.ways, least)
    loaded = {name: LoadedDice(d) for name, d in dice.items()}

    def roll_one(rng: Random) -> Character:
        shares = zip(dice, scores.split(pick(totals.items(), rng), rng), strict=True)
        return Character({name: loaded[name].throw(score, rng) for name, score in shares})

    return roll_one


def _reaching(name: str, ways: Ways, least: dict[str, int]) -> Ways:
    if name not in least:
        return ways
    if max(ways) < least[name]:
        raise WordsmokeError(
            f"{name}>={least[name]} is impossible: the most that its dice can roll is {max(ways)}"
        )
    return {total: count for total, count in ways.items() if total >= least[name]}


def _read_dice(options: str | Iterable[str]) -> dict[str, Dice]:
    chosen: dict[str, Dice] = {}
    for item in _items(options):
        name, _, notation = item.rpartition("=")
        key = _name(name, CHARACTERISTICS) if name else ""
        if key in chosen:
            raise WordsmokeError(f"dice for {key or 'all characteristics'} are given twice")
        chosen[key] = _small_dice(notation)
    default = chosen.get("") or parse("3d6")
    return {name: chosen.get(name, default) for name in CHARACTERISTICS}


def _small_dice(notation: str) -> Dice:
    dice = parse(notation)
    count, sides = sum(p.count for p in dice.pools), sum(p.count * p.sides for p in dice.pools)
    if count > MAX_DICE or sides > MAX_SIDES:
        raise WordsmokeError(
            f"{quoted(notation)}: a characteristic can have at most {MAX_DICE} dice, "
            f"with {MAX_SIDES} sides between them"
        )
    return dice


def _read_minimums(options: str | Iterable[str]) -> dict[str, int]:
    least: dict[str, int] = {}
    for item in _items(options):
        found = re.fullmatch(r"([A-Za-z]+)(>=|≥|>|=)(-?[0-9]+)", item)
        if not found:
            raise WordsmokeError(
                f"{quoted(item)} is not a minimum such as STR>=15 (in a shell, put it in quotes)"
            )
        name, number = _name(found[1], (*CHARACTERISTICS, _TOTAL)), int(found[3])
        number += found[2] == ">"
        least[name] = max(number, least.get(name, number))
    return least


def _items(options: str | Iterable[str]) -> list[str]:
    """Options one by one, though several be typed in one string: `STR >= 15, DEX >= 12`."""
    text = options if isinstance(options, str) else ",".join(options)
    if len(text) > len(CHARACTERISTICS) * MAX_LENGTH:
        raise WordsmokeError(
            f"dice or minimums can have at most {len(CHARACTERISTICS) * MAX_LENGTH:,} characters"
        )
    return re.findall(r"[^\s,;]+", re.sub(r"\s*([-+=>≥])\s*", r"\1", text))


def _name(text: str, names: tuple[str, ...]) -> str:
    if text.upper() not in names:
        raise WordsmokeError(
            f"unknown characteristic {quoted(text)}; choose from {', '.join(names)}"
        )
    return text.upper()


class _Standing(NamedTuple):
    at_least: float
    at_most: float
    rarity: str


@lru_cache(maxsize=4096)
def _standing(notation: str, score: int) -> _Standing:
    chances = odds(notation)
    high, low = float(chances.at_least(score)), float(chances.at_most(score))
    rarity = f"top {percent(high, 2)}" if high < low else f"bottom {percent(low, 2)}"
    return _Standing(high, low, "average" if min(high, low) > 0.5 else rarity)
