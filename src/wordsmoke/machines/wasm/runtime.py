"""The WebAssembly that surrounds every program: memories, buffered I/O and the table of pieces.

A piece is a function from one 32-bit value to another, in a module of its own that is compiled
when it is first called. So a huge program pays only for what it runs. Piece 0 starts it.
"""

from wordsmoke.machines.streams import CHUNK

PAGE = 2**16
UNLIKELY = '(@metadata.code.branch_hint "\\00")'

# The memory $io holds registers of 64 bits, then the two buffers.
ALARM, WRITTEN, TAKEN, OFFERED, CODE, FIRST, SECOND, ANSWER, FAILED = range(9)
OUTPUT, INPUT = 128, 128 + CHUNK
# Requests to Python. Those from 0 up are the language's own.
TICK, REFILL, COMPILE = -1, -2, -3

_PIECE = "(type $piece (func (param i32 i32) (result i32)))"


def module(size: int, pieces: int) -> str:
    """The module that all pieces import from. Its memory $data has `size` bytes."""
    written, taken, offered = map(_register, (WRITTEN, TAKEN, OFFERED))
    return f"""(module {_PIECE}
(import "host" "request" (func $host))
(memory $data (export "data") {_shape(size)})
(memory $io (export "io") {(INPUT + CHUNK) // PAGE + 1})
(table (export "pieces") {pieces} funcref)

;; Values pass through memory, as the binding takes microseconds to convert each argument.
(func $request (export "request") (param i64 i64 i64) (result i64)
  (i64.store {_register(CODE)} (local.get 0))
  (i64.store {_register(FIRST)} (local.get 1))
  (i64.store {_register(SECOND)} (local.get 2))
  (call $host)
  (if (i32.load {_register(FAILED)}) (then unreachable))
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
  (drop {request(COMPILE, "(i64.extend_i32_u (local.get 1))")})
  (return_call_indirect (type $piece) (local.get 0) (local.get 1) (local.get 1)))
(elem declare func $missing)

(func (export "main")
  (table.fill (i32.const 0) (ref.func $missing) (table.size))
  (drop (call $missing (i32.const 0) (i32.const 0)))))"""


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
;; Calling an import directly would tie up two registers throughout every loop that polls.
(func $tick (call $runtime_tick))
(elem (i32.const {number}) func $piece)
{functions})"""


def request(code: int, first: str = "(i64.const 0)", second: str = "(i64.const 0)") -> str:
    return f"(call $request (i64.const {code}) {first} {second})"


def poll(first: str = "") -> str:
    """What any loop that may be endless must run: `first` and a tick, when the alarm is set.

    This is cheaper than wasmtime's epochs, which every loop and function would pay for.
    """
    return f"(i32.atomic.load {_register(ALARM)}) {UNLIKELY} if {first} call $tick end"


def _register(number: int) -> str:
    return f"$io (i32.const {8 * number})"


def _shape(size: int) -> str:
    """Exactly `size` bytes. Unless those are whole pages, each access costs a comparison."""
    return f"{size} {size} (pagesize 1)" if size % PAGE else str(size // PAGE)
