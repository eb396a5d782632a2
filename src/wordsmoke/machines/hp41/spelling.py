"""Reading one instruction, however its author spelled it."""

import re
from typing import NamedTuple

from wordsmoke.errors import WordsmokeError
from wordsmoke.machines import lcd
from wordsmoke.machines.hp41.instructions import (
    APPEND,
    APPEND_MARKS,
    LETTERS,
    MAX_TEXT,
    NUMBER,
    NUMBER_KEYS,
    ONE_BYTE,
    TAKE_DIGIT,
    TAKE_LABEL,
    TEXT,
    TWO_BYTE,
    XROM,
    Instruction,
    xrom,
)
from wordsmoke.text import quoted

_PLAIN = (*ONE_BYTE, *XROM, "END")
_WITH_OPERAND = (*TWO_BYTE, *TAKE_LABEL, "XROM")

# What typewriters and word processors put in place of the calculator's own signs.
_SUBSTITUTES = {
    "≠": ("#", "!=", "<>", "/=", "=/", "~=", " NE ", "NE"),
    "Σ": ("S", "SIGMA", "SIG", "SUM", "∑"),
    "^": ("**", "↑"),
    "<=": ("≤", "=<"),
    ">=": ("≥", "=>"),
    "<>": ("⇔", "↔", "<->", "⇄", " <> "),
    "*": ("×", "X"),
    "/": ("÷",),
    "-": ("−", "–"),
    "-R": ("->R", "→R", ">R"),
    "R-": ("R->", "R→", "R>"),
}
_ALIASES = {
    "ENTER^": ("ENTER", "ENTER/"),
    "R^": ("RUP",),
    "RDN": ("R↓", "RV", "RDOWN"),
    "LASTX": ("LAST X", "LSTX", "LST X"),
    "X^2": ("X²", "X2"),
    "SQRT": ("√", "√X"),
    "FACT": ("N!", "X!"),
    "FRC": ("FRAC",),
    "PI": ("Π",),
    "STOP": ("R/S",),
    "GTO": ("GOTO",),
    "END": (".END.",),
    **{f"ST{sign}": (f"STO{sign}", f"ST {sign}", f"STO {sign}") for sign in "+-*/"},
}


def _spellings() -> dict[str, str]:
    names = {name: name for name in (*_PLAIN, *_WITH_OPERAND)}
    names |= {other: name for name, others in _ALIASES.items() for other in others}
    variants = {
        spelling.replace(sign, other): name
        for spelling, name in names.items()
        for sign, others in _SUBSTITUTES.items()
        for other in others
        # STO X stores in X, and X<> Y is spelled the same as X <> Y but for a space.
        if sign in spelling and not (other == "X" and " " in spelling)
    }
    questions = {name[:-1] + " ?": name for name in names if name[0] == "X" and name[-1] == "?"}
    return {spelling.strip(): name for spelling, name in (variants | questions | names).items()}


_NAMES = _spellings()
_LONGEST = max(map(len, _NAMES))
# The names that may be written with spaces in them. `STO X 5` must not turn into `ST* 05`.
_MAY_HAVE_SPACES = {
    spelling: name for spelling, name in _NAMES.items() if not ("*" in name and "X" in spelling)
}
_MAX_PIECES = 7  # as in X < = N N ?
_ENDS = r"(?=$|\s|;|//)"
_WORD = re.compile(r"\s*((?:(?!//)[^\s;])+)")
# Whatever follows this cannot be meant as more of the instruction.
SET_APART = re.compile(r"\s*($|[;#(@]|//|--)|\s\s|\t")
_END_OF_WORD = re.compile(_ENDS)
_MARK = "|".join(map(re.escape, APPEND_MARKS))
_STRING = re.compile(rf'["“”„](.*?)["“”](?=$|[\s;#(/])|[\'‘](.*?)[\'’]{_ENDS}')
_OUTER_MARK = re.compile(rf"(?:{_MARK}|APPEND|APPND)\s*(?=[\"“”„'‘])", re.IGNORECASE)
_INNER_MARK = re.compile(rf"(?:{_MARK})(?=.)|\|-|[⊢├]")
_ESCAPE = re.compile(r'\\x?([0-9A-Fa-f]{2})|\\([\\"])')
_SIGN, _E, _LAST = "[-+−–]", "(?:EEX|[Eᴇ])", r"(?=\s*(?:$|[;#]|//))"
_EXPONENT = rf" {{0,3}}{_E} ?(?:{_SIGN} ?)?[0-9]{{1,3}}|{_E}-?| {_E}-?{_LAST}"
_EXPONENT_ALONE = rf"{_E} {_SIGN}?[0-9]{{1,2}}{_LAST}|{_E}{_SIGN}?[0-9]*"
_NUMBER = re.compile(
    rf"{_SIGN}?(?:[0-9.,]+(?:{_EXPONENT})?|{_EXPONENT_ALONE}){_ENDS}", re.IGNORECASE
)
_OPERAND = re.compile(
    rf"\s*((?i:IND)\s*)?(?:(?i:ST)\s+)?([0-9]{{1,3}}|[A-Za-z⊢]|[\"“'][XYZTLMNO][\"”']){_ENDS}"
)
# The display marks text with a raised T, where a printer uses quotes.
_RAISED_T = re.compile(r"\s*(?:\^T|[ᵀ⊤]) ?((?:\S| (?=[^\s;]))*)")
_PLUG_IN = re.compile(r"(?=.*[A-Za-z])[\w$%*+<=>?^/≠-][\w$%*+<=>?^/≠#-]{0,10}")
_XROM_NUMBER = re.compile(rf"\s*([0-9]{{1,2}})[,.] ?([0-9]{{1,2}}){_ENDS}")


class Parsed(NamedTuple):
    instruction: Instruction
    rest: str  # whatever follows on the line
    alternative: Instruction | None = None  # what it is if its later words are only a comment


class UnknownInstruction(WordsmokeError):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.word = text.split()[0]

    def __str__(self) -> str:
        # Worked out only when shown, since much of what is tried as an instruction is prose.
        return f"unknown instruction {quoted(self.word)}; the nearest is {nearest(self.word)}"


def parse(text: str) -> Parsed:
    """The instruction that `text` starts with. Text lines may be of any length here."""
    if mark := _OUTER_MARK.match(text):
        string, rest = _string(text[mark.end() :])
        return Parsed(Instruction(TEXT, APPEND + _codes(string)), rest)
    if text[0] in "\"“”„'‘":
        string, rest = _string(text)
        mark = _INNER_MARK.match(string)
        codes = APPEND + _codes(string[mark.end() :]) if mark else _codes(string)
        return Parsed(Instruction(TEXT, codes), rest)
    if raised := _RAISED_T.match(text):
        return parse(f'"{raised[1]}"{text[raised.end() :]}')
    spaced = _spaced(text)
    try:
        tight = _unspaced(text)
    except WordsmokeError:
        if spaced is None:
            raise
        return spaced
    return tight if spaced is None else _longer(text, tight, spaced)


def parse_plug_in(text: str) -> Parsed | None:
    """An unknown word as the name of a module's function, if it looks like one."""
    word = _WORD.match(text)
    if not word or not _PLUG_IN.fullmatch(name := word[1]) or (name.istitle() and name.isalpha()):
        return None
    rest = text[word.end() :]
    # No such function takes an operand in a program, so `STOO 01` is a slip.
    remark = SET_APART.match(rest) or (name.isupper() and not rest.isupper())
    if not remark or _OPERAND.fullmatch(rest) or not name.replace("Σ", "").isascii():
        return None
    return Parsed(Instruction(name.upper() if name.islower() else name), rest)


def _spaced(text: str) -> Parsed | None:
    """The longest name that the first few words spell between them, as in `X < Y?`."""
    found, joined, end = None, "", 0
    for count in range(_MAX_PIECES):
        word = _WORD.match(text, end)
        if not word or len(joined) > _LONGEST:
            break
        joined, end = joined + word[1].upper(), word.end()
        name = _MAY_HAVE_SPACES.get(joined) if count else None
        if name in _WITH_OPERAND:
            found = _with_operand(name, text[end:], spaced=True) or found
        elif name:
            found = Parsed(Instruction(name), text[end:])
    return found


def _longer(text: str, tight: Parsed, spaced: Parsed) -> Parsed:
    """The reading that takes in more of the line, with the other if that is likely too."""
    if spaced.instruction.name == "X<>F":  # no program means register F, which is 107
        return spaced
    if len(tight.rest) <= len(spaced.rest):
        return tight
    written = text.removesuffix(spaced.rest)
    sure = SET_APART.match(spaced.rest) and not re.search(r"\s\s|\t|^\w+ \w+$", written)
    return spaced if sure else spaced._replace(alternative=tight.instruction)


def _unspaced(text: str) -> Parsed:
    if number := _NUMBER.match(text):
        return Parsed(Instruction(NUMBER, _keystrokes(number[0])), text[number.end() :])
    return _named(text)


def _named(text: str) -> Parsed:
    """The longest name that fits wins, so that `X<>Y?` is not `X<>` with an operand."""
    for length in range(min(len(text), _LONGEST), 0, -1):
        name, rest = _NAMES.get(text[:length].upper()), text[length:]
        if name is None:
            continue
        whole = bool(_END_OF_WORD.match(rest))
        if name not in _WITH_OPERAND:
            if whole:
                return Parsed(Instruction(name), rest)
        elif parsed := _with_operand(name, rest, spaced=whole):
            return parsed
        elif whole:
            raise WordsmokeError(f"{name} needs {_wanted(name)}, not {quoted(rest.strip())}")
    raise UnknownInstruction(text)


def _with_operand(name: str, rest: str, *, spaced: bool) -> Parsed | None:
    if name in TAKE_LABEL and (raised := _RAISED_T.match(rest)):
        label, _, remark = raised[1].partition(" ")
        rest = f'"{label}" {remark}{rest[raised.end() :]}'
    if name in (*TAKE_LABEL, "XROM") and rest.lstrip().startswith(tuple("\"“”„'‘")):
        string, rest = _string(rest.lstrip())
        codes = _codes(string)
        if not 0 < len(codes) < MAX_TEXT:
            raise WordsmokeError(f"{quoted(string)} cannot be the name of a label")
        # XROM "NAME" is how a printer lists a call to a program that lives in a module.
        return Parsed(Instruction("XEQ" if name == "XROM" else name, codes), rest)
    if name == "XROM":
        found = _XROM_NUMBER.match(rest)
        if not found or int(found[1]) > 31 or int(found[2]) > 63:
            return None
        return Parsed(xrom(int(found[1]) * 64 + int(found[2])), rest[found.end() :])
    found = _OPERAND.match(rest)
    # With no space, a letter is more likely a slip (STOO, RCLL) than an operand.
    if not found or (not spaced and name[-1].isalpha() and found[0].isalpha()):
        return None
    indirect = bool(found[1])
    operand = _operand(name, found[2].strip("\"“”'"), indirect=indirect)
    if operand is None:
        return None
    return Parsed(Instruction(name, operand, indirect), rest[found.end() :])


def _operand(name: str, word: str, *, indirect: bool) -> int | None:
    if indirect and name == "LBL":
        return None
    if word.isdigit():
        # Past 111 the codes mean the stack, which `RCL 115` would not.
        limit = 127 if name in TAKE_DIGIT and not indirect else 111
        return int(word) if int(word) <= limit else None
    return LETTERS.get(word) or LETTERS.get(word.upper())


def _wanted(name: str) -> str:
    if name in TAKE_LABEL:
        return 'a label such as 01, A or "NAME"'
    if name == "XROM":
        return "a module and a function, such as 25,01"
    return "a digit" if name in TAKE_DIGIT else "an operand such as 01, X or IND 01"


def _string(text: str) -> tuple[str, str]:
    found = _STRING.match(text)
    if not found:
        raise WordsmokeError(f"the text {quoted(text[1:])} has no closing quote")
    return found[1] or found[2] or "", text[found.end() :]


def _codes(string: str) -> bytes:
    return lcd.encode(_ESCAPE.sub(_unescape, string))


def _unescape(found: re.Match[str]) -> str:
    return f"{{{int(found[1], 16)}}}" if found[1] else found[2]


def _keystrokes(written: str) -> str:
    keys = re.sub("[−–]", "-", re.sub("[ +]", "", re.sub(_E, "E", written.upper())))
    # A single comma is a decimal comma. Otherwise some of the marks group thousands.
    if re.match(r"-?\d{1,3}(,\d{3})+(\.|,\d{3}(E|$))", keys):
        keys = keys.replace(",", "")
    elif re.match(r"-?\d{1,3}(\.\d{3})+(,|\.\d{3}(E|$))", keys):
        keys = keys.replace(".", "")
    keys = re.sub(r"(E-?)0(?=\d\d)", r"\1", keys.replace(",", "."))
    if not NUMBER_KEYS.fullmatch(keys):
        raise WordsmokeError(f"{quoted(written)} is not a number that the calculator can hold")
    return keys


def nearest(word: str) -> str:
    """The known instruction that `word` is most like."""
    from difflib import SequenceMatcher

    word = word.upper()[:20]

    def likeness(spelling: str) -> tuple[float, bool]:
        swapped = sorted(spelling) == sorted(word)
        return SequenceMatcher(None, word, spelling).ratio() + swapped, spelling == _NAMES[spelling]

    return _NAMES[max(_NAMES, key=likeness)]
