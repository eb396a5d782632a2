"""Replacing a counting loop with arithmetic.

One pass of the body gives each cell as a polynomial in the cells' old values. When the tested
cell steps by an odd number, the count of passes is a multiple of that cell, modulo the cell size.
"""

from collections.abc import Sequence

from wordsmoke.machines.brainfuck.tree import (
    Body,
    Change,
    Loop,
    Span,
    Step,
    is_arithmetic,
    sure_to_touch,
    unguarded,
    widened,
)

Polynomial = dict[tuple[int, ...], int]  # for the cells multiplied in each term, its coefficient
Effect = dict[int, Polynomial]

_MAX_TERMS = 8
_MAX_DEGREE = 3


def solve(steps: Sequence[Step], mask: int, safe: Span = (0, 0)) -> Loop | None:
    """A loop on cell 0 that does the work of repeating `steps` in at most one pass.

    The `safe` cells are known to be on the tape.
    """
    changes = _flattened(steps, safe)
    if changes is None or (effect := effect_of(changes, {}, mask)) is None:
        return None
    if (closed := _closed_form(effect, mask)) and all(change.keep for change in closed[:-1]):
        return Loop(0, Body(closed), idle=True)
    # After one pass the scratch cells hold constants, which may make the other passes simple.
    settled = {cell: value for cell, value in effect.items() if set(value) <= {()}}
    if (effect := effect_of(changes, settled, mask)) is None:
        return None
    closed = _closed_form({cell: effect[cell] for cell in effect if cell not in settled}, mask)
    if closed is None:
        return None
    rest = Loop(0, Body(closed), once=True, idle=all(change.keep for change in closed[:-1]))
    return Loop(0, Body([*changes, rest]), once=True)


def _flattened(steps: Sequence[Step], safe: Span) -> list[Change] | None:
    if not all(map(is_arithmetic, steps)):
        return None
    span = widened(safe, sure_to_touch(steps))
    changes = []
    for step in steps:
        if isinstance(step, Change):
            changes.append(step)
        elif isinstance(step, Loop) and (inner := unguarded(step, span)):
            changes += inner
        else:
            return None
    return changes


def effect_of(changes: list[Change], known: Effect, mask: int) -> Effect | None:
    """What `changes` leave in each cell that they touch, unless that grows too involved."""
    effect = dict(known)
    for change in changes:
        value: Polynomial = {(): change.amount}
        for factor in change.factors:
            value = _product(value, effect.get(factor, {(factor,): 1}))
        if change.keep:
            for term, amount in effect.get(change.cell, {(change.cell,): 1}).items():
                value[term] = value.get(term, 0) + amount
        value = {term: amount & mask for term, amount in value.items() if amount & mask}
        if len(value) > _MAX_TERMS or any(len(term) > _MAX_DEGREE for term in value):
            return None
        effect[change.cell] = value
    return effect


def _product(left: Polynomial, right: Polynomial) -> Polynomial:
    product: Polynomial = {}
    for first, first_amount in left.items():
        for second, second_amount in right.items():
            term = tuple(sorted(first + second))
            product[term] = product.get(term, 0) + first_amount * second_amount
    return product


def _closed_form(effect: Effect, mask: int) -> list[Change] | None:
    """Changes that equal one or more passes, if each pass adds or stores the same values."""
    step = effect.get(0, {}).get((), 0)
    if step % 2 == 0 or effect[0] != {(0,): 1, (): step}:
        return None
    passes = pow(-step, -1, mask + 1)  # for each unit in cell 0
    varying = {cell for cell, value in effect.items() if value != {(cell,): 1}}
    changes = []
    for cell, value in effect.items():
        if cell == 0:
            continue
        adds = value.get((cell,)) == 1
        terms = {term: amount for term, amount in value.items() if not adds or term != (cell,)}
        if any(varying.intersection(term) for term in terms):
            return None
        if not (adds and terms):  # a cell that ends as it began must still be touched
            changes.append(Change(cell, 0, keep=adds))
        for term, amount in terms.items():
            changes.append(
                Change(cell, amount * passes & mask, (0, *term))
                if adds
                else Change(cell, amount, term)
            )
    return [*changes, Change(0, 0, keep=False)]
