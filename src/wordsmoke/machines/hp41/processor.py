"""Carrying out an instruction, and running the program that it starts."""

from collections.abc import Callable, Iterator
from decimal import localcontext

from wordsmoke.machines.hp41 import editor, keying
from wordsmoke.machines.hp41.instructions import (
    APPEND,
    FUNCTIONS,
    NUMBER,
    ONE_BYTE,
    TEXT,
    XROM,
    Instruction,
)
from wordsmoke.machines.hp41.machine import Flag, Machine
from wordsmoke.machines.hp41.numbers import EXACT, Fault
from wordsmoke.machines.hp41.operations import Unsupported, link
from wordsmoke.machines.hp41.operations.registry import Action, Cue, Outcome, Signal

_SLICE = 2000  # lines run before the front end has a turn
_YIELD = Cue()
_ALPHA_KEYBOARD = (TEXT, "STOP", "CLA", "ASTO", "ARCL", "AVIEW")


class Processor:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._linked: tuple[Instruction, ...] = ()
        self._actions: list[Action] = []

    def execute(self, line: Instruction) -> Iterator[Cue]:
        """Carry out an instruction from the keyboard."""
        m = self.machine
        m.flags[Flag.ALPHA] &= line.name in _ALPHA_KEYBOARD
        line = self._as_keyed(line)
        if line.name in ("XEQ", "RTN", "END"):
            m.returns.clear()
        if line.name in ("RTN", "END"):
            editor.go_to_line(m, 0)
            m.lift = True
        elif line.name == "STOP":
            m.lift = True
            yield from self.run()
        elif line.name == TEXT and isinstance(line.operand, bytes):
            appends = line.operand.startswith(APPEND)
            keying.into_alpha(m, m.alpha + line.operand[1:] if appends else line.operand)
        else:
            yield from self._show_outcome(line, self._try(link(line)))

    def attempt(self, action: Callable[[Machine], None]) -> None:
        """Do something that is no instruction, and show the error if it fails."""
        self.machine.clear_message()
        try:
            action(self.machine)
        except Fault as fault:
            self._fail(fault)

    def run(self) -> Iterator[Cue]:
        self.machine.running = True
        while self.machine.running:
            cue = self._advance(_SLICE)
            if self.machine.running:
                yield cue or _YIELD

    def single_step(self) -> Iterator[Cue]:
        if cue := self._advance(1):
            yield cue
            self.machine.waiting = None

    def _as_keyed(self, line: Instruction) -> Instruction:
        m, name = self.machine, line.operand
        m.flags[Flag.NUMBER_KEYED] |= line.name == NUMBER
        if line.name == "XEQ" and name in FUNCTIONS and m.labels.find(name, 0) is None:
            function = FUNCTIONS[name]
            return Instruction(function) if function in ONE_BYTE or function in XROM else line
        return line

    def _show_outcome(self, line: Instruction, outcome: Outcome) -> Iterator[Cue]:
        if isinstance(outcome, Cue):
            yield outcome
            self.machine.waiting = None
        elif isinstance(outcome, bool) and line.name not in ("ISG", "DSE"):
            self.machine.message = b"YES" if outcome else b"NO"
        elif line.name == "XEQ" and self.machine.returns:
            self.machine.returns.clear()  # the keyboard is nowhere to return to
            yield from self.run()

    def _try(self, action: Action) -> Outcome:
        try:
            with localcontext(EXACT):
                outcome = action(self.machine)
        except Fault as fault:
            self._fail(fault)
            return None
        self.machine.lift = outcome is not Signal.NO_LIFT
        return outcome

    def _advance(self, count: int) -> Cue | None:
        """Run up to `count` lines, or until one has a cue or halts."""
        m = self.machine
        if self._linked is not m.lines:
            self._linked, self._actions = m.lines, [link(line) for line in m.lines]
        actions, m.at_top, m.waiting = self._actions, False, None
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
                    m.place += m.lines[m.place].name != "END"  # which is never skipped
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
        m.error = str(fault)
        m.message = m.error.encode()
        return True
