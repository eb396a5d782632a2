"""An interpreter in WebAssembly, for the parts of a large program that do not repay compiling.

It counts the work done in each loop, and calls a loop that has grown hot as a compiled piece.
"""

from wordsmoke.machines.brainfuck.cells import LOAD, STORE
from wordsmoke.machines.brainfuck.language import Dialect, Program
from wordsmoke.machines.brainfuck.tree import Piece
from wordsmoke.machines.wasm import runtime

# A pass adds the loop's length to its heat, but only so much, as it may skip most of that.
_HOT = 2**18
_MOST_HEAT_A_PASS = 2**9

# The scratch space holds the range to run, and three tables with an entry for each command.
_START, _STOP, _TABLES = 0, 4, 8


def scratch_bytes(program: Program) -> int:
    return _TABLES + 9 * len(program.commands)


def load(program: Program, scratch: memoryview) -> None:
    """Lay out the partners, zeros for the heat, and the commands."""
    count = len(program.commands)
    scratch[_TABLES : _TABLES + 4 * count] = program.partner.tobytes()
    scratch[_TABLES + 8 * count : _TABLES + 9 * count] = program.commands.encode()


def aim(piece: Piece, scratch: memoryview) -> None:
    """Say what the next call is to run."""
    words = scratch[_START:_TABLES].cast("i")
    words[0], words[1] = piece.start, piece.stop


def function(program: Program, dialect: Dialect) -> str:
    """It asks for a hot loop's piece by its place, and keeps minus that number as its heat."""
    width, count, tables = dialect.cell_bytes, len(program.commands), runtime.SCRATCH + _TABLES
    entry = "(i32.shl (local.get $at) (i32.const 2))"
    partner = f"(i32.load $io offset={tables} {entry})"
    heat = f"$io offset={tables + 4 * count} {entry}"
    cell = f"({LOAD[width]} (local.get $head))"
    at_end = cell if dialect.eof is None else f"(i32.const {dialect.eof})"

    def on(command: str, action: str) -> str:
        test = f"(i32.eq (local.get $command) (i32.const {ord(command)}))"
        return f"(if {test} (then {action} (br $next)))"

    def move(distance: int) -> str:
        return f"(local.set $head (i32.add (local.get $head) (i32.const {distance})))"

    def store(value: str) -> str:
        return f"({STORE[width]} (local.get $head) {value})"

    ended = "(i32.lt_s (local.get $value) (i32.const 0))"
    read = f"(drop {cell})" + store(f"(select {at_end} (local.tee $value (call $get)) {ended})")
    return f"""(func $piece (type $piece) (param $head i32) (param i32) (result i32)
      (local $at i32) (local $stop i32) (local $command i32) (local $value i32)
      (local.set $at (i32.load $io (i32.const {runtime.SCRATCH + _START})))
      (local.set $stop (i32.load $io (i32.const {runtime.SCRATCH + _STOP})))
      (loop $step
        (if (i32.ge_u (local.get $at) (local.get $stop)) (then (return (local.get $head))))
        (local.set $command (i32.load8_u $io offset={tables + 8 * count} (local.get $at)))
        (block $next
          {on(">", move(width))}
          {on("<", move(-width))}
          {on("+", store(f"(i32.add {cell} (i32.const 1))"))}
          {on("-", store(f"(i32.sub {cell} (i32.const 1))"))}
          {on(".", f"(call $put {cell})")}
          {on(",", read)}
          (if (i32.eq (local.get $command) (i32.const {ord("]")})) (then
            (br_if $next (i32.eqz {cell}))
            (if {runtime.alarm()} (then (call $tick)))
            (local.set $value (i32.sub (local.get $at) (local.tee $at {partner})))
            (if (i32.ge_s (i32.load {heat}) (i32.const 0)) (then
              (i32.store {heat} (i32.add (i32.load {heat})
                (select (local.get $value) (i32.const {_MOST_HEAT_A_PASS})
                  (i32.lt_u (local.get $value) (i32.const {_MOST_HEAT_A_PASS})))))))))
          ;; At a [, whether from before it or from its ].
          (if {cell} (then
            (if (i32.ge_s (i32.load {heat}) (i32.const {_HOT})) (then
              (i32.store {heat} (i32.sub (i32.const 0)
                (i32.wrap_i64 {runtime.request(0, "(i64.extend_i32_u (local.get $at))")})))))
            (local.set $value (i32.sub (i32.const 0) (i32.load {heat})))
            (br_if $next (i32.le_s (local.get $value) (i32.const 0)))
            (local.set $head (call_indirect (type $piece)
              (local.get $head) (local.get $value) (local.get $value)))))
          (local.set $at {partner}))
        (local.set $at (i32.add (local.get $at) (i32.const 1)))
        (br $step))
      unreachable)"""
