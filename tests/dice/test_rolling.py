from collections import Counter
from random import Random

import pytest

from wordsmoke import WordsmokeError
from wordsmoke.dice import odds, roll


@pytest.mark.parametrize(
    ("notation", "low", "high"),
    [
        ("3D6", 3, 18),
        ("2d6+6", 8, 18),
        ("d%", 1, 100),
        ("4d6kh3", 3, 18),
        ("4D6D1", 3, 18),
        ("3d4r1r2", 9, 12),
        (" 2d20kl + 1d4 − 1 ", 1, 23),
        ("-d4-2d2", -8, -3),
    ],
)
def test_the_usual_notation_covers_its_range(notation, low, high):
    rng = Random(1)
    totals = {roll(notation, rng).total for _ in range(1000)}
    ways = odds(notation).ways
    assert (min(ways), max(ways)) == (low, high)
    assert len(ways) * 0.8 < len(totals) and totals <= set(ways)


@pytest.mark.parametrize(
    ("notation", "kept"),
    [
        ("5d20k2", slice(3, 5)),
        ("5d20kl2", slice(2)),
        ("5d20dl", slice(1, 5)),
        ("5d20dh2", slice(3)),
    ],
)
def test_the_right_dice_are_kept(notation, kept):
    thrown = roll(notation, Random(2))
    assert thrown.total == sum(sorted(die.face for die in thrown.dice)[kept])
    assert thrown.shown.count("(") == sum(not die.kept for die in thrown.dice) > 0


def test_a_die_is_fair():
    faces = Counter(die.face for die in roll("6000d6", Random(3)).dice)
    assert sum((faces[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < 20.5  # p = 0.001


def test_the_limits_themselves_can_be_rolled():
    assert len(roll("10000d1000000+1000000", Random(4)).dice) == 10_000


@pytest.mark.parametrize(
    ("notation", "cause"),
    [
        ("", "no dice given"),
        ("0d0", "at least one die"),
        ("1d0", "at least one side"),
        ("1000000000d6", "too many dice"),
        ("10000d6+d6", "too many dice"),
        ("d1000001", "at most 1,000,000 sides"),
        ("d6+1000001", "at most 1,000,000"),
        ("3d6 4", 'at "4"'),
        ("3d6+", 'at "\\+"'),
        ("3d6!", 'at "!"'),
        ("7", "no dice in it"),
        ("3d6kh4", "no more than are rolled"),
        ("3d6dl3", "keep at least one"),
        ("d2r1r2", "not all of them"),
        ("d6r7", "faces that the die has"),
        ("d6+" * 100, "at most 200 characters"),
    ],
)
def test_bad_dice_are_refused_with_the_cause(notation, cause):
    with pytest.raises(WordsmokeError, match=cause):
        roll(notation, Random(0))
