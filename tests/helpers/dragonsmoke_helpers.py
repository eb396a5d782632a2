"""For the tests of the column's programs: commands run in this process, and a fake speaker."""

import json
import sys
import threading
from array import array
from typing import NamedTuple
from unittest import mock

import miniaudio
import pytest
from click.testing import CliRunner

from wordsmoke.cli.main import main


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    def refused(self, cause):
        """Whether the command failed as bad input should: one line that names the cause."""
        return (self.status, self.out, self.err.count("\n")) == (1, "", 1) and cause in self.err


def wordsmoke(*args, input=""):
    digits = sys.get_int_max_str_digits()
    with (
        mock.patch.object(sys, "argv", ["wordsmoke", *map(str, args)]),
        CliRunner().isolation(input=input) as (out, err, _),
    ):
        with pytest.raises(SystemExit) as ending:
            main()
        sys.set_int_max_str_digits(digits)
        sys.stdout.flush()
        sys.stderr.flush()
        return Done(ending.value.code, out.getvalue().decode(), err.getvalue().decode())


def listen(monkeypatch):
    """Put a recorder in the sound device's place. Returns the samples, which grow as it plays."""
    heard = array("h")

    class Recorder:
        def __init__(self, **_):
            self.closed = threading.Event()

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.closed.set()
            if hasattr(self, "thread"):
                self.thread.join()

        def start(self, blocks):
            def pull():
                while not self.closed.wait(0.001):
                    heard.frombytes(blocks.send(1000))

            self.thread = threading.Thread(target=pull)
            self.thread.start()

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Recorder)
    return heard


def unplug(monkeypatch):
    """Leave miniaudio with only a backend that no desktop system has."""
    monkeypatch.setattr("wordsmoke.music.speaker.BACKENDS", ("WEBAUDIO",))


def shown(page, selector):
    return str(page.query_one(selector).render())
