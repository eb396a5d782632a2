from dataclasses import replace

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
    match = Match(Journal(), Options())
    assert match.resume_latest()
    assert (match.options, match.options.art) == (options, "snowman")
    assert match.hint().isalpha()
