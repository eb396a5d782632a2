"""The keys, by their codes, and what is written on and around each."""

from typing import NamedTuple

from wordsmoke.machines import lcd

ON, USER, PRGM, ALPHA = 1, 2, 3, 4
SHIFT, SST, ENTER, EEX, BACK, POINT, RUN = 31, 35, 41, 43, 44, 83, 84
SWITCHES = {ON: "ON", USER: "USER", PRGM: "PRGM", ALPHA: "ALPHA"}


class Key(NamedTuple):
    """In ALPHA mode a single character is keyed as text, and a longer word is a function."""

    plain: str
    shifted: str
    alpha: str
    alpha_shifted: str


_ROWS = (
    "Σ+ Σ- A a | 1/X Y^X B b | SQRT X^2 C c | LOG 10^X D d | LN E^X E e",
    "X<>Y CLΣ F Σ | RDN % G % | SIN ASIN H ≠ | COS ACOS I < | TAN ATAN J >",
    "SHIFT SHIFT SHIFT SHIFT | XEQ ASN K APPEND | STO LBL L ASTO | RCL GTO M ARCL"
    " | SST BST SST BST",
    "ENTER^ CAT N ^ | CHS ISG O ∡ | EEX RTN P $ | BACK CLX BACK CLA",
    "- X=Y? Q - | 7 SF R 7 | 8 CF S 8 | 9 FS? T 9",
    "+ X<=Y? U + | 4 BEEP V 4 | 5 P-R W 5 | 6 R-P X 6",
    "* X>Y? Y * | 1 FIX Z 1 | 2 SCI = 2 | 3 ENG ? 3",
    "/ X=0? : / | 0 PI _ 0 | . LASTX , . | STOP VIEW STOP AVIEW",
)
# A code is the row and then the column, as GETKEY gives it.
KEYS = {
    10 * row + column: Key(*(legend.replace("_", " ") for legend in legends.split()))
    for row, keys in enumerate(_ROWS, 1)
    for column, legends in enumerate(keys.split("|"), 1)
}
_PRINTED = {"STOP": "R/S", "BACK": "←", "ENTER^": "ENTER"}
CODES = frozenset({*SWITCHES, *KEYS})
ROWS = [[code for code in sorted(CODES) if code // 10 == row] for row in range(9)]  # switches first


def legend(code: int, *, shift: bool = False, alpha: bool = False) -> str:
    """What a key stands for in a mode."""
    return SWITCHES.get(code) or KEYS[code][shift + 2 * alpha]


def character(code: int, *, shift: bool = False) -> bytes:
    """What a key adds to text in ALPHA mode, which for a function is nothing."""
    text = legend(code, shift=shift, alpha=True)
    return lcd.encode(text) if len(text) == 1 else b""


def local_label(code: int, *, shift: bool) -> str | None:
    """The label that a key in the top two rows runs in USER mode: A to J, or a to e."""
    reach = 20 if shift else 30
    return legend(code, shift=shift, alpha=True) if code in KEYS and code < reach else None


def labels(code: int) -> tuple[str, str, str]:
    """What is printed on a key, above it, and on its front. Some have only the first."""
    plain, shifted = legend(code), legend(code, shift=True)
    letter = character(code).decode().replace(" ", "␣")
    return _PRINTED.get(plain, plain), shifted * (shifted != plain), letter


def typed(*, alpha: bool) -> dict[str, list[int]]:
    """The keys that a character on a computer's keyboard stands for: by figure, or by letter."""
    figures = {key.plain: [code] for code, key in KEYS.items()}
    shifted = {key.alpha_shifted: [SHIFT, code] for code, key in KEYS.items()}
    found = (shifted if alpha else figures) | {key.alpha: [code] for code, key in KEYS.items()}
    return {text: codes for text, codes in found.items() if len(text) == 1}
