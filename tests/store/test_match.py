from dataclasses import replace

import pytest

from wordsmoke import WordsmokeError
from wordsmoke.hangman.dealer import Setup
from wordsmoke.hangman.options import ListFile, Options
from wordsmoke.store.journal import Journal
from wordsmoke.store.match import Match
from wordsmoke.words import Entry, WordList

PETS = WordList(tuple(map(Entry, ["cat", "dog", "newt", "mouse"])))
TWO = Options(two_player=True)


def dealt(options=None, words=PETS):
    match = Match(Journal(), options or Options(), words)
    match.deal()
    return match


def finish(secret, guesses, options=TWO):
    match = Match(Journal(), options)
    match.begin(secret)
    for guess in guesses:
        match.guess(guess)
    match.close()


def test_no_word_comes_twice_until_the_list_is_used_up_even_across_runs():
    secrets = [dealt().game.secret for _ in range(8)]
    assert sorted(secrets[:4]) == sorted(secrets[4:]) == ["CAT", "DOG", "MOUSE", "NEWT"]


def test_a_seed_picks_the_same_word_whatever_came_before():
    assert len({dealt(Options(seed=3)).game.secret for _ in range(5)}) == 1


def test_statistics_count_wins_and_streaks():
    for guesses in ("a", "za", "bcdefgh", "a"):
        finish("a", guesses)
    figures = Journal().statistics()
    assert (figures.played, figures.won, figures.streak, figures.best_streak) == (4, 3, 1, 2)
    assert figures.wins_by_misses == {0: 2, 1: 1}


def test_a_death_on_the_calculator_counts_once_as_a_loss():
    finish("a", [*"z" * 7, "", *"z" * 7, "", "a"], replace(TWO, setup=Setup("hp41")))
    figures = Journal().statistics()
    assert (figures.played, figures.won) == (1, 0)


def test_a_game_is_resumed_only_once_its_window_has_let_go():
    first = dealt()
    first.guess("z")
    second = Match(Journal(), Options(), PETS)
    assert not second.resume()
    first.close()
    assert second.resume()
    assert second.round == first.round


def test_other_options_or_a_changed_list_start_a_new_game():
    dealt().close()
    assert not Match(Journal(), Options(Setup(lives=9)), PETS).resume()
    assert not Match(Journal(), Options(), WordList((Entry("next week"),))).resume()
    assert Match(Journal(), Options(art="flower"), PETS).resume()


def test_a_resumed_game_brings_its_options_and_outlives_its_file():
    options = Options(Setup(lengths=(3, 4)), file=ListFile("gone.txt"), art="snowman")
    dealt(options).close()
    match = Match.latest(Journal())
    assert (match.options, match.options.art) == (options, "snowman")
    assert match.hint()[0].isalpha()


def test_two_windows_do_not_deal_the_same_word():
    windows = [Match(Journal(), Options(), PETS) for _ in range(2)]
    secrets = []
    for window in windows * 20:
        window.deal()
        secrets.append(window.game.secret)
    assert all(len(set(secrets[start : start + 4])) == 4 for start in range(0, 40, 4))


def test_a_list_from_standard_input_is_not_looked_for_as_a_file():
    dealt(Options(file=ListFile("-"))).close()
    with pytest.raises(WordsmokeError, match="standard input"):
        Match.latest(Journal()).deal()


def test_a_language_alone_brings_its_own_words():
    assert dealt(Options(Setup(language="es")), words=None).round.topic == "Español"


def test_running_out_of_hints_is_a_message():
    match = Match(Journal(), replace(TWO, setup=Setup("hp41", lives=26)))
    match.begin("abcdefg~")
    for key in "abcdefghijklmnopqrstuvwxyz '-0123456789":
        match.guess(key)
        if not match.game.lives:
            match.guess("")
    assert match.hint()[0] is None
