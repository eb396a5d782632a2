"""`wordsmoke roll` and `wordsmoke odds`."""

import sys

import click

from wordsmoke.cli.common import examples, json_option, print_json, seed_option
from wordsmoke.cli.listing import print_lines

_notation = click.argument("notation", nargs=-1, required=True, metavar="DICE")


@click.command(
    epilog=examples(
        "wordsmoke roll 3D6",
        "wordsmoke roll d%",
        "wordsmoke roll 2d20kh1 + 1d4 - 1",
        "wordsmoke roll 4d6r1dl1     # reroll ones, drop the lowest",
    )
)
@_notation
@json_option
@seed_option
def roll(notation: tuple[str, ...], as_json: bool, seed: int | None) -> None:
    """Roll dice, and show each one.

    After NdS, kh3 or kl3 keeps the three highest or lowest, dh1 or dl1 drops one, and r1 rerolls
    ones. A dropped die is shown in brackets.
    """
    from random import Random

    from wordsmoke import dice

    thrown = dice.roll(" ".join(notation), Random(seed))
    if as_json:
        print_json(thrown.view())
    else:
        click.echo(f"{thrown.notation}: {thrown.shown} = {thrown.total}")


@click.command(epilog=examples("wordsmoke odds 3D6", "wordsmoke odds 4d6kh3 --json"))
@_notation
@json_option
def odds(notation: tuple[str, ...], as_json: bool) -> None:
    """Chart the exact odds of a roll.

    DICE are written as for `wordsmoke roll`.
    """
    from shutil import get_terminal_size

    from wordsmoke import dice
    from wordsmoke.dice.chart import chart, summary

    chances = dice.odds(" ".join(notation))
    if as_json:
        print_json(chances.view())
        return
    width = min(get_terminal_size().columns, 100) if sys.stdout.isatty() else 80
    blocks = sys.stdout.encoding.lower().startswith("utf")
    print_lines([summary(chances), *chart(chances, width - 1, blocks=blocks)])
