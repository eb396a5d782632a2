"""What the next key will mean."""

from dataclasses import dataclass

from wordsmoke.machines.hp41.prompts import Prompt


@dataclass(frozen=True, slots=True)
class Catalog:
    """A catalog that is on the display."""

    number: int
    position: int = 0
    running: bool = True


@dataclass(slots=True)
class Mode:
    shift: bool = False
    number: str = ""  # the keystrokes of a number that is being keyed
    text: bool = False  # whether a letter adds to the text, rather than starting anew
    prompt: Prompt | None = None
    catalog: Catalog | None = None
    program: bool = False  # PRGM mode
    off: bool = False

    def end_entry(self) -> None:
        self.number, self.text = "", False
