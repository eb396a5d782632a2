"""How long a million words take to read in each format, beside a bare Python peer.

    python bench/reader.py [--words N] [--runs N] [LIST ...]

The words are made up, and the same in every run. Each LIST, such as ENABLE, is timed as well.
The peer is the least that a program could do with the file: parse it with the standard library
(or calamine) and build a dict of its rows, with no cleaning, checking or detection.
"""

import argparse
import json
import random
import string
import sys
import tempfile
import zipfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measure import WORDSMOKE, best_of, table

READ = "import sys, wordsmoke.words as w; print(len(w.read_words(sys.argv[1]).entries))"
ROWS = {
    ".csv": "import csv; rows = csv.reader(open(path, encoding='utf-8'))",
    ".json": "import json; rows = ((r['word'], r['clue']) for r in json.load(open(path)))",
    ".ods": "import python_calamine as c; "
    "rows = c.load_workbook(path).get_sheet_by_index(0).to_python()",
}
LINES = "rows = ((line.strip(),) for line in open(path, encoding='utf-8'))"
OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"
CLUE = "a word made up"


def made_up(count: int) -> list[str]:
    rng = random.Random(1)
    words: dict[str, None] = {}
    while len(words) < count:
        words["".join(rng.choices(string.ascii_lowercase, k=rng.randint(5, 12)))] = None
    return list(words)


def make_files(folder: Path, count: int) -> list[Path]:
    words = made_up(count)
    texts = {
        "plain.txt": lambda: "\n".join(words),
        "phrases.txt": lambda: "\n".join(f"é{word} {word[:3]}" for word in words),
        "numbered.md": lambda: "\n".join(f"{n}. {word}" for n, word in enumerate(words, 1)),
        "one-line.txt": lambda: ", ".join(words),
        "dashes.txt": lambda: "\n".join(f"{word} - {CLUE}" for word in words),
        "clues.csv": lambda: "Word,Clue\n" + "\n".join(f"{word},{CLUE}" for word in words),
        "clues.json": lambda: json.dumps([{"word": word, "clue": CLUE} for word in words]),
        "stems.dic": lambda: f"{len(words)}\n" + "\n".join(f"{word}/MS" for word in words),
    }
    for name, text in texts.items():
        (folder / name).write_text(text(), encoding="utf-8")
    return [*(folder / name for name in texts), write_workbook(folder / "sheet.ods", words)]


def write_workbook(path: Path, words: list[str]) -> Path:
    names = " ".join(f'xmlns:{n}="{OPEN_DOCUMENT}:{n}:1.0"' for n in ("office", "table", "text"))
    rows = "".join(
        '<table:table-row><table:table-cell office:value-type="string">'
        f"<text:p>{word}</text:p></table:table-cell></table:table-row>"
        for word in words
    )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body><office:spreadsheet>"
            f'<table:table table:name="Words">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def measure(path: Path, expected: int | None, runs: int) -> list[object]:
    ours = best_of(runs, [sys.executable, "-c", READ, path])
    command = best_of(runs, [*WORDSMOKE, "words", path, "--json"])
    bare = f"import sys; path = sys.argv[1]; {ROWS.get(path.suffix, LINES)}"
    peer = best_of(runs, [sys.executable, "-c", bare + "; {r[0].lower(): r for r in rows}", path])
    if ours.status or command.status or peer.status:
        sys.exit((ours.stderr + command.stderr + peer.stderr).decode())
    entries = int(ours.stdout)
    if expected not in (None, entries):
        sys.exit(f"{path.name}: read {entries} of {expected} words")
    seconds = (f"{one.cpu:.2f}" for one in (ours, command, peer))
    return [path.name, f"{entries:,}", *seconds, f"{ours.peak_mb:.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", type=Path, metavar="LIST")
    parser.add_argument("--words", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # A child's peak memory starts at its parent's, so another process makes the files.
        with ProcessPoolExecutor(1) as pool:
            files = pool.submit(make_files, Path(folder), options.words).result()
        rows = [measure(path, options.words, options.runs) for path in files]
    rows += [measure(path, None, options.runs) for path in options.lists]
    table(["File", "Entries", "read_words, s", "words --json, s", "Peer, s", "Peak MB"], rows)


if __name__ == "__main__":
    main()
