"""Printing results as they come, however many there are."""

import sys
from collections.abc import Iterable

from wordsmoke.cli.common import json_line


def print_lines(lines: Iterable[str]) -> None:
    """Unlike `click.echo`, this does not flush each line."""
    sys.stdout.writelines(f"{line}\n" for line in lines)
    sys.stdout.flush()


def print_json_list(values: Iterable[object]) -> None:
    """What `print_json(list(values))` prints, without holding the list."""
    opening = "["
    for value in values:
        sys.stdout.write(opening + json_line(value))
        opening = ", "
    print_lines(["[]" if opening == "[" else "]"])
