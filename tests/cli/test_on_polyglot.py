import os
import subprocess
import sys

import pytest

LANGUAGES = ["brainfuck", "whitespace"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_player_may_leave_in_mid_game(cli, language):
    done = cli("play", "--on", language, input="dragon\ndx\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "D_____" in done.stdout and done.stdout.endswith("Guess: \n")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_terminal_hides_the_secret_and_shows_the_guesses(language):
    keyboard, terminal = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "wordsmoke", "play", "--on", language]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal) as game:
        os.close(terminal)
        screen = b""
        for awaited, keys in [(b": ", b"pizza\n"), (b"Guess: ", b"zapi\n"), (b"You win!", b"")]:
            while awaited not in screen:
                screen += os.read(keyboard, 4096)
            os.write(keyboard, keys)
    os.close(keyboard)
    assert game.returncode == 0
    assert b"pizza" not in screen and b"Guess: zapi" in screen
