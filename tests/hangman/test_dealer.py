from random import Random

import pytest

from wordsmoke import WordsmokeError
from wordsmoke.hangman import new_game
from wordsmoke.hangman.dealer import Dealer, Setup, parse_lengths
from wordsmoke.hangman.round import Round
from wordsmoke.words import Entry, WordList


def listed(*words, language=None):
    return WordList(
        tuple(Entry(word, f"clue {n}") for n, word in enumerate(words)), "pets", language
    )


def test_length_counts_letters_only():
    dealer = Dealer(listed("cat", "yo-yo", "hamster"), Setup(lengths=(4, 5)))
    assert dealer.words.words == ["yo-yo"]


def test_a_length_that_nothing_has_names_those_on_offer():
    with pytest.raises(WordsmokeError, match=r"no entry of 9 letters.*3 to 7"):
        Dealer(listed("cat", "hamster"), Setup(lengths=(9, 9)))


def test_the_calculator_is_dealt_only_words_that_fit_it():
    assert Dealer(listed("guinea pig", "cat"), Setup("hp41")).words.words == ["cat"]


@pytest.mark.parametrize(
    ("text", "span"), [("5", (5, 5)), ("4-8", (4, 8)), ("6-", (6, 200)), ("-4", (1, 4))]
)
def test_lengths_as_typed(text, span):
    assert parse_lengths(text) == span


@pytest.mark.parametrize("text", ["", "-", "0", "8-4", "five", "201", "1234"])
def test_impossible_lengths_are_refused(text):
    with pytest.raises(WordsmokeError, match="not a length"):
        parse_lengths(text)


def test_the_keyboard_is_a_whole_alphabet_and_so_no_hint():
    dealer = Dealer(listed("gato", language="es"), Setup())
    assert "Ñ" in dealer.deal(dealer.words.entries[0]).keyboard
    assert len(Round.of(new_game("кот")).keyboard) == 33
    assert Round.of(new_game("猫")).keyboard == ""


def test_an_evil_setter_dodges_and_gives_no_clue():
    dealer = Dealer(listed("cat", "dog", "pig", "horse"), Setup(evil=True))
    dealt = dealer.deal(Entry("cat", "purrs"))
    after, verdict = dealt.guess("a", Random(1))
    assert (dealt.clue, verdict.outcome) == (None, "miss")
    assert after.game.secret in ("DOG", "PIG")
    assert Round.loads(after.dumps()) == after
