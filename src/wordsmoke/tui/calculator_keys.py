"""The computer's keyboard as the calculator's: typing into ALPHA, and typing a step."""

from collections.abc import Iterator
from dataclasses import dataclass

from wordsmoke.machines.hp41.machine import ALPHA_LENGTH, Flag
from wordsmoke.machines.hp41.operations.registry import Cue
from wordsmoke.machines.hp41.processor import Processor
from wordsmoke.machines.hp41.word_file import keyable

_MAX_STEP = 60
_FULL = Cue(tones=(7,))

# GETKEY gives a key's row and column. Each key is here under its letter and under its figure.
_LETTER_ROWS = ("ABCDE", "FGHIJ", "_KLM", "NOP\b", "QRST", "UVWX", "YZ=?", ": ,\r")
_FIGURE_ROWS = ("", "", "", "", "-789", "+456", "*123", "/0.")
KEY_CODES = {
    character: 10 * row + column
    for rows in (_LETTER_ROWS, _FIGURE_ROWS)
    for row, characters in enumerate(rows, 1)
    for column, character in enumerate(characters, 1)
}


@dataclass
class Keypad:
    """Each key gives the cues of whatever it sets going."""

    processor: Processor
    step: str = ""  # what has been typed outside ALPHA mode
    keying: bool = False  # whether a letter adds to ALPHA, rather than replacing it

    @property
    def in_alpha(self) -> bool:
        return self.processor.machine.flags[Flag.ALPHA] and not self.step

    def echo(self, alpha: bytes) -> bytes | None:
        """What is being typed, with the cursor, for the display. `alpha` is ALPHA as shown."""
        if self.keying:
            return alpha + b"_"
        return (keyable(self.step.replace('"', "")) or b"") + b"_" if self.step else None

    def type(self, character: str) -> Iterator[Cue]:
        m = self.processor.machine
        if not self.in_alpha:
            in_quotes = self.step.count('"') % 2
            self.step = (self.step + (character.upper() if in_quotes else character))[:_MAX_STEP]
        elif codes := keyable(character):
            self.processor.key_text(m.alpha * self.keying + codes)
            self.keying = True
            if len(m.alpha) == ALPHA_LENGTH and m.flags[Flag.SOUND]:
                yield _FULL

    def rub_out(self) -> Iterator[Cue]:
        if self.step:
            self.step = self.step[:-1]
        elif self.keying:
            self.processor.key_text(self.processor.machine.alpha[:-1])
        else:
            yield from self.processor.perform("BACK")

    def start_step(self, text: str) -> Iterator[Cue]:
        yield from self._finish()
        self.step = text

    def enter(self) -> Iterator[Cue]:
        """Take the step that has been typed. With none, this is R/S."""
        return self._finish() if self.step.strip() else self.press("R/S")

    def press(self, key: str) -> Iterator[Cue]:
        yield from self._finish()
        yield from self.processor.perform(key)

    def _finish(self) -> Iterator[Cue]:
        step, self.step, self.keying = self.step, "", False
        yield from self.processor.perform(step + '"' * (step.count('"') % 2))
