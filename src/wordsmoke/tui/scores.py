"""The word scores screen."""

import asyncio

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Select, Static

from wordsmoke.errors import WordsmokeError
from wordsmoke.scores import Score, Values, best_words, letter_values, score
from wordsmoke.scores.best import MAX_RACK
from wordsmoke.scores.sets import SCRABBLE
from wordsmoke.scores.vocabulary import bundled_words
from wordsmoke.tui.page import Page
from wordsmoke.tui.tiles import Tiles
from wordsmoke.words.alphabet import ALPHABETS

_CHOICES = [
    *((f"Scrabble, {ALPHABETS[code].name}", ("scrabble", code)) for code in SCRABBLE),
    ("Primes, multiplied", ("primes", "en")),
]
_HINT = "Enter finds the best English words in these letters. ? is a blank."


class ScorePage(Page):
    TITLE = "Word scores"
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    ScorePage {
        Horizontal { height: 3; margin-bottom: 1; }
        Input { width: 1fr; }
        Select { width: 30; }
        #total, #note, #best { padding: 0 1; }
        #total { color: $primary; text-style: bold; max-height: 3; }
        #best { margin-top: 1; }
    }
    """

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Input(placeholder="YOUR WORD?", max_length=MAX_RACK)
            yield Select(_CHOICES, allow_blank=False)
        yield Tiles(rows=2)
        yield Static(id="total", markup=False)
        yield Static(_HINT, id="note", classes="note", markup=False)
        yield Static(id="best", markup=False)

    @on(Input.Changed)
    @on(Select.Changed)
    def _rescore(self) -> None:
        self.workers.cancel_node(self)
        text = self.query_one(Input).value
        result = score(text, values=self._values()) if text.strip() else Score(text, ())
        self.query_one(Tiles).show([(tile.letters, str(tile.value)) for tile in result.tiles])
        total = f"THE SCORE IS {result.digits}" if result.tiles else ""
        self.query_one("#total", Static).update(total)
        self.query_one("#best", Static).update("")
        self._tell(result.note if result.missing else None)

    @on(Input.Submitted)
    @work(exclusive=True)
    async def _find_best(self) -> None:
        values, rack = self._values(), self.query_one(Input).value
        if values.language != "en":
            self._tell("The bundled dictionary is English: choose English values, or primes.")
            return
        try:
            best = await asyncio.to_thread(
                lambda: best_words(bundled_words(), values=values, rack=rack, top=6)
            )
        except WordsmokeError as error:
            self._tell(str(error))
            return
        width = max((len(word.text) for word in best), default=0)
        lines = [f"{_spelling(word):{width}}  {word.digits}" for word in best]
        self.query_one("#best", Static).update("\n".join(lines) or "These letters make no word.")

    def _values(self) -> Values:
        name, language = self.query_one(Select).selection or _CHOICES[0][1]
        return letter_values(name, language=language)

    def _tell(self, problem: str | None) -> None:
        self.query_one("#note", Static).set_class(bool(problem), "problem").update(problem or _HINT)


def _spelling(word: Score) -> str:
    return "".join(tile.letters.lower() if tile.blank else tile.letters for tile in word.tiles)
