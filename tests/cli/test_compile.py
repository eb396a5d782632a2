from compiled import HEADER, on_brainfuck, on_whitespace

HELLO = HEADER + 'write("Grüß dich")\n'


def test_a_file_as_notepad_saves_it_becomes_a_polyglot(cli, tmp_path):
    (tmp_path / "hi.py").write_bytes(HELLO.replace("\n", "\r\n").encode("utf-16"))
    done = cli("compile", "hi.py", "-o", "hi.bs", cwd=tmp_path)
    program = (tmp_path / "hi.bs").read_bytes()
    assert (done.stdout, done.stderr) == ("", f"wordsmoke: wrote {len(program)} bytes to hi.bs\n")
    assert on_brainfuck(program) == on_whitespace(program) == "Grüß dich".encode()


def test_the_target_follows_the_option_or_else_the_extension(cli, tmp_path):
    cli("compile", "-", "-o", "hi.ws", input=HELLO, cwd=tmp_path)
    assert set((tmp_path / "hi.ws").read_bytes()) == set(b" \t\n")
    assert set(cli("compile", "-", "--to", "brainfuck", input=HELLO).stdout) <= set("+-<>[].")


def test_text_is_packed_only_on_request(cli):
    source = "print('The quick brown fox jumps over the lazy dog')"
    packed, portable = (cli("compile", "-", *flag, input=source) for flag in (["--pack-text"], []))
    assert len(packed.stdout) < len(portable.stdout)


def test_a_refusal_keeps_the_old_output(cli, tmp_path):
    (tmp_path / "bad.py").write_text("open(1)\n")
    (tmp_path / "old.bs").write_text("+")
    done = cli("compile", "bad.py", "-o", "old.bs", cwd=tmp_path)
    assert (done.returncode, (tmp_path / "old.bs").read_text()) == (1, "+")
    assert done.stderr.startswith("wordsmoke: bad.py:1: ")
    assert done.stderr.endswith("\n    open(1)\n    ^^^^\n")


def test_the_source_is_never_overwritten(cli, tmp_path):
    (tmp_path / "hi.py").write_text(HELLO, encoding="utf-8")
    assert cli("compile", "hi.py", "-o", "./hi.py", cwd=tmp_path).returncode == 1
    assert (tmp_path / "hi.py").read_text(encoding="utf-8") == HELLO


def test_a_coding_line_is_obeyed(cli):
    source = f'#!/usr/bin/env python\n# -*- coding: koi8-r -*-\n{HEADER}write("да")\n'
    assert on_brainfuck(cli("compile", "-", input=source.encode("koi8-r")).stdout) == "да".encode()
