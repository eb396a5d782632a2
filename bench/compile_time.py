"""How the time to compile grows with the length of a program's text.

python bench/compile_time.py
"""

import random
import string
import sys

from measure import WORDSMOKE, run, table


def row(length: int) -> list[str]:
    text = "".join(random.Random(0).choices(string.ascii_lowercase + "     ", k=length))
    source = f"from wordsmoke.compiler.runtime import write\nwrite({text!r})\n"
    built = run([*WORDSMOKE, "compile", "-"], source.encode())
    if built.status:
        sys.exit(built.stderr.decode())
    return [f"{length:,}", f"{len(built.stdout):,}", f"{built.cpu:.1f}"]


if __name__ == "__main__":
    table(["Characters", "Bytes", "CPU seconds"], map(row, (5_000, 25_000, 50_000)))
