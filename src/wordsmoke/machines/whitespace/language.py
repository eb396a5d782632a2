"""Whitespace's instructions: reading them, and listing them as assembly."""

import re
from typing import NamedTuple

from wordsmoke.errors import WordsmokeError
from wordsmoke.machines.source import place, source_bytes, without_comments
from wordsmoke.machines.streams import Eof, check_eof
from wordsmoke.machines.whitespace.limits import MAX_INSTRUCTIONS, MAX_NUMBER_BITS, TOO_LARGE
from wordsmoke.machines.whitespace.numbers import to_decimal

# S is a space, T a tab and L a line feed.
CODES = {
    "push": "SS",
    "dup": "SLS",
    "copy": "STS",
    "swap": "SLT",
    "drop": "SLL",
    "slide": "STL",
    "add": "TSSS",
    "sub": "TSST",
    "mul": "TSSL",
    "div": "TSTS",
    "mod": "TSTT",
    "store": "TTS",
    "load": "TTT",
    "label": "LSS",
    "call": "LST",
    "jump": "LSL",
    "jz": "LTS",
    "jn": "LTT",
    "return": "LTL",
    "end": "LLL",
    "putc": "TLSS",
    "putn": "TLST",
    "getc": "TLTS",
    "getn": "TLTT",
}
TAKES_NUMBER = ("push", "copy", "slide")
TAKES_LABEL = ("label", "call", "jump", "jz", "jn")

_NAMES = {code: name for name, code in CODES.items()}
_WITH_OPERAND = "|".join(CODES[name] for name in TAKES_NUMBER + TAKES_LABEL)
_INSTRUCTION = re.compile(f"({_WITH_OPERAND})([ST]*)L|(?!{_WITH_OPERAND})({'|'.join(_NAMES)})")
_COMMANDS = b" \t\n"
_LETTERS = str.maketrans(" \t\n", "STL")
_BITS = str.maketrans("ST", "01")


class Dialect:
    """The choices on which Whitespace's interpreters differ. With no `eof`, it is a fault."""

    def __init__(self, eof: Eof | None = None, strict: bool = False) -> None:
        if eof is not None:
            check_eof(eof)
        self.eof, self.strict = eof, strict


class Instruction(NamedTuple):
    name: str  # a key of CODES, or "fault" for what is an error only if it is reached
    start: int  # how many spaces, tabs and line feeds come before it
    number: int = 0
    text: str = ""  # a label's bits, or a fault's message


class Program(NamedTuple):
    source: bytes
    instructions: list[Instruction]  # the last is a fault: the end of what could be read
    labels: dict[str, int]
    has_junk: bool

    def target(self, label: str) -> int | None:
        """Where a jump goes. Junk may hide a missing label, and is then the fault to report."""
        return self.labels.get(label, len(self.instructions) - 1 if self.has_junk else None)

    def error(self, at: int, message: str) -> WordsmokeError:
        """`message` with the place of instruction number `at`."""
        where = place(self.source, _COMMANDS, self.instructions[at].start)
        return WordsmokeError(f"{where}: {message}")


def parse(source: bytes | str) -> Program:
    """Like wspace, this finds no fault with text that is never reached."""
    data = source_bytes(source)
    letters = without_comments(data, _COMMANDS).translate(_LETTERS)
    instructions: list[Instruction] = []
    labels: dict[str, int] = {}
    start = 0
    while found := _INSTRUCTION.match(letters, start):
        if len(instructions) == MAX_INSTRUCTIONS:
            raise WordsmokeError(
                f"the program is over the limit of {MAX_INSTRUCTIONS:,} instructions"
            )
        instruction = _instruction(_NAMES[found[1] or found[3]], found[2] or "", start)
        if instruction.name == "label":
            labels.setdefault(instruction.text, len(instructions))
        instructions.append(instruction)
        start = found.end()
    instructions.append(Instruction("fault", start, text=_why_unreadable(letters[start:])))
    return Program(data, instructions, labels, has_junk=start < len(letters))


def _instruction(name: str, operand: str, start: int) -> Instruction:
    bits = operand.translate(_BITS)
    if name not in TAKES_NUMBER:
        return Instruction(name, start, text=bits)
    if not bits:
        return Instruction("fault", start, text=f"the number after {name} has no sign")
    size = int(bits[1:] or "0", 2)
    if size.bit_length() > MAX_NUMBER_BITS:
        return Instruction("fault", start, text=TOO_LARGE)
    return Instruction(name, start, -size if bits[0] == "1" else size)


def _why_unreadable(rest: str) -> str:
    if not rest:
        return "the program ran past its last instruction without an end"
    if any(code.startswith(rest) or rest.startswith(code) for code in _NAMES):
        return "the program stops in the middle of an instruction"
    known = max(n for n in range(4) if any(code.startswith(rest[:n]) for code in _NAMES))
    words = {"S": "space", "T": "tab", "L": "line feed"}
    return f"no instruction begins with {', '.join(words[letter] for letter in rest[: known + 1])}"


def disassemble(source: bytes | str) -> str:
    """The program as assembly, an instruction a line. A label is `_` and its bits."""
    program = parse(source)
    shown = program.instructions if program.has_junk else program.instructions[:-1]
    return "".join(f"{_listed(instruction)}\n" for instruction in shown)


def _listed(instruction: Instruction) -> str:
    name, _, number, text = instruction
    if name == "label":
        return f"_{text}:"
    if name == "fault":
        return f"    ; unreadable: {text}"
    if name in TAKES_NUMBER:
        return f"    {name} {to_decimal(number)}"
    return f"    {name} _{text}" if name in TAKES_LABEL else f"    {name}"
