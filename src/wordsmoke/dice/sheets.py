"""Characters written out, a sheet each."""

from collections.abc import Iterable, Iterator

from wordsmoke.dice.characters import Character
from wordsmoke.dice.games import GAMES


def sheet(character: Character) -> Iterator[str]:
    """A line for each characteristic, with its dice and rarity, then what follows from them."""
    if character.name:
        yield character.name
    width = max(len(roll.shown) for roll in character.rolls.values())
    for label, (name, roll) in zip(score_labels(character), character.rolls.items(), strict=True):
        yield f"{label}   {roll.shown:{width}}   {character.rarity(name)}"
    yield ""
    yield derived(character)


def score_labels(character: Character) -> list[str]:
    """`STR 15`, or with a modifier `STR 15 (+2)`, all of one width."""
    scores, modifiers = character.scores, character.modifiers
    letters, digits = max(map(len, scores)), max(2, *(len(str(n)) for n in scores.values()))
    labels = [
        f"{name:{letters}} {score:{digits}}"
        + (f" ({modifiers[name]:+})" if name in modifiers else "")
        for name, score in scores.items()
    ]
    width = max(map(len, labels))
    return [label.ljust(width) for label in labels]


def derived(character: Character) -> str:
    figures = (
        f"{key.replace('_', ' ')} {'none' if value is None else value}"
        for key, value in character.figures.items()
    )
    return ", ".join([f"Total {character.total}", *figures])


def as_text(party: Iterable[Character]) -> Iterator[str]:
    source = ""
    for place, character in enumerate(party):
        if place:
            yield ""
        yield from sheet(character)
        source = GAMES[character.game].source
    if source:
        yield source
