"""Reading a listing as people publish them: numbered or not, among comments and prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import NamedTuple

from wordsmoke.errors import WordsmokeError
from wordsmoke.machines.hp41.instructions import END, MAX_TEXT, TEXT, Instruction
from wordsmoke.machines.hp41.numbers import key_in
from wordsmoke.machines.hp41.spelling import (
    SET_APART,
    Parsed,
    UnknownInstruction,
    nearest,
    parse,
    parse_plug_in,
)
from wordsmoke.text import counted, quoted

MAX_LINE = 1000  # characters looked at; the rest can only be comment
_MAX_NAMED = 20  # plug-in functions named in the warning

_ODD_SPACES = str.maketrans(dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f", " "))
_COMMENT = re.compile(
    r";|#|//|@|```|\(|--|\*\*|\.(import|local|section|public|extern)\b|import\s|$"
)
# A label may be starred, but a star on its own is a multiplication.
_STAR = r"(?:[*♦◆•►▶▸>]\s*(?=(?i:LBL)))"
_NUMBERED = re.compile(rf"([0-9]{{1,4}})(?:\s*{_STAR}|[.:)]?\s+)(?=\S)")
_DECIMAL = re.compile(r"-?\d*\.?\d+(E-?\d+)?")
_STARRED = re.compile(_STAR)
_PROSE = re.compile(r" ?([^\W\d_]{2}|[aAI] |[-–—:=*] +[^\W\d_]{2})")
_EXPONENT = re.compile(r"\s*[Eeᴇ]\s*[-+−]?\s*\d")


class _Row(NamedTuple):
    position: int  # the line of the file
    text: str
    number: int | None = None  # the number printed before it


@dataclass
class Listing:
    lines: list[Instruction] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_listing(text: str, name: str) -> Listing:
    rows = [
        _Row(position, _STARRED.sub("", line, 1) if _STARRED.match(line) else line)
        for position, raw in enumerate(text.translate(_ODD_SPACES).split("\n"), 1)
        if not _COMMENT.match(line := raw.strip()[:MAX_LINE])
    ]
    listing = Listing()
    if numbered := _is_numbered(rows):
        program = _in_columns(list(_numbered_program(rows)))
        if prose := sorted({row.position for row in rows} - {row.position for row in program}):
            listing.warnings.append(
                f"{name}: took {counted(len(prose), 'line')} for prose, from line {prose[0]}"
            )
        rows = program
    for row in rows:
        _add(listing, row, name, plug_ins=not numbered or row.number is not None)
    _warn_of_plug_ins(listing, name)
    return listing


def read_step(text: str) -> Instruction | None:
    """One instruction and perhaps a comment, or None for a comment alone."""
    text = text.translate(_ODD_SPACES).strip()[:MAX_LINE]
    return None if _COMMENT.match(text) else _parse_alone(text).instruction


def doubt_about(step: str) -> str | None:
    """Why a step that can be read may not be what was meant."""
    text = step.translate(_ODD_SPACES).strip()[:MAX_LINE]
    parsed = _attempt(text)
    return _ambiguity(text, parsed) if parsed else None


def _add(listing: Listing, row: _Row, name: str, *, plug_ins: bool) -> None:
    where = f"{name}: line {row.position}"
    if row.number not in (None, row.position):
        where += f" (numbered {row.number:02})"
    try:
        parsed = _parse_alone(row.text)
    except WordsmokeError as error:
        unknown = plug_ins and isinstance(error, UnknownInstruction)
        if not (unknown and (plug_in := parse_plug_in(row.text))):
            raise WordsmokeError(f"{where}: {error}") from None
        parsed = plug_in
    line = parsed.instruction
    if isinstance(line.operand, bytes) and len(line.operand) > MAX_TEXT:
        raise WordsmokeError(f"{where}: a line holds {MAX_TEXT} characters, or 14 in an append")
    if doubt := _ambiguity(row.text, parsed) or _doubt(line, parsed.rest):
        listing.warnings.append(f"{where}: {doubt}")
    listing.lines.append(replace(line, where=where))


def _warn_of_plug_ins(listing: Listing, name: str) -> None:
    """One warning for them all. Any of them may be a slip, so each comes with the nearest name."""
    names = list(dict.fromkeys(line.name for line in listing.lines if line.is_plug_in))
    if not names:
        return
    if all(line.is_plug_in for line in listing.lines):  # a list of words, and no program
        raise WordsmokeError(f"{listing.lines[0].where}: {UnknownInstruction(names[0])}")
    named = ", ".join(f"{each} (nearest: {nearest(each)})" for each in names[:_MAX_NAMED])
    more = f" and {len(names) - _MAX_NAMED:,} more" * (len(names) > _MAX_NAMED)
    listing.warnings.insert(
        0, f"{name}: taken for plug-in functions, which fail if they are reached: {named}{more}"
    )


def _parse_alone(text: str) -> Parsed:
    """A comment needs no marker, but one that is itself an instruction would be lost unseen."""
    parsed = parse(text)
    rest = parsed.rest
    if rest[:1] == " " and rest[1:2].strip() and rest == rest.upper():
        second = _attempt(rest[1:])
        if second and (not second.rest or _attempt(second.rest.strip())):
            raise WordsmokeError(f"{quoted(text)} is more than one instruction; give one a line")
    return parsed


def _ambiguity(text: str, parsed: Parsed) -> str | None:
    """A warning if the rest of the line could be a comment or could be part of the instruction."""
    line, rest, other = parsed
    if other:
        return f"read {quoted(text)} as {line}; if it is {other} and a comment, put ; between them"
    if not rest.strip() or isinstance(line.operand, int | bytes):
        return None
    marked = SET_APART.match(rest.strip())
    # Many names start with X, and X alone is also how some people write a multiplication.
    cut_short = text.removesuffix(rest) in ("X", "x") or _EXPONENT.match(rest)
    if not marked and (cut_short or not (SET_APART.match(rest) or _PROSE.match(rest))):
        return f"read {quoted(text)} as {line} and a comment; if it is, put ; before the comment"
    return None


def _doubt(line: Instruction, comment: str) -> str | None:
    keys = line.operand
    if line.name == TEXT and str(line)[0] != ">" and re.match(r"(?i)\W*append", comment):
        return f"the comment says append, but the text replaces ALPHA; to append, write >{line}"
    if isinstance(keys, str) and _DECIMAL.fullmatch(keys) and key_in(keys) != Decimal(keys):
        return f"the calculator takes {keys} as {key_in(keys)}"
    return None


def _attempt(text: str) -> Parsed | None:
    try:
        return parse(text) if text else None
    except WordsmokeError:
        return None


def _without_number(row: _Row) -> _Row:
    found = _NUMBERED.match(row.text)
    if not found or _COMMENT.match(row.text, found.end()):
        return row
    return _Row(row.position, row.text[found.end() :], int(found[1]))


def _is_numbered(rows: list[_Row]) -> bool:
    """Put to a vote, since `10 + one more` may be line 10 or a number with a comment."""
    votes = 0
    for row in rows:
        bare = _without_number(row)
        if bare.number and (whole := _attempt(row.text)) and whole.instruction.operand is None:
            continue  # 1 / X
        parsed = _attempt(bare.text)
        if parsed and not isinstance(parsed.instruction.operand, str):
            votes += -1 if bare.number is None else 1
        elif bare.number and row.text[0] == "0":  # nobody pads a number that is to be keyed
            votes += 1
    return votes > 0


def _numbered_program(rows: list[_Row]) -> Iterator[_Row]:
    """The rows that belong to programs, leaving out the page around them."""
    inside = False
    last: int | None = None  # the number of the last row taken
    run: list[_Row] = []  # rows numbered in sequence that are not yet known to be a program
    for row in map(_without_number, rows):
        parsed = _attempt(row.text)
        line = parsed.instruction if parsed else None
        if inside:
            run = [row] if row.number is not None or not _is_prose(row.text, line) else []
        elif row.number is None and not _names_program(line):
            continue
        else:
            if not (run and run[-1].number and row.number == run[-1].number + 1):
                run = []
            run.append(row)
            if not _is_program(run, line, last):
                continue
        yield from run
        if run:
            inside, last, run = line != END, row.number or last or 0, []


def _is_program(run: list[_Row], line: Instruction | None, last: int | None) -> bool:
    """Whether `run`, which ends in `line`, opens a program. The first one may be an excerpt."""
    if line is None or _is_prose(run[-1].text, line):
        return False
    follows = last is None or run[0].number in (1, last + 1)
    return _names_program(line) or (follows and not isinstance(line.operand, str))


def _names_program(line: Instruction | None) -> bool:
    return line is not None and line.name == "LBL" and isinstance(line.operand, bytes)


def _is_prose(text: str, line: Instruction | None) -> bool:
    """Whether this is a heading or a sentence, even one such as "Enter the number"."""
    words = text.split()
    if line:
        return words[0].isalpha() and words[0].istitle() and len(words) > 2
    return len(words) > 2 or words[0] != words[0].upper() or not any(map(str.isalnum, text))


def _in_columns(rows: list[_Row]) -> list[_Row]:
    """A listing printed in columns, put in order. Any other comes back as it was."""
    split = [cell for row in rows for cell in _cells(row)]
    numbers = sorted(cell.number or 0 for cell in split)
    if len(split) > len(rows) and numbers == list(range(numbers[0], numbers[0] + len(split))):
        return sorted(split, key=lambda cell: cell.number or 0)
    return rows


def _cells(row: _Row) -> Iterator[_Row]:
    while parsed := _attempt(row.text):
        beside = _without_number(_Row(row.position, parsed.rest.strip()))
        if beside.number is None or not _attempt(beside.text):
            break
        yield row._replace(text=row.text.removesuffix(parsed.rest))
        row = beside
    yield row
