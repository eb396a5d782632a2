"""Constant text, written from a bank of cells that keep values near the characters needed.

Each character is made by nudging one of the cells. A branch or loop puts the cells back as it
found them, so their values are known everywhere. A search chooses the cells' first values, and
then which cell makes which character.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from wordsmoke.compiler.brainfuck import tape
from wordsmoke.compiler.brainfuck.annealing import StableRandom, anneal
from wordsmoke.compiler.brainfuck.tape import Add, Cell, Cells, Loop, Ops, PrintText

_WORK = 200_000  # characters tried in each stage of the search, which bounds its time
_MOST_CELLS = 12
_LONG_PASSAGE = 100


class Passage(NamedTuple):
    text: bytes
    saves: bool  # it is the first of its branch or loop
    restores: bool  # it is the last


class Plan(NamedTuple):
    values: tuple[int, ...]  # of the bank, starting from the end nearest the variables
    turns: int  # of the loop that sets them
    choices: dict[int, int]  # by a character's place in all the text; others take the cheapest


Adjustment = tuple[int, int, bool]  # a cell of the bank, what to add to it, and whether to write it


def spelled(ops: Ops, cells: Cells) -> Ops:
    """`ops` with each `PrintText` spelled out, after the code that sets up the bank."""
    passages = list(_passages(ops, last=True, repeats=False))
    if not passages:
        return ops
    plan = _best_plan(passages)
    *bank, counter = cells.row(len(plan.values) + 1)
    values = dict(reversed(list(zip(bank, plan.values, strict=True))))
    return [*tape.fill(values, counter), *_replaced(ops, _adjustments(passages, plan), bank)]


def _passages(ops: Ops, *, last: bool, repeats: bool) -> Iterator[Passage]:
    """`last` says that no text is written after `ops`, which then need not restore the bank."""
    printing = [op for op in ops if any(isinstance(inner, PrintText) for inner in tape.walk([op]))]
    own = [op for op in printing if isinstance(op, PrintText)]
    last = last and not repeats
    for op in printing:
        if isinstance(op, PrintText):
            yield Passage(op.text, not last and op is own[0], not last and op is own[-1])
        elif isinstance(op, Loop):
            yield from _passages(op.body, last=last and op is printing[-1], repeats=not op.once)


def _replaced(ops: Ops, adjustments: Iterator[list[Adjustment]], bank: list[Cell]) -> Ops:
    result: Ops = []
    for op in ops:
        if isinstance(op, PrintText):
            result += _written(next(adjustments), bank)
        elif isinstance(op, Loop):
            result.append(replace(op, body=_replaced(op.body, adjustments, bank)))
        else:
            result.append(op)
    return result


def _written(adjustments: list[Adjustment], bank: list[Cell]) -> Ops:
    """A long passage is one operation, since the later stages take longer over each."""
    ops: Ops = []
    if len(adjustments) > _LONG_PASSAGE:
        head, code = 0, []
        for cell, amount, written in adjustments:
            code += [tape.steps(cell - head), "+" * amount, "-" * -amount, "." * written]
            head = cell
        cells = frozenset(bank)
        return [tape.Idiom(bank[0], "".join(code) + tape.steps(-head), cells, fills=cells)]
    for cell, amount, written in adjustments:
        ops += [Add(bank[cell], amount), *[tape.output(bank[cell])] * written]
    return ops


def _best_plan(passages: list[Passage]) -> Plan:
    text = b"".join(passage.text for passage in passages)
    bands = Counter(code // 16 for code in text).most_common(_MOST_CELLS // 2)
    firsts = (next(code for code in text if code // 16 == band) for band, _ in bands)
    plan = Plan(tuple(firsts), 10, {})
    tries = min(_WORK // len(text), 30 * len(text))
    cost, rng = partial(_cost, passages), StableRandom()
    plan = anneal(plan, cost, partial(_new_bank, text), rng, tries=tries, slack=16)
    return anneal(plan, cost, partial(_new_choice, text), rng, tries=tries, slack=4)


def _new_bank(text: bytes, plan: Plan, rng: StableRandom) -> Plan:
    values = list(plan.values)
    value = values.pop(where := rng.below(len(values)))
    match rng.below(8):
        case 0 if values:
            pass
        case 1 if len(plan.values) < _MOST_CELLS:
            values[where:where] = [rng.pick(text), value]
        case 2 | 3 | 4:
            values.insert(rng.below(len(plan.values)), value)
        case 5:
            return plan._replace(turns=6 + rng.below(11))
        case _:
            values.insert(where, rng.pick(text))
    return plan._replace(values=tuple(values))


def _new_choice(text: bytes, plan: Plan, rng: StableRandom) -> Plan:
    if plan.choices and not rng.below(4):
        dropped = rng.pick(list(plan.choices))
        return plan._replace(choices={k: v for k, v in plan.choices.items() if k != dropped})
    place = rng.below(len(text))
    nearest = sorted(range(len(plan.values)), key=lambda c: abs(plan.values[c] - text[place]))
    return plan._replace(choices=plan.choices | {place: rng.pick(nearest[:3])})


def _adjustments(passages: list[Passage], plan: Plan) -> Iterator[list[Adjustment]]:
    values, saved, place = list(plan.values), [], 0
    for text, saves, restores in passages:
        if saves:
            saved.append(values.copy())
        head, adjustments = 0, []
        for code in text:
            cell = plan.choices.get(place)
            if cell is None:
                costs = [abs(code - value) + abs(at - head) for at, value in enumerate(values)]
                cell = costs.index(min(costs))
            adjustments.append((cell, code - values[cell], True))
            values[cell], head, place = code, cell, place + 1
        if restores:
            values, drifted = saved.pop(), values
            drift = [(cell, value - drifted[cell], False) for cell, value in enumerate(values)]
            adjustments += [adjustment for adjustment in reversed(drift) if adjustment[1]]
        yield adjustments


def _cost(passages: list[Passage], plan: Plan) -> int:
    """The length of the code, less its dots. Each passage starts and ends by the variables."""
    total = tape.fill_cost(plan.values, plan.turns) + 3 * len(plan.values)
    for adjustments in _adjustments(passages, plan):
        head = 0
        for cell, amount, _ in adjustments:
            total += abs(amount) + abs(cell - head)
            head = cell
        total += head
    return total
