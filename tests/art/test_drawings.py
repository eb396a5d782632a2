from itertools import pairwise

import pytest

from wordsmoke.art import DRAWINGS
from wordsmoke.art.drawing import Scene
from wordsmoke.hangman.game import MAX_LIVES
from wordsmoke.hangman.rules.hp41 import man_after

OF_PARTS = [name for name, drawing in DRAWINGS.items() if not drawing.wide]


def ink(drawing, misses, lives):
    return sum(shape != " " for row in drawing.paint(Scene(misses, lives)) for shape, _ in row)


@pytest.mark.parametrize("name", OF_PARTS)
def test_every_miss_changes_the_picture_whatever_the_lives(name):
    drawing = DRAWINGS[name]
    for lives in range(1, MAX_LIVES + 1):
        inks = [ink(drawing, misses, lives) for misses in range(lives + 1)]
        assert all((a < b) == (inks[0] < inks[-1]) and a != b for a, b in pairwise(inks))
        assert (inks[0], inks[-1]) == (ink(drawing, 0, 7), ink(drawing, 7, 7))


@pytest.mark.parametrize("name", OF_PARTS)
def test_every_stroke_has_a_colour(name):
    drawing = DRAWINGS[name]
    rows = drawing.paint(Scene(0, 7)) + drawing.paint(Scene(7, 7))
    assert all(colour for row in rows for shape, colour in row if shape != " ")


@pytest.mark.parametrize("lives", range(2, MAX_LIVES + 1))
def test_the_calculators_man_is_whole_on_the_last_life(lives):
    assert [man_after(misses, lives) for misses in (0, lives - 1, lives)] == [32, 1, 2]
