"""How long plain commands take to start, beside importing click alone."""

import sys

from measure import WORDSMOKE, best_of, table

RUNS = 30
COMMANDS = ("score dragon", "roll 3d6", "character", "-h")


def main() -> None:
    peer = best_of(RUNS, [sys.executable, "-c", "import click"]).cpu
    rows = [('python -c "import click"', f"{peer * 1000:.0f}", "1.00")]
    for command in COMMANDS:
        run = best_of(RUNS, [*WORDSMOKE, *command.split()])
        if run.status:
            sys.exit(run.stderr.decode())
        rows.append((f"wordsmoke {command}", f"{run.cpu * 1000:.0f}", f"{run.cpu / peer:.2f}"))
    table(("Command", "CPU ms", "Ratio"), rows)


if __name__ == "__main__":
    main()
