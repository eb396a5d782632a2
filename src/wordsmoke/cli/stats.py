"""`wordsmoke stats`."""

from dataclasses import asdict

import click

from wordsmoke.cli.common import examples, json_option, print_json, warn


@click.command(epilog=examples("wordsmoke stats", "wordsmoke stats --json"))
@json_option
def stats(as_json: bool) -> None:
    """Show games played and won, and streaks."""
    from wordsmoke.local.saves import Saves

    saves = Saves()
    figures = saves.statistics()
    if warning := saves.take_warning():
        warn(warning)
    if as_json:
        print_json(asdict(figures))
    else:
        for label, figure in figures.summary():
            click.echo(f"{label:<13}{figure}")
