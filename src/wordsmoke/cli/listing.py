"""Printing results as they come, however many there are."""

import sys
from collections.abc import Iterable


def print_lines(lines: Iterable[str]) -> None:
    """Unlike `click.echo`, this does not flush each line."""
    sys.stdout.writelines(f"{line}\n" for line in lines)
    sys.stdout.flush()


def print_json_list(values: Iterable[object]) -> None:
    """What `print_json(list(values))` prints, without holding the list."""
    import json

    opening = "["
    for value in values:
        text = json.dumps(value, ensure_ascii=False)
        sys.stdout.write(opening + (text if text.isprintable() else json.dumps(value)))
        opening = ", "
    print_lines(["[]" if opening == "[" else "]"])
