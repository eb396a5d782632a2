"""Reading what people ask of a character: its dice, its minimums and its name."""

import re
from collections.abc import Collection, Iterable

from wordsmoke.dice.games import Game
from wordsmoke.dice.notation import Dice, parse
from wordsmoke.errors import WordsmokeError
from wordsmoke.text import on_one_line, quoted

MAX_DICE = 30  # for one characteristic
MAX_SIDES = 300  # on all of those dice together
MAX_CHARACTERISTICS = 20
MAX_LABEL = 16  # letters in a characteristic's name
MAX_NAME = 60  # characters in a character's name
MAX_OPTIONS = 1400  # characters of all the dice, or all the minimums

TOTAL = "TOTAL"


def read_dice(options: str | Iterable[str], game: Game) -> dict[str, Dice]:
    """The dice for each of the game's characteristics, and then for any others that are named."""
    chosen: dict[str, Dice] = {}
    for item in _items(options):
        name, _, notation = item.rpartition("=")
        key = read_characteristic(name) if name else ""
        if key in chosen:
            raise WordsmokeError(f"dice for {key or 'all characteristics'} are given twice")
        chosen[key] = _small_dice(notation)
    default = chosen.pop("", None) or parse(game.dice)
    dice = dict.fromkeys(game.characteristics, default) | chosen
    if not dice:
        raise WordsmokeError("name each characteristic with its dice, such as MIGHT=3d6, WITS=2d6")
    if len(dice) > MAX_CHARACTERISTICS:
        raise WordsmokeError(f"a character can have at most {MAX_CHARACTERISTICS} characteristics")
    return dice


def read_characteristic(text: str) -> str:
    name = text.upper()
    if not name.isalpha() or len(name) > MAX_LABEL or name == TOTAL:
        raise WordsmokeError(
            f"{quoted(text)} cannot name a characteristic: "
            f"use up to {MAX_LABEL} letters, as in WIS=3d6, and not {TOTAL}"
        )
    return name


def read_minimums(options: str | Iterable[str], characteristics: Collection[str]) -> dict[str, int]:
    least: dict[str, int] = {}
    for item in _items(options):
        found = re.fullmatch(r"([^\W\d_]+)(>=|≥|>|=)(-?[0-9]+)", item)
        if not found:
            raise WordsmokeError(f"{quoted(item)} is not a minimum such as STR>=15")
        name, number = found[1].upper(), int(found[3]) + (found[2] == ">")
        if name not in characteristics and name != TOTAL:
            known = ", ".join([*characteristics, TOTAL])
            raise WordsmokeError(f"unknown characteristic {quoted(found[1])}; choose from {known}")
        least[name] = max(number, least.get(name, number))
    return least


def read_name(text: str) -> str:
    """A character's name, on one line."""
    if len(text) > MAX_NAME:
        raise WordsmokeError(f"a name can have at most {MAX_NAME} characters")
    return on_one_line(text)


def _small_dice(notation: str) -> Dice:
    dice = parse(notation)
    count, sides = sum(p.count for p in dice.pools), sum(p.count * p.sides for p in dice.pools)
    if count > MAX_DICE or sides > MAX_SIDES:
        raise WordsmokeError(
            f"{quoted(notation)}: a characteristic can have at most {MAX_DICE} dice, "
            f"with {MAX_SIDES} sides between them"
        )
    return dice


def _items(options: str | Iterable[str]) -> list[str]:
    """Options one by one, though several be typed in one string: `STR >= 15, DEX >= 12`."""
    text = options if isinstance(options, str) else ",".join(options)
    if len(text) > MAX_OPTIONS:
        raise WordsmokeError(f"dice or minimums can have at most {MAX_OPTIONS:,} characters")
    return re.findall(r"[^\s,;]+", re.sub(r"\s*([-+=>≥])\s*", r"\1", text))
