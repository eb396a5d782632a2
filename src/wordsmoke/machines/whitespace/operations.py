"""WebAssembly for the instructions that do not jump.

Each covers only the usual case, on small words. For any other, it asks Python to carry out that
one instruction: the request is its number and the top two words, and the answer is the new top.
"""

from collections.abc import Callable

from wordsmoke.machines.wasm.runtime import request
from wordsmoke.machines.whitespace.language import Instruction
from wordsmoke.machines.whitespace.limits import HEAP_CELLS
from wordsmoke.machines.whitespace.stack import Stack, Value, code
from wordsmoke.machines.whitespace.words import HEAP, SMALL, STRICT_MASK, is_small


class Operations:
    def __init__(self, stack: Stack, literal: Callable[[int], int], *, strict: bool) -> None:
        self._stack, self._literal, self._strict = stack, literal, strict
        self._at = 0

    def write(self, at: int, instruction: Instruction) -> None:  # noqa: C901
        stack, self._at = self._stack, at
        match instruction.name:
            case "push":
                stack.push(self._literal(instruction.number))
            case "dup" | "copy":
                stack.push(stack.peek(instruction.number))
            case "swap":
                top, under = stack.pop(), stack.pop()
                stack.push(top)
                stack.push(under)
            case "drop":
                stack.drop(1)
            case "slide":
                top = stack.pop()
                stack.drop(max(0, instruction.number))
                stack.push(top)
            case "add" | "sub" | "mul" | "div" | "mod":
                right, left = stack.pop(), stack.pop()
                stack.push(self._arithmetic(instruction.name, left, right))
            case "store":
                value, address = stack.pop(), stack.pop()
                odd = _any(_outside(address, HEAP_CELLS), _large(value))
                self._act(odd, self._store(address, code(value)), address, value)
            case "load":
                stack.push(self._load(stack.pop()))
            case "putc":
                value = stack.pop()
                self._act(
                    _outside(value, 128), f"(call $put (i32.wrap_i64 {code(value)}))", 0, value
                )
            case "getc":
                self._read_character(stack.pop())
            case "putn" | "getn":
                stack.lines.append(f"(drop {self._request(0, stack.pop())})")

    def _arithmetic(self, name: str, left: Value, right: Value) -> Value:
        first, second = code(left), code(right)
        if name in ("div", "mod"):
            # The divisor -1 is left out with 0, because -SMALL over it is not small.
            awkward = f"(i64.le_u (i64.add {second} (i64.const 1)) (i64.const 1))"
            odd = _any(_large(left), _large(right), awkward)
            return self._compute(odd, _floored(name, first, second), left, right)
        result = self._stack.local(f"(i64.{name} {first} {second})")
        if name == "mul":  # a handle times anything but zero is large too
            product = f"(f64.mul (f64.convert_i64_s {first}) (f64.convert_i64_s {second}))"
            odd = f"(f64.ge (f64.abs {product}) (f64.const {SMALL // 2}))"
        else:  # only two handles could cancel out
            odd = _any(_large(result), _large(left) and _large(right))
        return self._compute(odd, code(result), left, right)

    def _load(self, address: Value) -> Value:
        word = self._compute(
            _outside(address, HEAP_CELLS), f"(i64.load {_cell(address)})", 0, address
        )
        if not self._strict:
            return word
        unmasked = f"(i64.xor {code(word)} (i64.const {STRICT_MASK}))"
        return self._compute(f"(i64.eqz {code(word)})", unmasked, 0, address)

    def _store(self, address: Value, word: str) -> str:
        masked = f"(i64.xor {word} (i64.const {STRICT_MASK}))" if self._strict else word
        return f"(i64.store {_cell(address)} {masked})"

    def _read_character(self, address: Value) -> None:
        """Python is given the byte that was taken, to read it again."""
        byte = self._compute(
            _outside(address, HEAP_CELLS), "(i64.extend_i32_s (call $get))", -1, address
        )
        self._act(_outside(byte, 128), self._store(address, code(byte)), byte, address)

    def _compute(self, odd: str, usual: str, under: Value, top: Value) -> Value:
        if not odd:
            return self._stack.local(usual)
        choice = f"{odd} if (result i64) {self._request(under, top)} else {usual} end"
        return self._stack.local(f"(block (result i64) {choice})")

    def _act(self, odd: str, usual: str, under: Value, top: Value) -> None:
        choice = f"{odd} if (drop {self._request(under, top)}) else {usual} end"
        self._stack.lines.append(choice if odd else usual)

    def _request(self, under: Value, top: Value) -> str:
        return request(self._at, code(under), code(top))


# A test that is sure to fail is the empty string.


def _large(value: Value) -> str:
    if isinstance(value, int) and is_small(value):
        return ""
    return f"(i64.ge_u (i64.add {code(value)} (i64.const {SMALL})) (i64.const {2 * SMALL}))"


def _outside(value: Value, stop: int) -> str:
    if isinstance(value, int) and 0 <= value < stop:
        return ""
    return f"(i64.ge_u {code(value)} (i64.const {stop}))"


def _any(*tests: str) -> str:
    first, *others = [test for test in tests if test] or [""]
    return first + "".join(f" {test} i32.or" for test in others)


def _cell(address: Value) -> str:
    return f"offset={HEAP} (i32.shl (i32.wrap_i64 {code(address)}) (i32.const 3))"


def _floored(name: str, left: str, right: str) -> str:
    """WebAssembly rounds towards zero, which is one too high when the signs differ."""
    rest = f"(i64.rem_s {left} {right})"
    differ = f"(i64.shr_s (i64.xor {rest} {right}) (i64.const 63))"
    correction = f"(select (i64.const 0) {differ} (i64.eqz {rest}))"
    if name == "div":
        return f"(i64.add (i64.div_s {left} {right}) {correction})"
    return f"(i64.add {rest} (i64.and {right} {correction}))"
