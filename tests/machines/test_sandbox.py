import io
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import brainfuck_samples
import pytest
import whitespace_samples
from whitespace_samples import assemble

from wordsmoke import WordsmokeError
from wordsmoke.machines import brainfuck, whitespace

both = pytest.mark.parametrize("engine", ["fast", "reference"])
PROMPTING = [
    (brainfuck, "+.,.,."),
    (whitespace, assemble("push 1; putc; " + "push 0; getc; push 0; load; putc; " * 2 + "end")),
]
ENDLESS = [(brainfuck, "+.[]"), (whitespace, assemble("push 1; putc; label; jump"))]


@both
@pytest.mark.parametrize(("language", "source"), PROMPTING, ids=["bf", "ws"])
def test_a_prompt_is_shown_before_input_is_awaited(engine, language, source):
    written = io.BytesIO()
    seen = []

    class Typist(io.BytesIO):
        def read1(self, _size):
            seen.append(written.getvalue())
            return self.read(1)

    language.run(source, Typist(b"ab"), written, engine=engine)
    assert seen == [b"\1", b"\1a"]


@both
@pytest.mark.parametrize(("language", "source"), ENDLESS, ids=["bf", "ws"])
def test_output_shows_while_a_loop_runs_and_ctrl_c_stops_it(engine, language, source):
    class Watcher(io.BytesIO):
        def write(self, data):
            threading.Timer(0.03, signal.raise_signal, [signal.SIGINT]).start()
            return super().write(data)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        language.run(source, io.BytesIO(), Watcher(), timeout=60, engine=engine)
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler


@pytest.mark.parametrize(("language", "source"), PROMPTING, ids=["bf", "ws"])
def test_a_short_run_compiles_nothing(language, source, compiled, monkeypatch):
    monkeypatch.setattr(language, "_TRIAL_STEPS", 100)
    language.run(source, io.BytesIO(b"ab"), written := io.BytesIO())
    assert (written.getvalue(), compiled) == (b"\1ab", [])


@pytest.mark.parametrize(
    ("language", "source"),
    [
        (brainfuck, ",[.,]"),
        (
            whitespace,
            assemble("label; push 0; getc; push 0; load; dup; jz 1; putc; jump; label 1; end"),
        ),
    ],
    ids=["bf", "ws"],
)
def test_a_run_that_outlasts_its_trial_loses_and_repeats_nothing(
    language, source, compiled, monkeypatch
):
    monkeypatch.setattr(language, "_TRIAL_STEPS", 100)
    text = " ".join(f"é{number}" for number in range(3000)).encode()
    language.run(source, io.BytesIO(text), written := io.BytesIO(), eof=0)
    assert (written.getvalue(), compiled) == (text, [0])


@both
def test_the_timeout_ends_a_wait_for_input(engine):
    reading, writing = os.pipe()
    with (
        io.FileIO(reading) as silent,
        io.FileIO(writing, "w"),
        pytest.raises(WordsmokeError, match="time limit"),
    ):
        brainfuck.run(",", silent, io.BytesIO(), timeout=0.1, engine=engine)


@both
def test_the_timeout_ends_a_wait_for_a_reader(engine):
    released = threading.Event()

    class Jammed(io.BytesIO):
        def write(self, _data):
            assert released.wait(30)

    with pytest.raises(WordsmokeError, match="time limit"):
        brainfuck.run("+[.]", io.BytesIO(), Jammed(), timeout=0.05, engine=engine)
    released.set()


def test_a_stream_that_is_not_ready_is_waited_for():
    class Hesitant(io.RawIOBase):
        """Like a pipe that does not block, it moves nothing at every other call."""

        def __init__(self, data):
            self.data, self.ready = io.BytesIO(data), cycle([False, True])

        def read(self, _size):
            return self.data.read(1) if next(self.ready) else None

        def write(self, data):
            return self.data.write(data[:1]) if next(self.ready) else None

    written = Hesitant(b"")
    brainfuck.run(",[..,]", Hesitant(b"ab"), written)
    assert written.data.getvalue() == b"aabb"


def test_what_any_signal_s_handler_raises_stops_a_loop():
    def give_up(*_):
        raise TimeoutError

    class Watcher(io.BytesIO):
        def write(self, data):
            threading.Timer(0.01, signal.raise_signal, [signal.SIGTERM]).start()
            return super().write(data)

    before = signal.signal(signal.SIGTERM, give_up)
    with pytest.raises(TimeoutError):
        brainfuck.run("+.[]", io.BytesIO(), Watcher(), timeout=10)
    assert signal.signal(signal.SIGTERM, before) is give_up


@pytest.mark.parametrize("timeout", [None, 60])
def test_a_stream_s_own_error_comes_out_as_it_is(timeout):
    class Broken(io.BytesIO):
        def read1(self, _size):
            raise ConnectionResetError

    with pytest.raises(ConnectionResetError):
        brainfuck.run(",", Broken(), io.BytesIO(), timeout=timeout)


def test_programs_run_side_by_side_in_threads():
    lines = [bytes([65 + number]) * 1000 for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda line: brainfuck_samples.outcome(",[.,]", line)[0], lines)
        assert list(results) == lines


@pytest.mark.parametrize("failure", ["ImportError", "OSError", "RuntimeError"])
def test_without_wasmtime_programs_still_run_and_say_so(failure, monkeypatch, tmp_path):
    (tmp_path / "wasmtime.py").write_text(f"raise {failure}('not here')")
    monkeypatch.syspath_prepend(tmp_path)
    for module in ("wasmtime", "wordsmoke.machines.wasm.store"):
        monkeypatch.delitem(sys.modules, module, raising=False)
    with pytest.warns(RuntimeWarning, match=r"wasmtime \(not here\).*slow reference interpreter"):
        assert brainfuck_samples.outcome("+.") == (b"\1", None)
    with pytest.warns(RuntimeWarning, match="cannot use wasmtime"):
        assert whitespace_samples.outcome(assemble("push 1; putn; end")) == (b"1", None)
