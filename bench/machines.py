"""Time `wordsmoke run` beside another Brainfuck or Whitespace engine, and check what both print.

    python bench/machines.py FOLDER --peer "bfi -b -z" Mandelbrot Factor --also Long Hanoi

A program is NAME.b, NAME.bf or NAME.ws in FOLDER. Its input is NAME.in, if there is one. Its right
output is NAME.out, or else whatever the peer prints. Times are the CPU time of the whole process.
"""

import argparse
import compileall
import shlex
import statistics
import sys
from pathlib import Path

from measure import WORDSMOKE, Run, run, table

import wordsmoke
from wordsmoke.cli.run import EXTENSIONS


def contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def race(program: Path, peer: list[str], times: int) -> tuple[Run, Run]:
    """The best run of each. They take turns, so that other work on the machine slows both."""
    given = contents(program.with_suffix(".in")) or b""
    commands = [*WORDSMOKE, "run", program], [*peer, program]
    rounds = [[run(command, given) for command in commands] for _ in range(times)]
    ours, theirs = (min(runs, key=lambda one: one.cpu) for runs in zip(*rounds, strict=True))
    return ours, theirs


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="programs in the mean (default: all in FOLDER)")
    parser.add_argument("--peer", required=True, help="its command; the program's path is added")
    parser.add_argument("--also", nargs="+", default=[], help="programs to leave out of the mean")
    parser.add_argument("--times", type=int, default=5, help="runs of each (default: 5)")
    arguments = parser.parse_intermixed_args()
    found = sorted(path for path in arguments.folder.iterdir() if path.suffix in EXTENSIONS)
    arguments.programs = {path.stem: path for path in found}
    arguments.names = arguments.names or [n for n in arguments.programs if n not in arguments.also]
    if missing := set(arguments.names + arguments.also) - set(arguments.programs):
        parser.error(f"no such program: {', '.join(sorted(missing))}")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    # As pip does when it installs. Nothing of the programs themselves is ever cached.
    compileall.compile_dir(Path(wordsmoke.__file__).parent, quiet=1)
    rows, ratios, all_right = [], {}, True
    for name in arguments.names + arguments.also:
        program = arguments.programs[name]
        ours, theirs = race(program, shlex.split(arguments.peer), arguments.times)
        expected = contents(program.with_suffix(".out"))
        right = ours.status == 0 and ours.stdout == (
            theirs.stdout if expected is None else expected
        )
        all_right &= right
        verdict = "right" if right else "WRONG"
        if expected is not None and theirs.stdout != expected:
            verdict += "; the peer's is wrong"
        ratios[name] = ours.cpu / theirs.cpu
        figures = (
            f"{ours.cpu:.3f}",
            f"{theirs.cpu:.3f}",
            f"{ratios[name]:.2f}",
            f"{ours.peak_mb:.0f}",
        )
        rows.append([name, *figures, verdict])
    table(["Program", "wordsmoke (s)", "Peer (s)", "Ratio", "Peak (MB)", "Output"], rows)
    mean = statistics.geometric_mean(ratios[name] for name in arguments.names)
    print(f"\nGeometric mean of the ratios of {', '.join(arguments.names)}: {mean:.2f}")
    sys.exit(0 if all_right else 1)


if __name__ == "__main__":
    main()
