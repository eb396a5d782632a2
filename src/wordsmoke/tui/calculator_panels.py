"""The calculator's annunciators, stack and program, as styled text."""

from textual.content import Content

from wordsmoke.machines import lcd
from wordsmoke.machines.hp41 import panel
from wordsmoke.machines.hp41.machine import Machine
from wordsmoke.machines.hp41.processor import Processor

ROWS = 6
_ANNUNCIATORS = ("BAT", "USER", "GRAD", "RAD", "SHIFT", "0", "1", "2", "3", "4", "PRGM", "ALPHA")


def annunciators(m: Machine, *, running: bool) -> Content:
    """One under each cell. An unlit one is left out, as colour alone might not show."""
    lit = panel.annunciators(m) + ["PRGM"] * running
    return Content("".join(f"{name * (name in lit):^5} " for name in _ANNUNCIATORS))


def stack(m: Machine) -> Content:
    values = panel.stack(m)
    rows = {name: panel.spell_value(values[name]) for name in "TZYXL"}
    rows["α"] = lcd.spell(m.alpha)
    return Content("\n").join(
        Content.assemble((f"{name}  ", "$text-muted"), (text, "b" * (name == "X")))
        for name, text in rows.items()
    )


def program(processor: Processor) -> Content:
    """The lines around the one that will run next."""
    here, labels = processor.machine.place, processor.machine.labels
    first = max(0, min(here - 2, len(processor.lines) - ROWS))
    rows = []
    for place, line in enumerate(processor.lines[first : first + ROWS], first):
        text = f"{'▸' if place == here else ' '} {place - labels.start(place) + 1:02} {line}"
        rows.append(Content.styled(text, "b $primary" if place == here else "$text-muted"))
    return Content("\n").join(rows)
