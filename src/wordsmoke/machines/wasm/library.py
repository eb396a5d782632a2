"""The few calls that we make to the C library inside the wasmtime package.

Importing the package's own binding takes longer than most programs take to compile and run, and
its calls from WebAssembly back to Python are far slower than these. The price is that nothing
checks a call against the library, so only the `VERSIONS` that the tests have passed on are loaded.
"""

import ctypes
from collections.abc import Callable
from ctypes import POINTER, byref, c_bool, c_int64, c_size_t, c_void_p
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from wordsmoke.machines.wasm.errors import Trap, Unavailable

VERSIONS = range(40, 52)  # as in pyproject.toml

_I64 = 1
_OPAQUE = c_int64 * 8  # room for an instance or an extern, which callers must allocate
_EXTERN_PAYLOAD = 8  # bytes from the start of an extern, past its kind
_CALLBACK = ctypes.CFUNCTYPE(c_void_p, c_void_p, c_void_p, POINTER(c_int64), c_size_t)


class _Vector(ctypes.Structure):
    _fields_ = (("size", c_size_t), ("data", c_void_p))


@cache
def _library() -> ctypes.CDLL:
    package = find_spec("wasmtime")
    for folder in (package and package.submodule_search_locations) or ():
        for path in Path(folder).glob("*/_*wasmtime.*"):
            _check_version(Path(folder))
            try:
                return ctypes.CDLL(str(path))
            except OSError as error:
                raise Unavailable(str(error)) from error
    raise Unavailable("it is not installed")


def _check_version(package: Path) -> None:
    # importlib.metadata would take longer to import than the rest of a short run.
    records = package.parent.glob("wasmtime-*.dist-info")
    majors = {record.name.removeprefix("wasmtime-").partition(".")[0] for record in records}
    if not majors or not majors <= set(map(str, VERSIONS)):
        raise Unavailable(f"its version must be from {VERSIONS[0]} to {VERSIONS[-1]}")


def _call(name: str, *arguments: Any, result: Any = c_void_p) -> Any:
    function = getattr(_library(), name, None)
    if function is None:
        raise Unavailable(f"its library has no {name}")
    function.restype = result
    value = function(*(c_int64(one) if type(one) is int else one for one in arguments))
    return c_void_p(value) if result is c_void_p else value


def _check(error: c_void_p, trap: c_void_p | None = None) -> None:
    if error:
        raise Unavailable(_message("wasmtime_error", error))
    if trap:
        raise Trap(_message("wasm_trap", trap))


def _message(kind: str, failure: c_void_p) -> str:
    vector = _Vector()
    _call(f"{kind}_message", failure, byref(vector))
    text = ctypes.string_at(vector.data, vector.size).decode(errors="replace")
    _call("wasm_byte_vec_delete", byref(vector))
    _call(f"{kind}_delete", failure)
    return " ".join(text.partition("Stack backtrace")[0].rstrip("\0").split())


def _sized(text: str) -> tuple[bytes, int]:
    data = text.encode()
    return data, len(data)


def _words(count: int) -> _Vector:
    """The types of `count` 64-bit integers."""
    vector = _Vector()
    types = (c_void_p * count)(*(_call("wasm_valtype_new", _I64) for _ in range(count)))
    _call("wasm_valtype_vec_new", byref(vector), count, types)
    return vector


class Store:
    """Modules that import from one another and from Python.

    With `guard_pages`, each memory reserves gigabytes of addresses and needs no bounds checks.
    """

    def __init__(self, *, guard_pages: bool) -> None:
        config = _call("wasm_config_new")
        settings: dict[str, int] = {
            "parallel_compilation": False,
            "wasm_custom_page_sizes": True,
            "wasm_branch_hinting": True,
        }
        if not guard_pages:
            settings |= {"memory_reservation": 0, "memory_reservation_for_growth": 0}
        for name, value in settings.items():
            if hasattr(_library(), setter := f"wasmtime_config_{name}_set"):
                _call(setter, config, int(value))
        self._engine = _call("wasm_engine_new_with_config", config)
        self._store = _call("wasmtime_store_new", self._engine, None, None)
        self._context = _call("wasmtime_store_context", self._store)
        self._linker = _call("wasmtime_linker_new", self._engine)
        self._callbacks: list[object] = []
        _call("wasmtime_store_limiter", self._store, -1, -1, 2**31, -1, -1)  # any count of modules

    def close(self) -> None:
        _call("wasmtime_linker_delete", self._linker)
        _call("wasmtime_store_delete", self._store)
        _call("wasm_engine_delete", self._engine)

    def define(self, name: str, function: Callable[[int, int, int], int | None]) -> None:
        """Offer `function` as an import from "host". It must not raise; None is a trap."""

        def callback(_data: int, _caller: int, values: Any, _count: int) -> int | None:
            result = function(values[0], values[2], values[4])  # each has 16 bytes
            if result is None:
                trap: int = _call("wasmtime_trap_new", *_sized("stopped")).value
                return trap
            values[0] = result
            return None

        pointer = _CALLBACK(callback)
        self._callbacks.append(pointer)
        signature = _call("wasm_functype_new", byref(_words(3)), byref(_words(1)))
        arguments = (*_sized("host"), *_sized(name), signature, pointer, None, None)
        _check(_call("wasmtime_linker_define_func_unchecked", self._linker, *arguments))
        _call("wasm_functype_delete", signature)

    def add(self, text: str, name: str = "") -> None:
        """Compile and instantiate a module. Later ones can import from it if it has a `name`."""
        binary, module, trap, instance = _Vector(), c_void_p(), c_void_p(), _OPAQUE()
        _check(_call("wasmtime_wat2wasm", *_sized(text), byref(binary)))
        error = _call("wasmtime_module_new", self._engine, binary.data, binary.size, byref(module))
        _call("wasm_byte_vec_delete", byref(binary))
        _check(error)
        linking = (self._linker, self._context)
        error = _call("wasmtime_linker_instantiate", *linking, module, instance, byref(trap))
        _call("wasmtime_module_delete", module)
        _check(error, trap)
        if name:
            _check(_call("wasmtime_linker_define_instance", *linking, *_sized(name), instance))

    def memory(self, module: str, name: str) -> memoryview:
        """The bytes of an exported memory, which must not be used after `close`."""
        memory = self._export(module, name)
        start = _call("wasmtime_memory_data", self._context, memory).value
        size = _call("wasmtime_memory_data_size", self._context, memory, result=c_size_t)
        return memoryview((ctypes.c_char * size).from_address(start)).cast("B")

    def call(self, module: str, name: str) -> None:
        """Call an exported function that takes and returns nothing."""
        trap, function = c_void_p(), self._export(module, name)
        error = _call("wasmtime_func_call", self._context, function, None, 0, None, 0, byref(trap))
        if error:  # how a trap that Python asked for comes back
            raise Trap(_message("wasmtime_error", error))
        _check(error, trap)

    def _export(self, module: str, name: str) -> object:
        extern = _OPAQUE()
        arguments = (self._linker, self._context, *_sized(module), *_sized(name), extern)
        if not _call("wasmtime_linker_get", *arguments, result=c_bool):
            raise LookupError(name)
        return byref(extern, _EXTERN_PAYLOAD)
