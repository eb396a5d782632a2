"""Python's side of a running program: it compiles pieces, moves bytes, and stops the program."""

import signal
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from wordsmoke.machines.streams import CHUNK, TICK_SECONDS, Streams
from wordsmoke.machines.wasm import runtime
from wordsmoke.machines.wasm.errors import Trap, Unavailable

Service = Callable[[int, int, int], int]


class Sandbox:
    """A memory of `size` zero bytes, `data`, and room for `pieces` pieces. It runs once."""

    def __init__(self, streams: Streams, size: int, pieces: int, *, guard_pages: bool) -> None:
        from wordsmoke.machines.wasm.store import Store  # slow to import, and may be missing

        self._streams = streams
        self._store = Store(self._answer, guard_pages=guard_pages)
        try:
            self._store.add(runtime.module(size, pieces), "runtime")
        except BaseException:
            self._store.close()
            raise
        self.data = self._store.memory("runtime", "data")
        self._io = self._store.memory("runtime", "io")
        self._registers = self._io[: runtime.OUTPUT].cast("q")
        self._failure: BaseException | None = None
        self._serving = False
        self._held_signals: list[Callable[[], object]] = []

    def run(self, piece: Callable[[int], str], serve: Service = lambda *_: 0) -> None:
        """Run piece 0. `piece(n)` is the text of piece n; `serve` answers the language's requests.

        Whatever they raise comes out of here. The program's own traps are raised as Trap.
        """
        self._piece, self._serve = piece, serve
        with ExitStack() as stack:
            stack.callback(self._store.close)
            stack.callback(self._exchange)
            stack.enter_context(self._ticking())
            stack.enter_context(self._holding_signals())
            try:
                self._store.call("runtime", "main")
            except Trap:
                if self._failure is None:
                    raise
        if self._failure is not None:
            raise self._failure

    def set_alarm(self) -> None:
        """Make the program stop at its next poll."""
        self._registers[runtime.ALARM] = 1

    def _answer(self) -> None:
        registers = self._registers
        try:
            try:
                self._serving = True
                self._release_signals()
                self._exchange()
                self._streams.tick()
                code, first, second = registers[runtime.CODE : runtime.ANSWER]
                answer = self._serve(code, first, second) if code >= 0 else self._own(code, first)
                registers[runtime.ANSWER] = answer
            finally:
                self._serving = False
        except BaseException as failure:  # the binding would keep it where all threads share it
            self._failure = failure
            registers[runtime.FAILED] = 1

    def _own(self, code: int, number: int) -> int:
        if code == runtime.COMPILE:
            self._store.add(runtime.piece_module(len(self.data), number, self._piece(number)))
        elif code == runtime.REFILL:
            data = self._streams.read(CHUNK)
            self._io[runtime.INPUT : runtime.INPUT + len(data)] = data
            self._registers[runtime.OFFERED] = len(data)
        return self._registers[runtime.OFFERED]

    def _exchange(self) -> None:
        """Empty both buffers into the streams, so that Python can use those in its turn."""
        registers = self._registers
        if written := registers[runtime.WRITTEN]:
            registers[runtime.WRITTEN] = 0
            self._streams.write(bytes(self._io[runtime.OUTPUT : runtime.OUTPUT + written]))
        if offered := registers[runtime.OFFERED]:
            unread = self._io[runtime.INPUT + registers[runtime.TAKEN] : runtime.INPUT + offered]
            self._streams.unread(bytes(unread))
            registers[runtime.TAKEN] = registers[runtime.OFFERED] = 0

    @contextmanager
    def _ticking(self) -> Iterator[None]:
        finished = threading.Event()

        def ring() -> None:
            while not finished.wait(TICK_SECONDS):
                self.set_alarm()

        clock = threading.Thread(target=ring, daemon=True)
        clock.start()
        try:
            yield
        finally:
            finished.set()
            clock.join()

    @contextmanager
    def _holding_signals(self) -> Iterator[None]:
        """Keep Ctrl-C and its like back until `_answer` can catch what their handlers raise.

        In the binding's own code on the way there, an exception could be lost.
        """
        with ExitStack() as stack:
            stack.callback(self._release_signals)
            if threading.current_thread() is threading.main_thread():
                for number in signal.Signals:
                    if callable(handler := signal.getsignal(number)):
                        stack.callback(signal.signal, number, handler)
                        signal.signal(number, partial(self._hold, handler))
            yield

    def _hold(self, handler: Callable[..., object], *arguments: object) -> None:
        self._held_signals.append(partial(handler, *arguments))
        if self._serving:
            self._release_signals()

    def _release_signals(self) -> None:
        while self._held_signals:
            self._held_signals.pop(0)()


def open_sandbox(streams: Streams, size: int, pieces: int) -> Sandbox | None:
    """A sandbox, or else a warning that the caller must fall back on its reference interpreter."""
    try:
        try:
            return Sandbox(streams, size, pieces, guard_pages=True)
        except Unavailable:  # perhaps only because the process's addresses are limited
            return Sandbox(streams, size, pieces, guard_pages=False)
    except Unavailable as error:
        message = f"cannot use wasmtime ({error}); running on the slow reference interpreter"
        warnings.warn(message, RuntimeWarning, stacklevel=4)
        return None
