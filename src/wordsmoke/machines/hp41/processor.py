"""Taking steps from the keyboard, and running the program that they start."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime
from decimal import localcontext

from wordsmoke.machines.hp41.instructions import (
    APPEND,
    END,
    NUMBER,
    ONE_BYTE,
    TEXT,
    XROM,
    Instruction,
)
from wordsmoke.machines.hp41.labels import Labels
from wordsmoke.machines.hp41.listing import read_step
from wordsmoke.machines.hp41.machine import Flag, Machine
from wordsmoke.machines.hp41.numbers import EXACT, Fault
from wordsmoke.machines.hp41.operations import Unsupported, link
from wordsmoke.machines.hp41.operations.registry import Action, Cue, Outcome, Signal
from wordsmoke.machines.hp41.operations.storage import resize
from wordsmoke.machines.hp41.program import Program

_SLICE = 2000  # lines run before the front end has a turn
_TURN = Cue()
# Keys that no program can hold.
_KEY = re.compile(r"(SST|BST|BACK|ALPHA)|(SIZE|GTO ?\.) ?([0-9]{1,3})", re.IGNORECASE)
_ALPHA_KEYBOARD = (TEXT, "STOP", "CLA", "ASTO", "ARCL", "AVIEW")
_FUNCTIONS = {name.encode(): name for name in (*ONE_BYTE, *XROM)}


class Processor:
    def __init__(self, program: Program, clock: Callable[[], datetime] = datetime.now) -> None:
        self.lines = program.lines
        self.machine = Machine(Labels(self.lines), clock)
        self.error: str | None = None
        self._actions = [link(line) for line in self.lines]

    def perform(self, step: str) -> Iterator[Cue]:
        """Take a step, spelled as in a listing. To stop the program, stop iterating."""
        if key := _KEY.fullmatch(step.strip()):
            return self._press((key[1] or key[2]).upper(), int(key[3] or 0))
        line = read_step(step)
        return iter(()) if line is None else self.execute(line)

    def execute(self, line: Instruction) -> Iterator[Cue]:
        """Carry out an instruction from the keyboard."""
        m = self.machine
        self._wake()
        m.flags[Flag.ALPHA] &= line.name in _ALPHA_KEYBOARD
        line = self._as_keyed(line)
        if line.name in ("XEQ", "RTN", "END"):
            m.returns.clear()
        if line.name in ("RTN", "END"):
            m.place = m.labels.start(m.place)
        elif line.name == "STOP":
            m.lift = True
            yield from self._run()
        elif line.name == TEXT and isinstance(line.operand, bytes):
            appends = line.operand.startswith(APPEND)
            self.key_text(m.alpha + line.operand[1:] if appends else line.operand)
        else:
            yield from self._answer(line, self._try(link(line)))

    def key_text(self, codes: bytes) -> None:
        """Type into ALPHA in place of what it holds, which leaves the stack's lift as it was."""
        self._wake()
        self.machine.set_alpha(codes)
        self.machine.flags[Flag.TEXT_KEYED] |= bool(codes)

    @property
    def line_number(self) -> int:
        """Of the next line to run, within its own program."""
        return self.machine.place - self.machine.labels.start(self.machine.place) + 1

    def _wake(self) -> None:
        self.error = self.machine.message = None
        self.machine.running = False

    def _as_keyed(self, line: Instruction) -> Instruction:
        m = self.machine
        m.flags[Flag.NUMBER_KEYED] |= line.name == NUMBER
        named = line.name == "XEQ" and isinstance(line.operand, bytes) and line.operand
        if named and named in _FUNCTIONS and m.labels.find(named, 0) is None:
            return Instruction(_FUNCTIONS[named])
        return line

    def _answer(self, line: Instruction, outcome: Outcome) -> Iterator[Cue]:
        if isinstance(outcome, Cue):
            yield outcome
        elif isinstance(outcome, bool) and line.name not in ("ISG", "DSE"):
            self.machine.message = b"YES" if outcome else b"NO"
        elif line.name == "XEQ" and self.machine.returns:
            self.machine.returns.clear()  # the keyboard is nowhere to return to
            yield from self._run()

    def _press(self, key: str, number: int) -> Iterator[Cue]:
        m = self.machine
        if key == "BACK" and m.message is None:
            yield from self.execute(Instruction("CLA" if m.flags[Flag.ALPHA] else "CLX"))
        self._wake()
        if key == "SST" and (cue := self._advance(1)):
            yield cue
        elif key == "BST":
            m.place = m.place - 1 if self.line_number > 1 else self._place_of(len(self.lines))
        elif key == "ALPHA":
            m.flags[Flag.ALPHA] ^= True
        elif key == "SIZE":
            self._try(lambda m: resize(m, number))
        elif key.startswith("GTO"):
            m.place = self._place_of(number)

    def _place_of(self, number: int) -> int:
        """Of a line of the current program, or of its END if it has too few."""
        start = self.machine.labels.start(self.machine.place)
        return min(start + max(0, number - 1), self.lines.index(END, start))

    def _try(self, action: Action) -> Outcome:
        try:
            with localcontext(EXACT):
                outcome = action(self.machine)
        except Fault as fault:
            self._fail(fault)
            return None
        self.machine.lift = outcome is not Signal.NO_LIFT
        return outcome

    def _run(self) -> Iterator[Cue]:
        self.machine.running = True
        while self.machine.running:
            cue = self._advance(_SLICE)
            if self.machine.running:
                yield cue or _TURN

    def _advance(self, count: int) -> Cue | None:
        """Run up to `count` lines, or until one has a cue or halts."""
        m, actions = self.machine, self._actions
        with localcontext(EXACT):
            for _ in range(count):
                place = m.place
                m.place = place + 1
                try:
                    outcome = actions[place](m)
                except Fault as fault:
                    if self._fail(fault):
                        m.place, m.running = place, False
                        break
                    continue
                except Unsupported:
                    m.place, m.running = place, False
                    raise
                m.lift = outcome is not Signal.NO_LIFT
                if outcome is False:
                    m.place += self.lines[m.place].name != "END"  # which is never skipped
                elif outcome is Signal.HALT:
                    m.running = False
                    break
                elif isinstance(outcome, Cue):
                    return outcome
        return None

    def _fail(self, fault: Fault) -> bool:
        """Show an error, unless flag 25 asks for it to be ignored. Says whether it was shown."""
        m = self.machine
        if m.flags[Flag.IGNORE_ERROR]:
            m.flags[Flag.IGNORE_ERROR], m.message = False, None
            return False
        self.error = str(fault)
        m.message = self.error.encode()
        return True
