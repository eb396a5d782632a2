"""Characters written out: a sheet each, or a party in one table."""

from collections.abc import Iterable, Iterator

from wordsmoke.dice.characters import CHARACTERISTICS, Character
from wordsmoke.dice.runequest import EDITION

SOURCE = f"By the tables of {EDITION}."
_HEADINGS = (*CHARACTERISTICS, "Total", "Hit points", "Damage bonus", "Strike rank")


def sheet(character: Character) -> Iterator[str]:
    """A line for each characteristic, with its dice and rarity, then what follows from them."""
    rolls = character.rolls
    digits = max(2, *(len(str(roll.total)) for roll in rolls.values()))
    width = max(len(roll.shown) for roll in rolls.values())
    for name, roll in rolls.items():
        yield f"{name} {roll.total:{digits}}   {roll.shown:{width}}   {character.rarity(name)}"
    yield ""
    yield derived(character)


def derived(character: Character) -> str:
    return (
        f"Total {character.total}, hit points {character.hit_points}, "
        f"damage bonus {character.damage_bonus or 'none'}, strike rank {character.strike_rank}"
    )


def as_text(party: Iterable[Character]) -> Iterator[str]:
    for place, character in enumerate(party):
        if place:
            yield ""
        yield from sheet(character)
    yield SOURCE


def as_csv(party: Iterable[Character]) -> Iterator[str]:
    """No cell can hold a comma or a quote, so none needs quoting."""
    yield ",".join(_HEADINGS)
    for character in party:
        # A spreadsheet takes +1D4 for a formula and shows an error, but 0-1D4 is still dice.
        bonus = ("0" + (character.damage_bonus or "")).removeprefix("0+")
        yield ",".join(_cells(character, bonus))


def as_markdown(party: Iterable[Character]) -> Iterator[str]:
    widths = list(map(len, _HEADINGS))

    def row(cells: Iterable[str]) -> str:
        return f"| {' | '.join(map(str.rjust, cells, widths))} |"

    yield row(_HEADINGS)
    yield row(":".rjust(width, "-") for width in widths)
    for character in party:
        yield row(_cells(character, character.damage_bonus or "none"))
    yield ""
    yield SOURCE


def _cells(character: Character, bonus: str) -> Iterator[str]:
    scores = (character[name] for name in CHARACTERISTICS)
    return map(str, (*scores, character.total, character.hit_points, bonus, character.strike_rank))
