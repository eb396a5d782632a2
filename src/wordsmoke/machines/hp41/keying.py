"""Keying a number or text: into X or ALPHA, or in PRGM mode into a line of the program."""

from wordsmoke.machines.hp41 import editor, entry
from wordsmoke.machines.hp41.instructions import APPEND, MAX_TEXT, NUMBER, TEXT, Instruction
from wordsmoke.machines.hp41.machine import Flag, Machine
from wordsmoke.machines.hp41.mode import Mode
from wordsmoke.machines.hp41.numbers import ZERO, key_in


def number(m: Machine, mode: Mode, keys: str) -> None:
    """Make `keys` the number that is being keyed."""
    if mode.program:
        _line(m, Instruction(NUMBER, keys), first=not mode.number)
    else:
        if not mode.number:
            m.push(ZERO)
        m.x, m.lift, m.flags[Flag.NUMBER_KEYED] = key_in(keys), True, True
    mode.number = keys if mode.program or entry.fits(keys) else ""


def characters(m: Machine, mode: Mode, codes: bytes) -> None:
    if mode.program:
        text = (_text_line(m, mode) + codes)[:MAX_TEXT]
        _line(m, Instruction(TEXT, text), first=not mode.text)
    else:
        into_alpha(m, m.alpha * mode.text + codes)
    mode.number, mode.text = "", True


def append(m: Machine, mode: Mode) -> None:
    """Let the next letter add to ALPHA."""
    if mode.program and not mode.text:
        _line(m, Instruction(TEXT, APPEND), first=True)
    mode.number, mode.text = "", True


def into_alpha(m: Machine, codes: bytes) -> None:
    """Type in place of what ALPHA holds, which leaves the stack's lift as it was."""
    m.set_alpha(codes)
    m.flags[Flag.TEXT_KEYED] |= bool(codes)


def backspace(m: Machine, mode: Mode) -> bool:
    """Take back a keystroke or a line. False if there is none, and X or ALPHA is to be cleared."""
    if mode.number and entry.backspace(mode.number):
        number(m, mode, entry.backspace(mode.number))
    elif shorter := _text_line(m, mode)[:-1]:
        editor.rewrite(m, Instruction(TEXT, shorter))
    elif mode.program:
        # A number keyed as line 01 and then deleted leaves the calculator on that line.
        stays = bool(mode.number) and editor.line_number(m) == 1
        mode.end_entry()
        editor.delete_line(m)
        m.at_top &= not stays
    elif mode.text and m.alpha:
        m.set_alpha(m.alpha[:-1])
    else:
        return False
    return True


def cursor(m: Machine, mode: Mode) -> bytes:
    """`_` while there is room for more."""
    if mode.number:
        return entry.cursor(mode.number).encode()
    return b"_" * (mode.text and len(_text_line(m, mode)) < MAX_TEXT)


def _line(m: Machine, line: Instruction, *, first: bool) -> None:
    (editor.insert if first else editor.rewrite)(m, line)


def _text_line(m: Machine, mode: Mode) -> bytes:
    """What has been keyed so far of a program's line of text."""
    text = m.lines[m.place].operand
    return text if mode.program and mode.text and isinstance(text, bytes) else b""
