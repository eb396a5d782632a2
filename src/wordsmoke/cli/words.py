"""`wordsmoke words`: show how a word list is read."""

import gc
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from wordsmoke.cli.common import examples, json_option, print_json, warn
from wordsmoke.cli.word_options import WordSource, reading_options
from wordsmoke.text import counted

if TYPE_CHECKING:
    from wordsmoke.words import Reading

SHOWN = 50  # entries; enough for a class list


@click.command(
    epilog=examples(
        "wordsmoke words spelling.docx",
        "wordsmoke words vocabulary.xlsx --column Spanish",
        "wordsmoke words autumn.docx --group 'Week 3'",
        "wordsmoke words sayings.txt --separator none",
        "echo 'cat, dog, hen' | wordsmoke words - --json",
    )
)
@click.argument("path", metavar="FILE", type=click.Path(allow_dash=True, readable=False))
@reading_options
@click.option("--all", "in_full", is_flag=True, help="Show all of a long list.")
@json_option
def words(source: WordSource, in_full: bool, as_json: bool) -> None:
    """Show how a word list is read, and each line left out.

    FILE may be text, CSV, Markdown, a workbook, a Word document, a PDF, an Anki or Quizlet export,
    JSON, kvtml or a hunspell dictionary. - is standard input.
    """
    reading = source.read()
    gc.freeze()  # or a long list is searched for garbage again and again while it is shown
    if as_json:
        print_json(reading.view())
    else:
        limit = None if in_full else SHOWN
        lists = (part(reading, limit) for part in (_groups, _entries, _skipped))
        parts = (_summary(reading), *lists)
        click.echo("\n\n".join(filter(None, map("\n".join, parts))))
    for warning, said in zip(reading.warning_messages, reading.warnings, strict=True):
        if warning.code != "skipped":  # those lines are shown above
            warn(f"{reading.name}: {said}")


def _summary(reading: "Reading") -> Iterator[str]:
    clues = sum(entry.clue is not None for entry in reading.entries)
    facts = [
        ("File", reading.name),
        ("Format", reading.format),
        ("Encoding", reading.encoding),
        ("Language", reading.language),
        ("Words in", _column(reading, reading.word_column)),
        ("Clues in", _column(reading, reading.clue_column)),
        ("Groups in", _column(reading, reading.group_column)),
        ("Entries", f"{len(reading.entries):,}, {f'{clues:,}' if clues else 'none'} with clues"),
        *(("Note", note) for note in reading.notes),
    ]
    return (f"{click.style(f'{label:<9}', bold=True)} {fact}" for label, fact in facts if fact)


def _column(reading: "Reading", number: int | None) -> str | None:
    if number is None:
        return None
    name = "".join(reading.columns[number - 1 : number])
    return f"column {number}" + (f" ({name})" if name else "")


def _groups(reading: "Reading", limit: int | None) -> Iterator[str]:
    if len(shown := reading.groups[:limit]) < 2:
        return
    yield (
        click.style(counted(len(reading.groups), "group"), bold=True) + "; --group picks from them"
    )
    width = min(50, max(len(group.name) for group in shown))
    for group in shown:
        yield f"  {group.name:<{width}}  {counted(len(group.entries), 'entry', 'entries')}"
    yield from _more(len(reading.groups) - len(shown))


def _entries(reading: "Reading", limit: int | None) -> Iterator[str]:
    shown = reading.entries[:limit]
    width = min(30, max(len(entry.word) for entry in shown))
    for word, clue in shown:
        yield f"  {word:<{width}}  {clue}" if clue else f"  {word}"
    yield from _more(len(reading.entries) - len(shown))


def _skipped(reading: "Reading", limit: int | None) -> Iterator[str]:
    """Every line that might be missed, and the first few of the routine ones."""
    if not reading.skipped:
        return
    yield click.style(f"Skipped {counted(len(reading.skipped), 'line')}", bold=True)
    shown = [
        line
        for place, line in enumerate(reading.skipped)
        if limit is None or place < limit or not line.routine
    ]
    width = len(str(max(line.line for line in shown)))
    for line in shown:
        reason = click.style(f"({line.reason})", fg=None if line.routine else "yellow")
        yield f"  {line.line:>{width}}  {line.text}  {reason}"
    yield from _more(len(reading.skipped) - len(shown))


def _more(count: int) -> Iterator[str]:
    if count:
        yield f"  … and {count:,} more; --all shows them"
