"""The size of each shipped program in each language, and the time taken to compile it.

python bench/sizes.py [MORE.py ...]
"""

import sys
from pathlib import Path

from measure import WORDSMOKE, best_of, table

from wordsmoke.programs import NAMES

PROGRAMS = Path(__file__).parents[1] / "src" / "wordsmoke" / "programs"


def row(source: Path) -> list[str]:
    built = best_of(3, [*WORDSMOKE, "compile", source])
    if built.status:
        sys.exit(built.stderr.decode())
    size, blanks = len(built.stdout), sum(map(built.stdout.count, b" \t\n"))
    return [source.name, f"{size - blanks:,}", f"{blanks:,}", f"{size:,}", f"{built.cpu:.1f}"]


if __name__ == "__main__":
    sources = [
        *(PROGRAMS / name for name in NAMES if name.endswith(".py")),
        *map(Path, sys.argv[1:]),
    ]
    table(["Program", "Brainfuck", "Whitespace", "Bytes", "CPU seconds"], map(row, sources))
