"""The calculator for Python programs: steps go in, and a display comes out."""

from collections.abc import Callable, Iterable
from datetime import datetime
from decimal import Decimal

from wordsmoke.machines import lcd
from wordsmoke.machines.hp41 import panel
from wordsmoke.machines.hp41.processor import Processor
from wordsmoke.machines.hp41.program import Program


class Calculator:
    """An HP-41CX fresh from a reset, with `program` in its memory."""

    def __init__(
        self, program: Program | None = None, *, clock: Callable[[], datetime] = datetime.now
    ) -> None:
        self._processor = Processor(program or Program(), clock)
        self._machine = self._processor.machine

    def enter(self, *steps: str, stop: Callable[[], bool] | None = None) -> None:
        """Take steps spelled as in a listing. A program runs until it halts or `stop` says to."""
        for step in steps:
            for _ in self._processor.perform(step):
                if stop and stop():
                    return

    def add_text_file(self, name: str, records: Iterable[str]) -> None:
        """Make a text file in extended memory, plugging in more memory if it is needed."""
        self._machine.memory.add_text(lcd.encode(name), [lcd.encode(text) for text in records])

    @property
    def display(self) -> str:
        """The twelve cells once any scrolling has ended, with `{n}` for character code n."""
        return panel.display(self._machine)

    @property
    def stack(self) -> dict[str, Decimal | bytes]:
        return panel.stack(self._machine)

    @property
    def alpha(self) -> bytes:
        return self._machine.alpha

    @property
    def registers(self) -> tuple[Decimal | bytes, ...]:
        return tuple(self._machine.registers)

    @property
    def flags(self) -> frozenset[int]:
        """The flags that are set."""
        return frozenset(flag for flag, on in enumerate(self._machine.flags) if on)

    @property
    def error(self) -> str | None:
        """The calculator's own message, if the last step ended in one."""
        return self._processor.error
