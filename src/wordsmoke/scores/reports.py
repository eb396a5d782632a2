"""Answers about prime words, as lines of text."""

from collections.abc import Iterable, Iterator

from wordsmoke.scores.primes import Answer
from wordsmoke.text import counted, printable


def exact_line(answer: Answer) -> str:
    return _line(answer) + (f", because {answer.reason}" if answer.reason else "")


def near_lines(number: int, answers: list[Answer]) -> Iterator[str]:
    """The answers in order, each with its distance from `number`."""
    if not any(answer.number < number for answer in answers):
        yield "nothing below"
    nearest = min((abs(answer.number - number) for answer in answers), default=0)
    for answer in answers:
        gap = answer.number - number
        where = f"{abs(gap)} {'above' if gap > 0 else 'below'}" if gap else "exact"
        yield f"{_line(answer)} ({where}{', the nearest' if 0 < abs(gap) == nearest else ''})"
    if not any(answer.number > number for answer in answers):
        yield "nothing above"


def composite_lines(limit: int, answers: Iterable[Answer], *, found: bool = False) -> Iterator[str]:
    """Each composite, or with `found` only those that have a word, then the count."""
    composites = spelled = 0
    for answer in answers:
        composites += 1
        spelled += bool(answer.words)
        if answer.words or not found:
            yield _line(answer)
    verb = "has" if spelled == 1 else "have"
    yield f"{spelled:,} of the {counted(composites, 'composite')} up to {limit:,} {verb} a word"


def _line(answer: Answer) -> str:
    return f"{answer.number}: {printable(', '.join(answer.words)) or '(none)'}"
