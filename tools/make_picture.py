"""Remake the README's picture by playing a game in the app: `python tools/make_picture.py`."""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from wordsmoke.local.game import LocalGame
from wordsmoke.local.saves import Saves
from wordsmoke.local.source import Source
from wordsmoke.play.setup import Setup
from wordsmoke.tui.app import WordsmokeApp
from wordsmoke.tui.play import PlayPage
from wordsmoke.words.wordlist import Entry, WordList

PICTURE = Path(__file__).parent.parent / "docs" / "play.svg"
WORDS = WordList((Entry("dragon smoke", "Where there is this, there is fire"),), "Legends")


async def screenshot() -> str:
    app = WordsmokeApp(PlayPage(LocalGame(Saves(), Setup(art="balloons"), Source(), WORDS)))
    app.title = "wordsmoke"
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*"etaisno")
        return app.export_screenshot(simplify=True)


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["WORDSMOKE_HOME"] = home
        picture = asyncio.run(screenshot())
    # The export asks a web server for its font, which a picture inside a page may not do.
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    picture = picture.replace("Fira Code", "DejaVu Sans Mono, Menlo, Consolas")
    lines = (line.rstrip() for line in picture.splitlines())
    PICTURE.write_text("\n".join(filter(None, lines)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
