"""Steps typed as words: an instruction as a listing spells it, a key's name, or `KEY n`."""

import re
from collections import deque
from collections.abc import Iterable

from wordsmoke.errors import WordsmokeError
from wordsmoke.machines import lcd
from wordsmoke.machines.hp41 import keys, prompts
from wordsmoke.machines.hp41.instructions import Instruction
from wordsmoke.machines.hp41.keyboard import Cues, Keyboard
from wordsmoke.machines.hp41.listing import read_step
from wordsmoke.machines.hp41.machine import Wait
from wordsmoke.machines.hp41.word_file import keyable
from wordsmoke.text import quoted

_COMMENT = r"\s*(?:[;#].*)?"
_KEYS = re.compile(r"KEY(?:\s+([^;#]*))?(?:[;#].*)?", re.IGNORECASE)
_NAMED_KEY = re.compile(rf"(SST|BST|BACK|ALPHA|USER|PRGM|PACK){_COMMENT}", re.IGNORECASE)
# Functions that no program can hold.
_NUMBERED = re.compile(rf"(SIZE|DEL|CAT|GTO ?\.) ?([0-9]{{1,4}}){_COMMENT}", re.IGNORECASE)
_NAMED = re.compile(rf'(CLP|GTO ?\.) ?"([^"]*)"{_COMMENT}', re.IGNORECASE)
_TO_END = re.compile(rf"GTO ?\. ?\.{_COMMENT}", re.IGNORECASE)
_ASSIGN = re.compile(rf'ASN ?"([^"]*)" ?(-?[0-9]{{1,2}}){_COMMENT}', re.IGNORECASE)


def perform(keyboard: Keyboard, step: str) -> Cues:
    """Take a step. One in words first ends any run, and any number or prompt left half keyed."""
    step = step.strip()
    if found := _KEYS.fullmatch(step):
        yield from press_in_turn(keyboard, _key_codes(found[1] or ""))
    elif found := _NAMED_KEY.fullmatch(step):
        keyboard.end_input()
        yield from keyboard.choose(found[1].upper())
    elif found := _ASSIGN.fullmatch(step):
        keyboard.end_input()
        keyboard.assign(lcd.encode(found[1]), int(found[2]))
    elif line := _command(step) or read_step(step):
        keyboard.end_input()
        yield from keyboard.take(line)


def press_in_turn(keyboard: Keyboard, codes: Iterable[int]) -> Cues:
    """Press each key when the calculator is ready for one: at a halt, in PSE, or in GETKEY."""
    waiting = deque(codes)
    while waiting:
        for cue in keyboard.press(waiting.popleft()):
            yield cue
            if waiting and keyboard.machine.waiting:
                break


def keys_for(keyboard: Keyboard, character: str) -> list[int]:
    """The keys that a character on a computer's keyboard stands for just now, if any."""
    alpha = keyboard.in_alpha and keyboard.machine.waiting in (None, Wait.PSE)
    return keys.typed(alpha=alpha).get((keyable(character) or b"").decode(), [])


def _key_codes(text: str) -> list[int]:
    known = {f"{code:0{width}}": code for code in keys.CODES for width in (1, 2)}
    for word in text.split() or [""]:
        if word not in known:
            raise WordsmokeError(
                f"KEY needs a key's row and column, such as 84 for R/S, or 1 to 4 for a switch, "
                f"not {quoted(word)}"
            )
    return [known[word] for word in text.split()]


def _command(step: str) -> Instruction | None:
    if _TO_END.fullmatch(step):
        return Instruction(prompts.GO_TO_END)
    found = _NUMBERED.fullmatch(step) or _NAMED.fullmatch(step)
    if not found:
        return None
    name = prompts.GO_TO_LINE if found[1].endswith(".") else found[1].upper()
    return Instruction(name, int(found[2]) if found.re is _NUMBERED else lcd.encode(found[2]))
