import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsmoke import WordsmokeError
from wordsmoke.hangman import new_game


def displays(secret, guesses):
    game = new_game(secret, rules="hp41")
    return [(game := game.guess(guess)).display for guess in guesses]


def test_the_man_grows_with_each_miss_even_a_repeated_one():
    men = [f"___  @{{{code}}}" for code in (0, 96, 6, 4, 5, 1)]
    assert displays("owl", "zzzzzzz") == [*men, "YOU DIE  @{2}"]


def test_a_win_shows_no_man():
    assert displays("ox", "zoox")[-1] == "OX  @"


def test_every_character_is_hidden_and_only_the_first_keyed_counts():
    assert displays("a-b c", ["-x", " ", ""]) == ["_-___  @", "_-_ _  @", "_-_ _  @"]


def test_the_dead_play_on_and_can_die_again():
    shown = displays("ox", [*"z" * 7, "o", *"z" * 7, "", "o", "x"])
    assert shown[7:9] == ["__  @{2}"] * 2  # the letter keyed at YOU DIE is thrown away
    assert shown[14:] == ["YOU DIE  @{2}", "__  @{2}", "O_  @{2}", "OX  @"]


@pytest.mark.parametrize(("secret", "message"), [("ninechars", "WORD TOO LONG"), ("", "1 to 8")])
def test_a_word_has_one_to_eight_characters(secret, message):
    with pytest.raises(WordsmokeError, match=message):
        new_game(secret, rules="hp41")


@given(st.text("ABC.", min_size=1, max_size=8), st.lists(st.sampled_from([*"ABC.XYZ", ""])))
def test_the_word_stays_hidden_until_found_and_a_death_always_counts(secret, guesses):
    game, died = new_game(secret, rules="hp41", lives=2), False
    for guess in guesses:
        game = game if game.over else game.guess(guess)
        died |= game.status == "lost"
        assert ("secret" in game.view()) == (game.board == secret)
        assert (game.result == "lost") == died
