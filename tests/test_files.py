import io
import os
import random
import signal
import subprocess
import sys

import pytest

from wordsmoke import WordsmokeError
from wordsmoke.files import (
    UndecodableText,
    decode,
    read_bytes,
    read_stream,
    replacing,
    user_folder,
    write_bytes,
)


@pytest.mark.parametrize("text", ["café\nau lait\n", "кошка\nсобака\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_unicode_text_reads_the_same_however_it_was_saved(text, encoding, mark, end):
    assert decode((mark + text.replace("\n", end)).encode(encoding), "f").text == text


def test_what_is_not_unicode_is_read_in_the_code_page_and_says_so():
    assert decode(b"caf\xe9", "f") == ("café", "cp1252")
    assert decode("кошка".encode("cp1251"), "f", code_pages=["cp1252", "cp1251"]).text == "кошка"


def test_one_old_line_does_not_garble_the_rest_of_a_utf8_file():
    assert decode("été\n".encode() + b"caf\xe9", "f") == ("été\ncaf\ufffd", "utf-8")


@pytest.mark.parametrize("data", [b"cat\n", b"BMW\n", b"cat\n\x1a", b"\xef\xbb\xbfcat\n"])
def test_plain_text_is_utf8_whatever_it_starts_or_ends_with(data):
    assert decode(data, "f") == (data.strip(b"\xef\xbb\xbf\x1a").decode(), "utf-8")


@pytest.mark.parametrize("data", [b"\0", b"ab\0\0cd", bytes(100), random.Random(1).randbytes(500)])
def test_binary_data_is_refused(data):
    with pytest.raises(WordsmokeError, match=r"^f: a binary file"):
        decode(data, "f")


def test_text_in_another_encoding_is_told_from_binary_data():
    with pytest.raises(UndecodableText, match=r"^f: not valid utf-8"):
        decode(b"\xe9", "f", encoding="utf-8")


@pytest.mark.parametrize("encoding", ["klingon", "hex", "a\0b"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(WordsmokeError, match="not a known text encoding"):
        decode(b"cat", "f", encoding=encoding)


def test_the_wrong_encoding_is_not_obeyed_into_nonsense():
    with pytest.raises(WordsmokeError, match="not valid utf-8"):
        decode("cat".encode("utf-16-le"), "f", encoding="utf-8")


def test_reading_stops_at_the_limit():
    assert read_stream(io.BytesIO(b"abc"), "f", 3) == b"abc"
    with pytest.raises(WordsmokeError, match="f: larger than the limit of 3 bytes"):
        read_stream(io.BytesIO(b"abcd"), "f", 3)


def test_a_missing_file_is_named_harmlessly(tmp_path):
    with pytest.raises(WordsmokeError, match=r"\\x1bgone: no such file"):
        read_bytes(tmp_path / "\x1bgone", 10)


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a folder as forbidden")
def test_a_folder_is_not_a_file(tmp_path):
    with pytest.raises(WordsmokeError, match="a folder, not a file"):
        read_bytes(tmp_path, 10)


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path):
    path = tmp_path / "out"
    write_bytes(path, b"old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert (read_bytes(path, 10), list(tmp_path.iterdir())) == (b"old", [path])


@pytest.mark.skipif(os.name == "nt", reason="needs links and permission bits")
def test_writing_keeps_a_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(mode=0o600)
    link.symlink_to(real)
    write_bytes(link, b"new")
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")
    assert real.stat().st_mode & 0o777 == 0o600


def test_writing_into_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(WordsmokeError, match=r"cannot write .*no such file or folder"):
        write_bytes(tmp_path / "gone" / "out", b"")


def test_the_home_can_be_moved(home, monkeypatch):
    assert user_folder("cache") == home / "cache"
    monkeypatch.delenv("WORDSMOKE_HOME")
    assert "wordsmoke" in user_folder("data").parts


HALF_WRITTEN = """
import signal, sys
from wordsmoke.files import replacing
with replacing(sys.argv[1]) as stream:
    stream.write(b"new")
    signal.raise_signal(int(sys.argv[2]))
"""


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_being_ended_during_a_write_leaves_only_the_old_file(tmp_path, name):
    target, number = tmp_path / "tune.wav", getattr(signal, name)
    target.write_bytes(b"old")
    ended = subprocess.run(
        [sys.executable, "-c", HALF_WRITTEN, target, str(number.value)],
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    assert ended.returncode == -number
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
