"""`wordsmoke hp41`: running and converting programs for the HP-41CX calculator."""

from datetime import datetime
from math import isnan
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import click

from wordsmoke.cli.common import at_terminal, examples, json_option, seed_option, warn
from wordsmoke.cli.word_options import WordSource, word_options
from wordsmoke.errors import WordsmokeError
from wordsmoke.files import write_bytes

if TYPE_CHECKING:
    from wordsmoke.machines.hp41 import Program

_MAX_WARNINGS = 10
_MOMENTS = ["%Y-%m-%d", *(f"%Y-%m-%d{t}%H:%M{s}" for t in "T " for s in ("", ":%S", ":%S.%f"))]


@click.group(
    epilog=examples("wordsmoke hp41 run hangman.41", "wordsmoke hp41 convert game.41 game.raw")
)
def hp41() -> None:
    """Run and convert HP-41CX calculator programs."""


@hp41.command(
    epilog=examples(
        "wordsmoke hp41 run hangman.41 --words spelling.txt",
        "printf '%s\\n' 3 'XEQ \"AREA\"' | wordsmoke hp41 run area.41 --json",
        "wordsmoke hp41 run diary.raw --clock 1983-11-01T09:30 --timeout 5",
    )
)
@click.argument("file", type=click.Path(readable=False))
@word_options
@click.option(
    "--clock",
    type=click.DateTime(_MOMENTS),
    metavar="WHEN",
    help="Hold the clock at a date and time, such as 1983-11-01T09:30.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    metavar="S",
    help="Stop a program that runs for longer than this many seconds.",
)
@click.option("--plain", is_flag=True, help="Line by line, as when piped: for screen readers.")
@json_option
@seed_option
def run(
    file: str,
    source: WordSource,
    clock: datetime | None,
    timeout: float | None,
    plain: bool,
    as_json: bool,
    seed: int | None,
) -> None:
    """Run a listing or a .raw file.

    Piped, it reads a step a line, spelled as in a listing: XEQ "NAME", "TEXT" to key text, 12.5,
    ENTER, R/S or SST. --words fills the text file WORDS in extended memory.
    """
    from wordsmoke.machines.hp41.processor import Processor

    if source.path == "-":
        raise click.UsageError("Standard input is for the steps, so --words needs a file.")
    if timeout and isnan(timeout):  # which no range keeps out
        raise click.BadParameter("nan is not a number of seconds.", param_hint="--timeout")
    if clock and not 1900 <= clock.year <= 2199:
        raise click.BadParameter("the calculator's years are 1900 to 2199.", param_hint="--clock")
    processor = Processor(_read(file), (lambda: clock) if clock else datetime.now)
    if words := source.load():
        from wordsmoke.machines.hp41.word_file import load_words

        if warning := load_words(processor.machine.memory, words, Random(seed)):
            warn(warning)
    if at_terminal() and not (plain or as_json):
        from wordsmoke.tui.app import show
        from wordsmoke.tui.calculator import CalculatorPage

        show(CalculatorPage(processor, timeout=timeout))
    else:
        from wordsmoke.cli.hp41_lines import take_steps

        take_steps(processor, timeout=timeout, as_json=as_json)


@hp41.command(
    epilog=examples(
        "wordsmoke hp41 convert game.41 game.raw",
        "wordsmoke hp41 convert game.raw game.41",
        "wordsmoke hp41 convert game.raw -",
    )
)
@click.argument("source", metavar="IN", type=click.Path(readable=False))
@click.argument("target", metavar="OUT", type=click.Path(readable=False, allow_dash=True))
def convert(source: str, target: str) -> None:
    """Convert between a listing and a .raw file.

    OUT is written as bytes if its name ends in .raw, and otherwise as a listing. - is standard
    output.
    """
    from wordsmoke.machines.hp41.program import REAL_MEMORY

    program = _read(source)
    if target == "-":
        click.echo(program.listing(), nl=False)
    elif Path(target).exists() and Path(target).samefile(source):
        raise WordsmokeError("IN and OUT are the same file; give OUT another name")
    elif target.lower().endswith(".raw"):
        write_bytes(target, data := program.raw())
        if len(data) > REAL_MEMORY:
            warn(f"{target}: {len(data):,} bytes, but a real calculator holds {REAL_MEMORY:,}")
    else:
        write_bytes(target, program.listing().encode())


def _read(path: str) -> "Program":
    from wordsmoke.machines.hp41 import Program

    program = Program.read(path)
    for warning in program.warnings[:_MAX_WARNINGS]:
        warn(warning)
    if more := program.warnings[_MAX_WARNINGS:]:
        warn(f"and {len(more):,} more warnings")
    return program
