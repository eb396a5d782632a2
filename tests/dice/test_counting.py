from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsmoke import WordsmokeError
from wordsmoke.dice import odds
from wordsmoke.dice.chart import chart, percent, summary


@st.composite
def terms(draw):
    """A term's notation, and the same term as icepool counts it."""
    count, sides = draw(st.integers(1, 6)), draw(st.integers(2, 10))
    keep, high = draw(st.integers(1, count)), draw(st.booleans())
    rerolled = draw(st.sets(st.integers(1, sides), max_size=sides - 1))
    die = icepool.Die([face for face in range(1, sides + 1) if face not in rerolled])
    pool = die.highest(count, keep) if high else die.lowest(count, keep)
    rerolls = "".join(f"r{face}" for face in rerolled)
    text = f"{count}d{sides}{rerolls}k{'h' if high else 'l'}{keep}"
    return (f"+{text}", pool) if draw(st.booleans()) else (f"-{text}", -pool)


@given(st.lists(terms(), min_size=1, max_size=3))
def test_the_odds_agree_with_icepool(drawn):
    ours = odds("".join(text for text, _ in drawn) + "+3")
    theirs = sum((die for _, die in drawn), start=3)
    assert [(total, ours.chance(total)) for total in ours.ways] == [
        (total, Fraction(ways, theirs.denominator())) for total, ways in theirs.items()
    ]


def test_three_dice_fall_216_ways():
    three = odds("3D6")
    assert list(three.ways.values()) == [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]
    assert (three.at_least(17), three.at_most(3)) == (Fraction(4, 216), Fraction(1, 216))
    assert summary(three) == "3d6: 3 to 18, mean 10.5, 216 outcomes"


def test_many_dice_are_still_exact():
    many = odds("100d6")
    assert (many.outcomes, many.mean, many.ways[101]) == (6**100, 350, 100)
    assert many.view(strings=True)["outcomes"] == str(6**100)


@pytest.mark.parametrize(
    "notation", ["1000d1000", "d10001", "10000d6kh1", "300d20kh150", "800d6", "9999d1kh1000"]
)
def test_odds_that_would_take_too_long_are_refused(notation):
    with pytest.raises(WordsmokeError, match="too big for exact odds"):
        odds(notation)


def test_bars_are_in_proportion_and_fit():
    lines = list(chart(odds("2d3"), 60, blocks=False))
    assert [line.count("#") for line in lines] == [0, 10, 20, 30, 20, 10]
    assert max(map(len, lines)) == 60


def test_only_a_certainty_is_shown_as_100_percent():
    assert [line.split()[2] for line in chart(odds("40d6"), 80)][1:3] == ["100%", ">99.9%"]
    assert [percent(p) for p in (1e-30, 1e-6, 0.125, 1)] == ["<0.0001%", "0.0001%", "12.5%", "100%"]
