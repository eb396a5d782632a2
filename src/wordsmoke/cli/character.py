"""`wordsmoke character`: the game master's apprentice."""

from collections.abc import Callable

import click

from wordsmoke.cli.common import at_terminal, examples, json_option, seed_option
from wordsmoke.cli.listing import print_json_list, print_lines

_QUIT_KEYS = ("q", "Q", "\x1b", "")


@click.command(
    epilog=examples(
        "wordsmoke character",
        "wordsmoke character 'STR>=15' 'TOTAL>=80'",
        "wordsmoke character --dice 4d6kh3 --dice SIZ=2d6+6",
        "wordsmoke character --count 6 --csv > party.csv",
    )
)
@click.argument("minimums", nargs=-1, metavar="[MINIMUM]...")
@click.option("--count", type=int, metavar="N", help="Roll a party of N, and do not ask again.")
@click.option(
    "--dice",
    multiple=True,
    metavar="[NAME=]DICE",
    help="Other dice than 3d6, for all characteristics or for one. May be repeated.",
)
@json_option
@click.option("--csv", is_flag=True, help="Print CSV.")
@click.option("--markdown", is_flag=True, help="Print a Markdown table.")
@seed_option
def character(
    minimums: tuple[str, ...],
    count: int | None,
    dice: tuple[str, ...],
    as_json: bool,
    csv: bool,
    markdown: bool,
    seed: int | None,
) -> None:
    """Roll a character for a role-playing game.

    Rolls STR, CON, SIZ, INT, POW, DEX and CHA. A MINIMUM is such as 'STR>=15' or 'TOTAL>=80';
    the quotes keep the shell from taking > for itself.
    """
    from random import Random

    from wordsmoke.dice import roll_characters, sheets

    if as_json + csv + markdown > 1:
        raise click.UsageError("Choose one of --json, --csv and --markdown.")
    rng = Random(seed)

    def show() -> None:
        size = 1 if count is None else count
        party = roll_characters(rng, count=size, dice=dice, minimums=minimums)
        if as_json:
            print_json_list(member.view() for member in party)
        else:
            write = sheets.as_csv if csv else sheets.as_markdown if markdown else sheets.as_text
            print_lines(write(party))

    if at_terminal() and count is None and not (as_json or csv or markdown):
        _again_on_space(show)
    else:
        show()


def _again_on_space(show: Callable[[], None]) -> None:
    from wordsmoke.cli.terminal import echo_off, read_key
    from wordsmoke.dice.characters import AGAIN

    with echo_off():
        while True:
            show()
            click.echo(f"\n{AGAIN}\n(or Q to stop)", err=True)
            while (key := read_key()) != " ":
                if key in _QUIT_KEYS:
                    return
            click.echo()
