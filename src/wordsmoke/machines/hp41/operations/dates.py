"""The calendar and the clock. A date is mm.ddyyyy or dd.mmyyyy; a time is hh.mmss."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal

from wordsmoke.machines.hp41.machine import Flag, Machine
from wordsmoke.machines.hp41.numbers import (
    DATA_ERROR,
    OUT_OF_RANGE,
    Fault,
    Value,
    fields,
    number,
    whole,
)
from wordsmoke.machines.hp41.operations.arithmetic import require
from wordsmoke.machines.hp41.operations.registry import operation

# The first day of the Gregorian calendar, and 999,999 days later.
_DAYS = range(date(1582, 10, 15).toordinal(), date(4320, 9, 10).toordinal() + 1)
_CLOCK_YEARS = range(1900, 2200)
_WEEKDAYS = ("SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT")

operation("ADATE")(lambda m: m.set_alpha(m.alpha + _spell_date(m, m.x, m.digits)))
operation("ATIME")(lambda m: m.set_alpha(m.alpha + _spell_time(m.x, m.digits, m.clock_24)))
operation("ATIME24")(lambda m: m.set_alpha(m.alpha + _spell_time(m.x, m.digits, True)))
operation("CLK12")(lambda m: setattr(m, "clock_24", False))
operation("CLK24")(lambda m: setattr(m, "clock_24", True))


@operation("DATE")
def _today(m: Machine) -> None:
    today = m.now()
    m.push(_from_date(m, today))
    if not m.running:
        m.message = _spell_date(m, m.x, 4) + f" {_WEEKDAYS[today.isoweekday() % 7]}".encode()


@operation("TIME")
def _time(m: Machine) -> None:
    now = m.now()
    m.push(m.fit(Decimal(f"{now:%H.%M%S}{now.microsecond // 10_000:02}")))
    if not m.running:
        m.message = _spell_time(m.x, 4, m.clock_24)


@operation("DOW")
def _day_of_week(m: Machine) -> None:
    day = _to_date(m, m.x).isoweekday() % 7
    m.replace_x(Decimal(day))
    if not m.running:
        m.message = _WEEKDAYS[day].encode()


@operation("DATE+")
def _add_days(m: Machine) -> None:
    days = int(number(m.x))
    later = _to_date(m, m.y, " Y").toordinal() + days
    if later not in _DAYS:
        raise Fault(OUT_OF_RANGE)
    m.replace_both(_from_date(m, date.fromordinal(later)))


@operation("DDAYS")
def _days_between(m: Machine) -> None:
    m.replace_both(Decimal((_to_date(m, m.x, " X") - _to_date(m, m.y, " Y")).days))


@operation("SETDATE")
def _set_date(m: Machine) -> None:
    day = _to_date(m, m.x)
    require(day.year in _CLOCK_YEARS)
    m.clock_offset += day - m.now().date()


@operation("SETIME", "CORRECT")
def _set_time(m: Machine) -> None:
    hour, minute, second, hundredths = _time_fields(m.x)
    require(hour < 24 and minute < 60 and second < 60)
    now = m.now()
    wanted = datetime.combine(now, time(hour, minute, second, hundredths * 10_000), now.tzinfo)
    m.clock_offset += wanted - now


@operation("T+X")
def _adjust(m: Machine) -> None:
    size = abs(number(m.x))
    _, minute, second, hundredths = fields(size % 1, 2, 2, 2)
    require(minute < 60 and second < 60)
    change = timedelta(hours=whole(size, 9999), minutes=minute, seconds=second + hundredths / 100)
    change *= -1 if number(m.x) < 0 else 1
    if (m.now() + change).year not in _CLOCK_YEARS:
        raise Fault(OUT_OF_RANGE)
    m.clock_offset += change


def _to_date(m: Machine, value: Value, register: str = "") -> date:
    """Where there are two operands, the error names the register at fault."""
    digits = number(value) * 10**6
    first, second, year = int(digits // 10**6), int(digits // 10**4 % 100), int(digits % 10**4)
    day, month = (first, second) if m.flags[Flag.DMY] else (second, first)
    try:
        found = date(year, month, day)
    except (ValueError, OverflowError):
        raise Fault(DATA_ERROR + register) from None
    if digits % 1 or found.toordinal() not in _DAYS:
        raise Fault(DATA_ERROR + register)
    return found


def _from_date(m: Machine, day: date) -> Decimal:
    first, second = (day.day, day.month) if m.flags[Flag.DMY] else (day.month, day.day)
    return Decimal(f"{first}.{second:02}{day.year:04}")


def _spell_date(m: Machine, value: Value, digits: int) -> bytes:
    """The display's number of digits says how much of the date to give."""
    first, second, year = fields(value, 2, 4)
    require(first < 100)
    parts = (f"{first:02}", f"{second:02}", f"{year:04}"[0 if digits > 4 else 2 :])
    return ("." if m.flags[Flag.DMY] else "/").join(parts[: (digits + 3) // 2]).encode()


def _spell_time(value: Value, digits: int, clock_24: bool) -> bytes:
    hour, minute, second, hundredths = _time_fields(value)
    rest = f":{minute:02}:{second:02}.{hundredths:02}"[: (digits + 1) // 2 * 3]
    if clock_24 or hour > 23:
        return f"{hour:02}{rest}".encode()
    return f"{hour % 12 or 12:2}{rest} {'AM' if hour < 12 else 'PM'}".encode()


def _time_fields(value: Value) -> list[int]:
    """Hours from -1 to -11 are in the afternoon."""
    hour, *rest = fields(value, 2, 2, 2)
    require(hour < 100)
    return [hour + 12 * (number(value) < 0 and 1 <= hour <= 11), *rest]
