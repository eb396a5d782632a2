"""The WebAssembly that surrounds every program: memories, buffered I/O and the table of pieces.

A piece is a function from one 32-bit value to another, in a module of its own. Until it has been
compiled, each call asks Python, which may name an interpreter to stand in for it. So a huge
program compiles only what it runs often. Piece 0 starts it.
"""

from wordsmoke.machines.streams import CHUNK

PAGE = 2**16

# The memory $io holds registers of 64 bits, the two buffers, and then scratch space.
ALARM, WRITTEN, TAKEN, OFFERED, CODE, FIRST, SECOND, ANSWER, FAILED, PIECES = range(10)
# A load waits on any store to the same place in another 4 kB page, such as a tape's first cells.
REGISTERS, OUTPUT = 3968, 4096
INPUT, SCRATCH = OUTPUT + CHUNK, OUTPUT + 2 * CHUNK
# Requests to Python. Those from 0 up are the language's own.
TICK, REFILL, MISSING = -1, -2, -3

_PIECE = "(type $piece (func (param i32 i32) (result i32)))"


def module(size: int, scratch: int) -> str:
    """The module that all pieces import from. Its memory $data has `size` bytes."""
    written, taken, offered = map(_register, (WRITTEN, TAKEN, OFFERED))
    return f"""(module {_PIECE}
(import "host" "request" (func $host))
(memory $data (export "data") {_shape(size)})
(memory $io (export "io") {(SCRATCH + scratch) // PAGE + 1})
(table (export "pieces") 0 funcref)

;; Values pass through memory, as the binding takes microseconds to convert each argument.
(func $request (export "request") (param i64 i64 i64) (result i64)
  (i64.store {_register(CODE)} (local.get 0))
  (i64.store {_register(FIRST)} (local.get 1))
  (i64.store {_register(SECOND)} (local.get 2))
  (call $host)
  (if (i32.load {_register(FAILED)}) (then unreachable))
  (if (i32.gt_u (i32.load {_register(PIECES)}) (table.size))
    (then (drop (table.grow (ref.func $missing)
      (i32.sub (i32.load {_register(PIECES)}) (table.size))))))
  (i64.load {_register(ANSWER)}))

(func $tick (export "tick")
  (i32.store {_register(ALARM)} (i32.const 0))
  (drop {request(TICK)}))

(func (export "put") (param $byte i32) (local $count i32)
  (i32.store8 $io offset={OUTPUT} (local.tee $count (i32.load {written})) (local.get $byte))
  (i32.store {written} (i32.add (local.get $count) (i32.const 1)))
  (if (i32.eq (local.get $count) (i32.const {CHUNK - 1})) (then (drop {request(TICK)}))))

;; The next byte of input, or -1 at its end.
(func (export "get") (result i32) (local $count i32)
  (if (i32.eq (i32.load {taken}) (i32.load {offered}))
    (then (if (i64.eqz {request(REFILL)}) (then (return (i32.const -1))))))
  (i32.store {taken} (i32.add (local.tee $count (i32.load {taken})) (i32.const 1)))
  (i32.load8_u $io offset={INPUT} (local.get $count)))

;; Stands in the table for each piece until the piece's module takes its place.
(func $missing (type $piece)
  (return_call_indirect (type $piece) (local.get 0) (local.get 1)
    (i32.wrap_i64 {request(MISSING, "(i64.extend_i32_u (local.get 1))")})))
(elem declare func $missing)

(func (export "main")
  (i32.load {_register(FIRST)})
  (call $tick)  ;; which fills the table
  (drop (call $missing (i32.const 0)))))"""


def piece_module(size: int, number: int, functions: str) -> str:
    """A module that puts the function `$piece`, among `functions`, in the table."""
    return f"""(module {_PIECE}
(import "runtime" "request" (func $request (param i64 i64 i64) (result i64)))
(import "runtime" "data" (memory $data {_shape(size)}))
(import "runtime" "io" (memory $io 1))
(import "runtime" "pieces" (table 1 funcref))
(import "runtime" "tick" (func $runtime_tick))
(import "runtime" "put" (func $put (param i32)))
(import "runtime" "get" (func $get (result i32)))
;; Calling an import directly would tie up two registers throughout the loops around the call.
(func $tick (call $runtime_tick))
(elem (i32.const {number}) func $piece)
{functions})"""


def request(code: int, first: str = "(i64.const 0)", second: str = "(i64.const 0)") -> str:
    return f"(call $request (i64.const {code}) {first} {second})"


def alarm() -> str:
    """What any loop that may be endless must test, and call `$tick` if it is set.

    This is cheaper than wasmtime's epochs, which every loop and function would pay for.
    """
    return f"(i32.atomic.load {_register(ALARM)})"


def _register(number: int) -> str:
    return f"$io (i32.const {REGISTERS + 8 * number})"


def _shape(size: int) -> str:
    """Exactly `size` bytes. Unless those are whole pages, each access costs a comparison."""
    return f"{size} {size} (pagesize 1)" if size % PAGE else str(size // PAGE)
