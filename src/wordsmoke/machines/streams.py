"""A running program's input, output and time limit."""

import threading
import time
from typing import BinaryIO

from wordsmoke.errors import WordsmokeError

CHUNK = 2**16
TICK_SECONDS = 0.02


class Streams:
    """Output is held back only until input is awaited, the next `tick`, or the end of `with`."""

    def __init__(self, stdin: BinaryIO, stdout: BinaryIO, timeout: float | None) -> None:
        if timeout is not None and not timeout > 0:
            raise WordsmokeError("the timeout must be more than 0 seconds")
        self._stdin, self._stdout, self._timeout = stdin, stdout, timeout
        self._started = self._ticked = time.monotonic()
        self._unread = bytearray()
        self._unwritten = bytearray()
        self._ended = False

    def __enter__(self) -> "Streams":
        return self

    def __exit__(self, *_: object) -> None:
        self.flush()

    def write(self, data: bytes) -> None:
        self._unwritten += data
        if len(self._unwritten) >= CHUNK:
            self.flush()

    def flush(self) -> None:
        if self._unwritten:
            data, self._unwritten = bytes(self._unwritten), bytearray()
            while data:  # an unbuffered stream may take only part
                data = data[self._stdout.write(data) or len(data) :]
            self._stdout.flush()

    def read(self, most: int) -> bytes:
        """Up to `most` bytes, waiting only for the first. Nothing means that input has ended."""
        if not self._unread and not self._ended:
            self.flush()
            self._unread += self._receive() if self._timeout is None else self._receive_in_time()
            self._ended = not self._unread
        data = bytes(self._unread[:most])
        del self._unread[:most]
        return data

    def unread(self, data: bytes) -> None:
        self._unread[:0] = data

    def tick(self) -> None:
        """What a machine does many times a second: show its output, and look at the clock."""
        now = time.monotonic()
        if now - self._ticked < TICK_SECONDS / 2:
            return
        self._ticked = now
        self.flush()
        if self._timeout is not None and now - self._started > self._timeout:
            raise WordsmokeError(f"stopped at the time limit of {self._timeout:g} s")

    def _receive(self) -> bytes:
        return getattr(self._stdin, "read1", self._stdin.read)(CHUNK) or b""

    def _receive_in_time(self) -> bytes:
        """No portable call reads with a time limit, so another thread does the waiting."""
        outcome: list[bytes | Exception] = []

        def receive() -> None:
            try:
                outcome.append(self._receive())
            except Exception as error:
                outcome.append(error)

        reader = threading.Thread(target=receive, daemon=True)
        reader.start()
        while not outcome:
            reader.join(TICK_SECONDS)
            self.tick()
        if isinstance(outcome[0], Exception):
            raise outcome[0]
        return outcome[0]
