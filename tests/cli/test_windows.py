"""What Windows does differently, acted out on any system."""

import errno
import io
import sys
from types import SimpleNamespace

import click
import pytest

from wordsmoke.cli import main
from wordsmoke.cli.word_options import WordSource


def test_a_board_is_not_taken_for_file_names(tmp_path, monkeypatch, capsys):
    (tmp_path / "note").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click.core, "os", SimpleNamespace(name="nt", environ={}))
    monkeypatch.setattr(sys, "argv", ["wordsmoke", "????"])
    with pytest.raises(SystemExit):
        main.main()
    assert "No such command '????'" in capsys.readouterr().err


def test_einval_is_a_closed_pipe_only_on_windows_and_without_a_file(monkeypatch):
    invalid = OSError(errno.EINVAL, "Invalid argument")
    for platform in ("win32", "linux"):
        monkeypatch.setattr(main, "sys", SimpleNamespace(platform=platform, stdout=io.StringIO()))
        assert main._is_closed_pipe(invalid) == (platform == "win32")
        assert not main._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a?.txt"))


def test_typed_words_are_read_in_the_consoles_encoding(monkeypatch):
    console = io.TextIOWrapper(io.BytesIO("café\nmañana\n".encode("cp850")), "cp850")
    console.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", console)
    assert WordSource("-").read().words == ["café", "mañana"]
