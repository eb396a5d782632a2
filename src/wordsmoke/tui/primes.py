"""The prime words screen."""

from collections.abc import Iterator
from functools import cached_property

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Select, Static

from wordsmoke.errors import WordsmokeError
from wordsmoke.scores import PrimeWords
from wordsmoke.scores.primes import MAX_LETTERS, parse_number
from wordsmoke.scores.reports import composite_lines, exact_line, near_lines
from wordsmoke.scores.sets import PRIMES
from wordsmoke.scores.vocabulary import bundled_words
from wordsmoke.tui.page import Page

_MAX_COMPOSITE = 10_000


def _at_and_near(words: PrimeWords, text: str) -> Iterator[str]:
    number = parse_number(text)
    yield exact_line(words.exact(number))
    yield ""
    yield from near_lines(number, [a for a in words.near(number) if a.number != number])


def _composites(words: PrimeWords, text: str) -> list[str]:
    limit = parse_number(text)
    if limit > _MAX_COMPOSITE:
        raise WordsmokeError(
            f"beyond {_MAX_COMPOSITE:,}, use the command: wordsmoke primes composites"
        )
    *found, count = composite_lines(limit, words.composites(limit), found=True)
    return [count, "", *found]


def _anagrams(words: PrimeWords, text: str) -> list[str]:
    number, found = words.anagrams(text)
    return [f"The product is {number}.", "", *(found or ["No other word has it."])]


_QUESTIONS = {
    "Words at or near": (_at_and_near, "a number, such as 1,000,000"),
    "Composites up to": (_composites, "a limit, such as 100"),
    "Anagrams of": (_anagrams, "a word, such as listen"),
}


class PrimePage(Page):
    TITLE = "Prime words"
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    PrimePage {
        #key { padding: 0 1; margin-bottom: 1; }
        Horizontal { height: 3; margin-bottom: 1; }
        Select { width: 26; }
        Input { width: 1fr; }
        #answer { padding: 0 1; }
    }
    """

    def body(self) -> ComposeResult:
        pairs = [f"{letter} {prime:<3}" for letter, prime in PRIMES.items()]
        rows = ("   ".join(pairs[start : start + 9]) for start in range(0, len(pairs), 9))
        key = "\n".join(["Multiply a word's letters: CAB is 5 × 2 × 3 = 30.", *rows])
        yield Static(key, id="key", classes="note")
        with Horizontal():
            yield Select.from_values(_QUESTIONS, allow_blank=False)
            yield Input(max_length=MAX_LETTERS)
        with VerticalScroll():
            yield Static(id="answer", markup=False)

    @on(Select.Changed)
    def _change_question(self, event: Select.Changed) -> None:
        box = self.query_one(Input)
        box.placeholder = _QUESTIONS[str(event.value)][1]
        box.focus()
        self._answer()

    @on(Input.Changed)
    def _answer(self) -> None:
        ask, _ = _QUESTIONS[str(self.query_one(Select).value)]
        text, answer = self.query_one(Input).value, self.query_one("#answer", Static)
        try:
            lines = "\n".join(ask(self._words, text)) if text.strip() else ""
        except WordsmokeError as error:
            answer.add_class("problem").update(str(error))
        else:
            answer.remove_class("problem").update(lines)

    @cached_property
    def _words(self) -> PrimeWords:
        return PrimeWords(bundled_words())
