"""The prime words screen."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from textual import on
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Input, Static

from wordsmoke.errors import WordsmokeError
from wordsmoke.scores import PrimeWords, letter_values, score
from wordsmoke.scores.primes import MAX_LETTERS, parse_number
from wordsmoke.scores.reports import composite_lines, exact_line, factor_line, near_lines
from wordsmoke.scores.sets import PRIMES
from wordsmoke.scores.vocabulary import bundled_words
from wordsmoke.tui.form import FormPage, titled
from wordsmoke.tui.tiles import Tiles, value_key

_MAX_COMPOSITE = 10_000
_HINT = (
    "Multiply a word's letters: CAB is 5 × 2 × 3 = 30.\n\n"
    "Type a word for its product and its anagrams, or a number for its words.\n"
    "Has every composite number up to 100 a word? What is nearest to 1,000,000?"
)


class PrimePage(FormPage):
    TITLE = "Prime words"
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    PrimePage {
        #key, #answer { padding: 0 1; }
        #key, Input { margin-bottom: 1; }
        VerticalScroll { height: 1fr; }
    }
    """

    def body(self) -> ComposeResult:
        yield Static(value_key(PRIMES), id="key")
        box = Input(placeholder="such as listen, or 100", max_length=MAX_LETTERS)
        yield titled("A word or a number", box)
        yield Tiles(rows=1)
        with VerticalScroll():
            yield Static(_HINT, id="answer", markup=False)

    @on(Input.Changed)
    def _answer(self, event: Input.Changed) -> None:
        answer = self.query_one("#answer", Static)
        try:
            letters, report = self._look_up(event.value.strip())
        except WordsmokeError as error:
            letters = ""
            answer.add_class("problem").update(str(error))
        else:
            answer.remove_class("problem").update(report)
        self.query_one(Tiles).show([(letter, str(PRIMES[letter])) for letter in letters])

    def _look_up(self, text: str) -> tuple[str, Content]:
        """The letters that `text` is or stands for, and what is known of their product."""
        if not text:
            return "", Content(_HINT)
        if text.lstrip("+-")[:1].isdecimal():
            number = parse_number(text)
            answer = self._words.exact(number)
            letters = [(factor.letter or "") * factor.power for factor in answer.factors]
            report = _report(exact_line(answer), [factor_line(answer), *self._around(number)])
            return "".join(letters) if all(letters) else "", report
        number, others = self._words.anagrams(text)
        tiles = score(text, values=letter_values("primes")).tiles
        anagrams = f"Anagrams: {', '.join(others) or 'none'}"
        report = _report(f"The product is {number}", [anagrams, *self._around(number)])
        return "".join(tile.letters for tile in tiles), report

    def _around(self, number: int) -> Iterator[str]:
        yield ""
        yield from near_lines(number, [a for a in self._words.near(number) if a.number != number])
        if number <= _MAX_COMPOSITE:
            *found, count = composite_lines(number, self._words.composites(number), found=True)
            yield from ("", count, "; ".join(found))

    @cached_property
    def _words(self) -> PrimeWords:
        return PrimeWords(bundled_words())


def _report(headline: str, lines: Iterable[str]) -> Content:
    return Content.assemble((headline, "bold $primary"), "\n", "\n".join(lines))
