"""The architecture page's recipes are complete: each is followed here, on a copy of the source."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import wordsmoke

RULE_SET = """
from wordsmoke.hangman.game import Traits
from wordsmoke.hangman.rules.classic import Classic


class FreeVowels(Classic):
    rules = "vowels"
    traits = Traits("Free vowels")

    def _key(self, cell):
        return None if cell in "AEIOU" else super()._key(cell)


RULE_SET = FreeVowels
"""
DRAWING = {
    "__init__.py": """
from wordsmoke.art.drawing import Drawing

DRAWING = Drawing("Candle", "{left} hours of light.", lambda scene: [[("i" * scene.misses, "")]])
""",
    "drawing.svg": '<svg class="candle"></svg>',
    "drawing.css": ".candle { opacity: var(--gone); }",
    "drawing.js": "export const candle = () => () => {};",
}
CHOICE = '    loud: bool = choice(False, "Shout", "Say it loudly.")\n'
EVERYWHERE = """
import asyncio, json
from random import Random
from textual.widgets import Label, Select
from wordsmoke.local.saves import Saves
from wordsmoke.store.sessions import StoredSession
from wordsmoke.tui.app import WordsmokeApp
from wordsmoke.tui.options import OptionsPage
from wordsmoke.web import assets, deck_jobs, pages, replies

async def menu():
    async with WordsmokeApp(page := OptionsPage(Saves())).run_test() as pilot:
        await pilot.pause()
        labels = [label.content for label in page.query(Label)]
        return str(labels + [select._options for select in page.query(Select)])

body = b'{"secret": "ox", "rules": "vowels", "art": "candle", "loud": true}'
session = deck_jobs.new_game(body, Random())[1]
print(json.dumps({
    "menu": asyncio.run(menu()),
    "forms": [pages.render(name) for name in ("play", "words", "challenge")],
    "assets": assets.stylesheet() + assets.art_script(),
    "game": replies.game_json(StoredSession(1, "", 1, None, session)),
    "loud": session.setup.loud,
}))
"""


@pytest.fixture
def python(tmp_path):
    """Runs Python on a source with a rule set, a drawing and a choice added, each in one place."""
    source = tmp_path / "wordsmoke"
    shutil.copytree(Path(wordsmoke.__file__).parent, source)
    (source / "hangman/rules/vowels.py").write_text(RULE_SET)
    (source / "art/candle").mkdir()
    for name, text in DRAWING.items():
        (source / "art/candle" / name).write_text(text)
    table = source / "play/setup.py"
    table.write_text(
        table.read_text("utf-8").replace("    lives: int", f"{CHOICE}    lives: int"), "utf-8"
    )

    def run(*args, input=""):
        env = os.environ | {"PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, *args], input=input, env=env, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def test_a_rule_set_a_drawing_and_a_choice_reach_every_front_end(python):
    flags = "play --json --two-player --rules vowels --art candle --loud"
    assert python("-m", "wordsmoke", *flags.split(), input="ox\n")["board"] == "O_"
    seen = python("-c", EVERYWHERE)
    for offer in (seen["menu"], *seen["forms"]):
        assert all(label in offer for label in ("Free vowels", "Candle", "Shout"))
    assert all(DRAWING["drawing.svg"] in form for form in seen["forms"])
    assert DRAWING["drawing.css"] in seen["assets"] and DRAWING["drawing.js"] in seen["assets"]
    game = seen["game"]
    assert (game["board"], game["page"]["picture"], seen["loud"]) == (
        "O_",
        "7 hours of light.",
        True,
    )
