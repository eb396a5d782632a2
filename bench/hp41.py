"""Instructions a second on the HP-41CX interpreter, as whole `wordsmoke hp41 run` processes.

Each program is a loop. The instructions in one turn are counted by single-stepping, and the time
includes starting the process. `--peer COMMAND` adds a column for another interpreter, which is
given the path of a listing that carries its own loop count.
"""

import argparse
import shlex
import tempfile
from pathlib import Path

from measure import WORDSMOKE, best_of, table

from wordsmoke.machines.hp41 import Calculator, Program

TURNS = 50_000
LOOPS = {
    "counting": "1; ST+ 01",
    "arithmetic": "RCL 01; 9821; *; .211327; +; FRC; STO 01; X^2; ST+ 02; RCL 01; 7; /; X<>Y",
    "calls and flags": "XEQ 02; FS?C 01; SF 02; 5; STO 03; RCL IND 03; X=0?; SF 01",
    "text": '"HANG"; >"MAN"; ATOX; XTOA; ALENG; ASTO 01; ARCL 01; 2; AROT; ARCL X',
    "functions": "RCL 00; SIN; X^2; 1; +; LN; SQRT; E^X; ATAN; STO 01",
}


def listing(body: str, turns: int) -> str:
    lines = f'LBL "B"; {turns}; STO 00; LBL 01; {body}; DSE 00; GTO 01; GTO 03'
    return f"{lines}; LBL 02; RTN; LBL 03; SF 00; END\n".replace("; ", "\n")


def steps(body: str, turns: int) -> int:
    calculator, count = Calculator(Program.from_listing(listing(body, turns))), 0
    while 0 not in calculator.flags:
        calculator.enter("SST")
        assert calculator.error is None, calculator.error
        count += 1
    return count


def rate(command: list[str | Path], stdin: bytes, instructions: int) -> str:
    run = best_of(3, command, stdin)
    assert run.status == 0, run.stderr
    return f"{instructions / run.cpu:,.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=shlex.split, metavar="COMMAND")
    peer = parser.parse_args().peer
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "loop.41")
        for name, body in LOOPS.items():
            path.write_text(listing(body, TURNS))
            count = steps(body, 2) + (steps(body, 3) - steps(body, 2)) * (TURNS - 2)
            ours = rate([*WORDSMOKE, "hp41", "run", path], b'XEQ "B"\n', count)
            rows.append([name, f"{count:,}", ours])
            if peer:
                rows[-1].append(rate([*peer, path], b"", count))
    table(["Loop", "Instructions", "A second", *(["Peer, a second"] if peer else [])], rows)


if __name__ == "__main__":
    main()
