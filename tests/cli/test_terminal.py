"""The product on a real terminal, by way of tmux."""

import shlex
import subprocess
import sys
import time

import pytest


@pytest.fixture
def terminal(program, tmp_path):
    tmux = [program("tmux"), "-u", "-f", "/dev/null", "-S", str(tmp_path / "s")]

    class Terminal:
        def start(self, arguments):
            command = f"{shlex.quote(sys.executable)} -m wordsmoke {arguments}"
            shell = f"trap : INT; {command}; echo exit $?; read -r _"
            subprocess.run([*tmux, "new", "-d", "-x80", "-y24", "sh", "-c", shell], check=True)

        def press(self, *keys):
            subprocess.run([*tmux, "send-keys", *keys], check=True)

        def wait_for(self, text):
            """The screen and its scrollback, once they hold `text`."""
            for _ in range(600):
                screen = subprocess.check_output([*tmux, "capture-pane", "-pS-"], encoding="utf-8")
                if text in screen:
                    return screen
                time.sleep(0.05)
            pytest.fail(f"{text!r} never came:\n{screen}")

    yield Terminal()
    subprocess.run([*tmux, "kill-server"], check=False)


@pytest.mark.parametrize("flags", ["", "--plain"])
def test_the_secret_leaves_no_trace_and_ctrl_c_exits_130(terminal, flags):
    terminal.start(f"play --two-player {flags}")
    terminal.wait_for("It will not show")
    terminal.press("marzipan", "Enter")
    assert "marzipan" not in terminal.wait_for("7 lives left").lower()
    terminal.press("C-c")
    assert "marzipan" not in terminal.wait_for("exit 130").lower()
