"""What a program does to be seen and heard, and how it waits for a key."""

from decimal import Decimal

from wordsmoke.machines.hp41 import keys
from wordsmoke.machines.hp41.machine import Address, Flag, Machine, Wait
from wordsmoke.machines.hp41.numbers import ZERO, number, whole
from wordsmoke.machines.hp41.operations.arithmetic import require
from wordsmoke.machines.hp41.operations.registry import Cue, Signal, operation

TONE_SECONDS = 0.24
_SHOW = Cue(shows=True, seconds=0.3)  # a real program is slow enough for a message to be seen

operation("ADV", "CLKT", "CLKTD")(lambda m: None)  # for a printer, and for the clock display
operation("AVIEW")(lambda m: _view(m, m.alpha))
operation("BEEP")(lambda m: _sound(m, 7, 5, 8, 7))


@operation("VIEW")
def _view_register(m: Machine, address: Address) -> Cue | Signal:
    return _view(m, m.shown(m.read(address)))


@operation("PROMPT")
def _prompt(m: Machine) -> Signal:
    m.message = m.alpha
    return Signal.HALT


@operation("CLD")
def _clear_display(m: Machine) -> None:
    m.message = None


@operation("TONE")
def _tone(m: Machine, tone: int) -> Cue | None:
    require(tone <= 9)
    return _sound(m, tone)


@operation("PSE")
def pause(m: Machine) -> Cue:
    m.waiting = Wait.PSE if m.running else None
    return Cue(shows=m.message is None, seconds=1.2)


@operation("GETKEY")
def _get_key(m: Machine) -> Cue:
    m.push(ZERO)  # which stands if no key comes
    m.waiting = Wait.GETKEY
    return Cue(seconds=10)


@operation("GETKEYX")
def _get_key_within(m: Machine) -> Cue:
    whole(m.x, 99)
    m.last_x, m.x, m.y, m.z, m.t = m.x, ZERO, ZERO, m.y, m.z
    m.waiting = Wait.GETKEYX
    return Cue(seconds=float(abs(number(m.last_x))))


def take_key(m: Machine, code: int) -> None:
    """Answer GETKEY or GETKEYX. The second also gives the key's letter, or else its figure."""
    if m.waiting is Wait.GETKEY:
        m.x = Decimal(code)
        return
    figure = keys.legend(code)
    text = keys.character(code) if m.flags[Flag.ALPHA] else figure.encode() * (len(figure) == 1)
    m.y, m.x = Decimal(code), Decimal(text[0] if text else 0)


def _view(m: Machine, message: bytes) -> Cue | Signal:
    """With a printer wanted and none there, the program halts so that the message can be read."""
    m.message = message
    return Signal.HALT if m.flags[Flag.PRINTER_WANTED] else _SHOW


def _sound(m: Machine, *tones: int) -> Cue | None:
    return Cue(tones=tones, seconds=TONE_SECONDS * len(tones)) if m.flags[Flag.SOUND] else None
