"""Odds as text: percentages and a bar chart."""

from collections.abc import Iterator

from wordsmoke.dice.counting import Odds
from wordsmoke.text import counted

_EIGHTHS = " ▏▎▍▌▋▊▉"
_EXACT_DIGITS = 15  # longer counts would crowd out the bars


def percent(chance: float, figures: int = 3) -> str:
    """To so many significant figures, and never 0% or 100% for what is only nearly so."""
    if chance < 1e-6:
        return "<0.0001%"
    text = f"{100 * chance:.{figures}g}"
    if float(text) >= 100:
        return "100%" if chance == 1 else f">{100 - 10 ** (2 - figures)}%"
    return f"{text}%"


def summary(odds: Odds) -> str:
    """`3d6: 3 to 18, mean 10.5, 216 outcomes`."""
    digits = len(str(odds.outcomes))
    outcomes = counted(odds.outcomes, "outcome")
    if digits > _EXACT_DIGITS:
        outcomes = f"at least 10^{digits - 1} outcomes"
    mean = f"{float(odds.mean):.4f}".rstrip("0").rstrip(".")
    return f"{odds.notation}: {min(odds.ways)} to {max(odds.ways)}, mean {mean}, {outcomes}"


def chart(odds: Odds, width: int, *, blocks: bool = True) -> Iterator[str]:
    """Headings, then a line for each total, in `width` columns. Without `blocks`, in ASCII."""
    rows = [("Total", "Ways", "Chance", "Or more")]
    for total, ways, chance, at_least in odds._rows():
        # A float cannot tell 1 from very nearly 1, and only the lowest total is certain.
        or_more = percent(min(at_least, 0.9999)) if len(rows) > 1 else percent(1)
        rows.append((str(total), str(ways), percent(chance), or_more))
    columns = list(zip(*rows, strict=True))
    if len(str(odds.outcomes)) > _EXACT_DIGITS:
        del columns[1]
    padded = [[cell.rjust(size) for cell in c] for c in columns for size in [max(map(len, c))]]
    heading, *labels = map("  ".join, zip(*padded, strict=True))
    yield heading
    room, most = max(10, width - len(heading) - 2), max(odds.ways.values())
    for label, ways in zip(labels, odds.ways.values(), strict=True):
        yield f"{label}  {_bar(ways / most * room, blocks=blocks)}".rstrip()


def _bar(length: float, *, blocks: bool) -> str:
    """A bar so many columns long."""
    if not blocks:
        return "#" * round(length)
    whole, part = divmod(round(length * 8), 8)
    return ("█" * whole + _EIGHTHS[part]).rstrip()
