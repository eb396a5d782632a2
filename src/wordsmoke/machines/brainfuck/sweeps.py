"""Loops such as `[>]` and `[-<<]`, sixteen bytes at a time.

Each vector is aligned, so it lies on the tape exactly when the cell that led to it does.
"""

from typing import NamedTuple

from wordsmoke.machines.brainfuck.language import Dialect
from wordsmoke.machines.brainfuck.tree import Body, Change

_VECTOR = 16
_UNROLLED_VECTORS = 4
_SHAPE = {1: "i8x16", 2: "i16x8", 4: "i32x4"}
# Gives byte n of a vector the bit n of $cells.
_SPREAD = """(i8x16.ne (v128.const i64x2 0 0) (v128.and
  (i8x16.swizzle (i16x8.splat {cells}) (v128.const i64x2 0 0x0101010101010101))
  (v128.const i64x2 0x8040201008040201 0x8040201008040201)))"""


class Sweep(NamedTuple):
    """Add `amount` to each cell on the way to a zero, `stride` bytes at a time."""

    stride: int
    amount: int


def as_sweep(body: Body, dialect: Dialect) -> Sweep | None:
    stride = body.stride * dialect.cell_bytes
    if abs(stride) not in (1, 2, 4, 8) or dialect.cells * dialect.cell_bytes % _VECTOR:
        return None
    match body.steps[:-1]:
        case []:
            return Sweep(stride, 0)
        case [Change(cell=0, factors=(), keep=True) as change]:
            return Sweep(stride, change.amount)
    return None


def function(sweep: Sweep, cell_bytes: int) -> str:
    """From the head's address before the loop to that after. Masks have a bit for each byte."""
    shape, size = _SHAPE[cell_bytes], abs(sweep.stride)
    lanes = sum(1 << byte for byte in range(_VECTOR) if byte % size < cell_bytes)
    skipped = f"(i32.and (local.get $head) (i32.const {_VECTOR - 1}))"
    if sweep.stride > 0:
        ahead = f"(i32.shl (i32.const -1) {skipped})"
        found = "(i32.ctz (local.get $zeros))"
        passed = f"(i32.sub (i32.shl (i32.const 1) {found}) (i32.const 1))"
    else:
        ahead = f"(i32.sub (i32.shl (i32.const {1 << cell_bytes}) {skipped}) (i32.const 1))"
        found = f"(i32.sub (i32.const {32 - cell_bytes}) (i32.clz (local.get $zeros)))"
        passed = f"(i32.shl (i32.const {-1 << cell_bytes}) {found})"

    def adding(cells: str) -> str:
        return f"""(v128.and {_SPREAD.format(cells=cells)}
          ({shape}.splat (i32.const {sweep.amount})))"""

    def add(addend: str) -> str:
        store = f"(v128.store (local.get $at) ({shape}.add (local.get $vector) {addend}))"
        return store if sweep.amount else ""

    def look(mask: str) -> str:
        return f"""(local.tee $zeros (i32.and (local.get {mask}) (i8x16.bitmask
          ({shape}.eq (local.tee $vector (v128.load (local.get $at))) (v128.const i64x2 0 0)))))
          br_if $stop"""

    step = _VECTOR if sweep.stride > 0 else -_VECTOR
    advance = f"(local.set $at (i32.add (local.get $at) (i32.const {step})))"
    whole = f" {advance} {look('$lanes')} {add('(local.get $addend)')}"
    return f"""(param $head i32) (result i32)
      (local $at i32) (local $lanes i32) (local $mask i32) (local $zeros i32)
      (local $vector v128) (local $addend v128)
      (local.set $lanes
        (i32.shl (i32.const {lanes}) (i32.and (local.get $head) (i32.const {size - 1}))))
      (local.set $mask (i32.and (local.get $lanes) {ahead}))
      (local.set $at (i32.and (local.get $head) (i32.const {-_VECTOR})))
      (block $stop
        {look("$mask")} {add(adding("(local.get $mask)"))}
        (local.set $mask (local.get $lanes))
        (local.set $addend {adding("(local.get $lanes)")})
        (loop {whole * _UNROLLED_VECTORS} (br 0)))
      {add(adding(f"(i32.and (local.get $mask) {passed})"))}
      (i32.add (local.get $at) {found})"""
