import pytest

from wordsmoke.compiler.brainfuck import placement, text


@pytest.fixture
def short_searches(monkeypatch):
    monkeypatch.setattr(text, "_WORK", 300)
    monkeypatch.setattr(placement, "_WORK", 50)
