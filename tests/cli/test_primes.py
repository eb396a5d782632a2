import pytest
from dragonsmoke_helpers import wordsmoke


@pytest.fixture
def ask(tmp_path):
    (words := tmp_path / "words.txt").write_text("ab\nbaa\ndog\ngod\nfed\n")
    return lambda *args: wordsmoke("primes", *args, "--words", words)


def pairs(done):
    return [(answer["number"], answer["words"]) for answer in done.json]


def test_each_question_answers_in_json(ask):
    assert pairs(ask("exact", 5593, "--json")) == [(5593, ["dog", "god"])]
    assert pairs(ask("near", "1,000", "--json")) == [(12, ["baa"]), (1001, ["fed"])]
    assert pairs(ask("composites", 8, "--json")) == [(4, []), (6, ["ab"]), (8, [])]
    assert pairs(ask("composites", 8, "--found", "--json")) == [(6, ["ab"])]
    assert pairs(ask("anagrams", "dog", "--json")) == [(5593, ["god"])]


def test_each_question_answers_in_words(ask):
    assert "103 is above 101" in ask("exact", 206).out
    assert ask("near", 10**100).out.startswith("5593: dog, god (99999")
    assert (
        ask("composites", 6).out == "4: (none)\n6: ab\n1 of the 2 composites up to 6 has a word\n"
    )
    assert ask("anagrams", "g", "do").out == "dog\ngod\n"
    assert "no anagram" in ask("anagrams", "fed").err


def test_the_dictionarys_offensive_words_must_be_asked_for():
    polite = wordsmoke("primes", "anagrams", "this").out.split()
    assert "hits" in polite and "shit" not in polite
    assert "shit" in wordsmoke("primes", "anagrams", "this", "--unfiltered").out.split()


def test_bad_numbers_get_one_line(ask):
    assert ask("exact", "many").refused("not a whole number")
    assert ask("near", 0).refused("1 or more")
    assert ask("composites", "1e9", "--json").refused("1,000,000")


def test_a_word_in_place_of_a_number_is_told_where_to_go(ask):
    done = ask("exact", "dog")
    assert done.status == 1 and "primes anagrams" in done.err
