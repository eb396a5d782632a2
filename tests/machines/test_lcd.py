import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsmoke.errors import WordsmokeError
from wordsmoke.machines import lcd


def picture(text):
    return [row[:5] for row in lcd.draw(lcd.encode(text), framed=False)]


def test_a_letter_is_drawn_in_joined_strokes():
    assert picture("R") == ["┌───┐", "│   │", "├───┘", "│  ╲ ", "╵    "]
    assert picture("X") == ["     ", " ╲ ╱ ", "  ╳  ", " ╱ ╲ ", "     "]


def test_each_stage_of_the_man_adds_a_stroke_and_looks_different():
    stages = [32, 0, 96, 6, 4, 5, 1, 2]
    lit = [set(lcd.segments(code)) for code in stages]
    assert all(lit[n] < lit[n + 1] for n in range(7))
    assert len({tuple(picture(f"{{{code}}}")) for code in stages}) == 8


def test_a_character_with_no_shape_lights_everything():
    assert lcd.segments(ord("z")) == lcd.segments(200) == "abcdefghijklmn"


def test_punctuation_uses_a_gap_if_one_is_free():
    assert lcd.layout(b".A:.B") == [(32, "."), (65, ":"), (32, "."), (66, "")]


def test_long_text_scrolls_and_rests_on_its_end():
    assert lcd.frames(b"WORD TOO LONG") == [b"WORD TOO LON", b"ORD TOO LONG"]
    assert lcd.draw(b"WORD TOO LONG") == lcd.draw(b"ORD TOO LONG")


@given(st.binary(max_size=24))
def test_any_text_fits_the_frame_and_can_be_spelled_and_read_back(codes):
    assert [len(row) for row in lcd.draw(codes)] == [76] * 7
    assert lcd.encode(lcd.spell(codes)) == codes


def test_a_foreign_character_is_named():
    with pytest.raises(WordsmokeError, match='no character "É"'):
        lcd.encode("CAFÉ")
