"""What holds for every command."""

import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from wordsmoke.cli.main import COMMANDS, wordsmoke

HEAVY = {"textual", "rich", "starlette", "uvicorn", "wasmtime", "miniaudio", "python_calamine"}


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_examples(command):
    shown = CliRunner().invoke(wordsmoke, [command, "-h"])
    assert shown.exit_code == 0
    assert f"wordsmoke {command}" in shown.output.partition("Examples:")[2]


@pytest.mark.parametrize(
    "command",
    [
        "-h",
        "score dragon",
        "roll 3d6",
        "character",
        "primes exact 30",
        "play",
        "solve _a_",
        "stats",
    ],
)
def test_plain_commands_load_no_heavy_library(cli, command):
    done = cli(*command.split(), env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "click" in loaded
    assert loaded & HEAVY == set()


@pytest.mark.parametrize(("typed", "offered"), [("pl", "play"), ("play --art sn", "snowman")])
def test_the_shell_can_complete(cli, typed, offered):
    request = {
        "_WORDSMOKE_COMPLETE": "bash_complete",
        "COMP_WORDS": f"wordsmoke {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert cli(env=os.environ | request).stdout.split() == [f"plain,{offered}"]


@pytest.mark.parametrize("command", ["-h", "play", "character --count 1000 --json"])
def test_a_closed_pipe_ends_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    call = [sys.executable, "-m", "wordsmoke", *command.split()]
    done = subprocess.run(call, input=b"", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_pipes_carry_utf8_in_any_locale(cli):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = cli("play", "--two-player", input="été\ne\nt\n", env=os.environ | locale)
    assert done.stdout.endswith("ÉTÉ\n")


def test_wrong_usage_exits_2_and_bad_input_exits_1(cli):
    assert cli("no-such-command").returncode == 2
    done = cli("words", "no\x1b[2Jwhere.txt")
    assert done.returncode == 1
    assert done.stderr == "wordsmoke: no\\x1b[2Jwhere.txt: no such file or folder\n"


def test_an_endless_line_is_refused(cli):
    done = cli("play", input="a" * 100_001)
    assert done.returncode == 1
    assert "100,000 characters" in done.stderr


def test_a_mistyped_command_gets_a_suggestion(cli):
    assert "Did you mean 'play'?" in cli("paly").stderr
