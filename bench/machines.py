"""Time `wordsmoke run` beside another Brainfuck or Whitespace engine, and check what both print.

    python bench/machines.py FOLDER --peer "bfi -b{bits} -z" Mandelbrot Mandelbrot:32 PIdigits:16

A program is NAME.b, NAME.bf or NAME.ws in FOLDER, and NAME:BITS sets the size of its cells. Its
input is NAME.in, if there is one. Its right output is NAME.out, or else whatever the peer prints.
Times are the CPU time of the whole process.
"""

import argparse
import compileall
import shlex
import sys
from pathlib import Path

from measure import WORDSMOKE, Run, run, table

import wordsmoke
from wordsmoke.cli.run import EXTENSIONS


def contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def race(program: Path, bits: str, peer: str, times: int) -> tuple[Run, Run]:
    """The best run of each. They take turns, so that other work on the machine slows both."""
    given = contents(program.with_suffix(".in")) or b""
    commands = (
        [*WORDSMOKE, "run", program, *(["--cell-bits", bits] if bits else [])],
        [*shlex.split(peer.format(bits=bits or 8)), program],
    )
    rounds = [[run(command, given) for command in commands] for _ in range(times)]
    ours, theirs = (min(runs, key=lambda one: one.cpu) for runs in zip(*rounds, strict=True))
    return ours, theirs


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="programs (default: all in FOLDER)")
    parser.add_argument("--peer", required=True, help="its command; the program's path is added")
    parser.add_argument("--times", type=int, default=5, help="runs of each (default: 5)")
    arguments = parser.parse_intermixed_args()
    found = sorted(path for path in arguments.folder.iterdir() if path.suffix in EXTENSIONS)
    arguments.programs = {path.stem: path for path in found}
    arguments.names = arguments.names or list(arguments.programs)
    if missing := {name.partition(":")[0] for name in arguments.names} - set(arguments.programs):
        parser.error(f"no such program: {', '.join(sorted(missing))}")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    # As pip does when it installs. Nothing of the programs themselves is ever cached.
    compileall.compile_dir(Path(wordsmoke.__file__).parent, quiet=1)
    rows, all_right = [], True
    for name in arguments.names:
        stem, _, bits = name.partition(":")
        program = arguments.programs[stem]
        ours, theirs = race(program, bits, arguments.peer, arguments.times)
        expected = contents(program.with_suffix(".out"))
        right = ours.status == 0 and ours.stdout == (
            theirs.stdout if expected is None else expected
        )
        all_right &= right
        verdict = "right" if right else "WRONG"
        if expected is not None and theirs.stdout != expected:
            verdict += "; the peer's is wrong"
        figures = (
            f"{ours.cpu:.3f}",
            f"{theirs.cpu:.3f}",
            f"{ours.cpu / theirs.cpu:.2f}",
            f"{ours.peak_mb:.0f}",
        )
        rows.append([name, *figures, verdict])
    table(["Program", "wordsmoke (s)", "Peer (s)", "Ratio", "Peak (MB)", "Output"], rows)
    sys.exit(0 if all_right else 1)


if __name__ == "__main__":
    main()
