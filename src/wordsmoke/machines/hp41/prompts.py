"""A function that is asking for its operand, such as `STO __`."""

from dataclasses import dataclass, replace
from enum import StrEnum

from wordsmoke.machines import lcd
from wordsmoke.machines.hp41 import keys
from wordsmoke.machines.hp41.instructions import (
    LETTERS,
    TAKE_DIGIT,
    TAKE_FLAG,
    TAKE_LABEL,
    TAKE_REGISTER,
    Instruction,
)
from wordsmoke.machines.hp41.labels import Label

GO_TO_LINE, GO_TO_END = "GTO .", "GTO .."
MAX_NAME = 7
# How many digits each function asks for. One that asks for none takes only a name.
WIDTHS = (
    dict.fromkeys((*TAKE_REGISTER, *TAKE_FLAG, *TAKE_LABEL), 2)
    | dict.fromkeys((*TAKE_DIGIT, "CAT"), 1)
    | dict.fromkeys(("SIZE", "DEL", GO_TO_LINE), 3)
    | dict.fromkeys(("ASN", "CLP"), 0)
)
_TAKE_INDIRECT = {*TAKE_REGISTER, *TAKE_FLAG, *TAKE_DIGIT, "GTO", "XEQ"}
_TAKE_NAME = {*TAKE_LABEL, GO_TO_LINE, "ASN", "CLP"}
_LOCAL = [(letter.encode(), LETTERS[letter]) for letter in "ABCDEFGHIJabcde"]
_OTHER_KIND: dict[Label, Label] = {a: b for pair in _LOCAL for a, b in (pair, pair[::-1])}


class Field(StrEnum):
    DIGITS = "digits"
    LONG = "long"  # EEX has put a 1 before three digits
    STACK = "stack"
    NAME = "name"
    KEY = "key"  # for ASN


@dataclass(frozen=True, slots=True)
class Prompt:
    name: str
    field: Field = Field.DIGITS
    indirect: bool = False
    keyed: bytes = b""

    @property
    def width(self) -> int:
        return 2 if self.indirect else WIDTHS[self.name]

    @property
    def programmable(self) -> bool:
        return self.name in _TAKE_INDIRECT or self.name == "LBL"

    @property
    def is_valid(self) -> bool:
        """Whether keys could have led to it."""
        name, keyed = self.name, self.keyed
        if name not in WIDTHS or (self.indirect and name not in _TAKE_INDIRECT):
            return False
        if self.field in (Field.DIGITS, Field.LONG):
            allowed = self.field is Field.DIGITS or self.width == 3
            return allowed and (not keyed or (keyed.isdigit() and len(keyed) < self.width))
        if self.field is Field.STACK:
            return self.indirect or name in TAKE_REGISTER
        takers = _TAKE_NAME if self.field is Field.NAME else {"ASN"}
        return name in takers and len(keyed) <= MAX_NAME

    def display(self, *, shift: bool) -> bytes:
        name = lcd.encode(self.name) + b" " * (self.name != GO_TO_LINE) + b"IND " * self.indirect
        if self.field is Field.STACK:
            return name + b"ST _"
        if self.field is Field.KEY:
            return name + self.keyed + (b" -_" if shift else b" _")
        if self.field is Field.NAME or not self.width:
            return name + self.keyed + b"_"
        return name + b"1" * (self.field is Field.LONG) + self.keyed.ljust(self.width, b"_")


def answer(prompt: Prompt, code: int, *, shift: bool) -> Prompt | Instruction | None:
    """The prompt after a key, or the instruction if that completes it. None if it is cancelled."""
    if code == keys.BACK:
        if prompt.field is Field.LONG and not prompt.keyed:
            return Prompt(prompt.name)
        erases = prompt.keyed and prompt.field is not Field.KEY
        return replace(prompt, keyed=prompt.keyed[:-1]) if erases else None
    if prompt.field is Field.NAME:
        return _name(prompt, code, shift)
    if prompt.field is Field.STACK:
        letter = keys.legend(code, alpha=True)
        chosen = letter in ("X", "Y", "Z", "T", "L")
        return Instruction(prompt.name, LETTERS[letter], prompt.indirect) if chosen else prompt
    if prompt.field is Field.KEY:
        return prompt
    if prompt.field is Field.DIGITS and not prompt.keyed and (other := _first_key(prompt, code)):
        return other
    return _digit(prompt, keys.legend(code))


def other_kind(label: Label) -> Label | None:
    """The local label that is spelled like a global one, or the other way round."""
    return _OTHER_KIND.get(label)


def _first_key(prompt: Prompt, code: int) -> Prompt | Instruction | None:
    """Before any digit, some keys change what is asked for, or give it all at once."""
    name, legend = prompt.name, keys.legend(code)
    if prompt.width and keys.local_label(code, shift=False):
        number = list(keys.KEYS).index(code) + 1
        return Instruction(name, number % 10**prompt.width, prompt.indirect)
    if code == keys.POINT and (prompt.indirect or name in TAKE_REGISTER):
        return replace(prompt, field=Field.STACK)
    if prompt.indirect:
        return None
    if code == keys.SHIFT and name in _TAKE_INDIRECT:
        return replace(prompt, indirect=True)
    if code == keys.ALPHA and name in _TAKE_NAME:
        return replace(prompt, field=Field.NAME)
    if code == keys.EEX and prompt.width == 3:
        return replace(prompt, field=Field.LONG)
    if name == "STO" and legend in ("+", "-", "*", "/"):
        return Prompt("ST" + legend)
    if code == keys.POINT and name == "GTO":
        return Prompt(GO_TO_LINE)
    return Instruction(GO_TO_END) if code == keys.POINT and name == GO_TO_LINE else None


def _digit(prompt: Prompt, legend: str) -> Prompt | Instruction:
    if not (legend.isdigit() and prompt.width):
        return prompt
    keyed = prompt.keyed + legend.encode()
    if len(keyed) < prompt.width:
        return replace(prompt, keyed=keyed)
    number = int(keyed) + 1000 * (prompt.field is Field.LONG)
    return Instruction(prompt.name, number, prompt.indirect)


def _name(prompt: Prompt, code: int, shift: bool) -> Prompt | Instruction:
    name, keyed = prompt.name, prompt.keyed
    if code != keys.ALPHA:
        added = keys.character(code, shift=shift).strip(b".,:")
        return replace(prompt, keyed=(keyed + added)[:MAX_NAME])
    if name == "ASN":
        return replace(prompt, field=Field.KEY)
    if name in TAKE_LABEL:
        return Instruction(name, other_kind(keyed) or keyed) if keyed else prompt
    return Instruction(name, keyed)
