import pytest

from wordsmoke.machines import brainfuck, whitespace
from wordsmoke.machines.wasm import runtime


@pytest.fixture(autouse=True)
def no_trial(monkeypatch):
    """Or the fast engines would leave these short programs to the reference interpreters."""
    for language in (brainfuck, whitespace):
        monkeypatch.setattr(language, "_TRIAL_STEPS", 0)


@pytest.fixture
def compiled(monkeypatch):
    """The numbers of the pieces that have been compiled."""
    numbers, piece_module = [], runtime.piece_module

    def record(size, number, functions):
        numbers.append(number)
        return piece_module(size, number, functions)

    monkeypatch.setattr(runtime, "piece_module", record)
    return numbers
