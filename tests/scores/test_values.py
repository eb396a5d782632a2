from string import ascii_uppercase

import pytest

from wordsmoke import WordsmokeError
from wordsmoke.scores import best_words, letter_values, read_values, score
from wordsmoke.scores.values import MAX_TEXT

PRIMES = letter_values("primes")


def tiles(text, language):
    return " ".join(map(str, score(text, values=letter_values(language=language)).tiles))


def test_the_columns_own_words():
    assert [score(t).total for t in ("DRAGON", "wizard", "Hobbit", "R2-D2, OK")] == [8, 19, 13, 9]
    products = [score(t, values=PRIMES).total for t in ("cab", "DOG", "zzzzz", "mathematics")]
    assert products == [30, 5593, 10510100501, 54583745250980]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "café", "C3 A1 F4 E1"),
        ("en", "cafe\u0301", "C3 A1 F4 E1"),
        ("fr", "œuf à kiwi", "O1 E1 U1 F4 A1 K10 I1 W10 I1"),
        ("de", "Größe", "G2 R1 Ö8 S1 S1 E1"),
        ("es", "chorrillo", "CH5 O1 RR8 I1 LL8 O1"),
        ("es", "el lío ñu", "E1 L1 L1 I1 O1 Ñ8 U1"),
        ("it", "ghiàz", "G8 H8 I1 A1 Z8"),
        ("nl", "ĳs cq", "I1 J4 S2 C5 Q10"),
        ("pt", "ação", "A1 Ç3 A1 O1"),
        ("pl", "źółć", "Ź9 Ó5 Ł3 Ć6"),
    ],
)
def test_each_language_has_its_own_tiles(language, text, expected):
    assert tiles(text, language) == expected


@pytest.mark.parametrize(
    ("language", "absent"),
    {
        "en": "",
        "fr": "",
        "de": "",
        "nl": "",
        "es": "KW",
        "it": "JKWXY",
        "pt": "KWY",
        "pl": "QVX",
    }.items(),
)
def test_a_letter_with_no_tile_is_reported(language, absent):
    result = score(ascii_uppercase + "я", values=letter_values(language=language))
    assert result.missing == (*absent, "Я")
    assert "no tile for" in result.note


def test_a_product_is_exact_past_pythons_limit_on_digits():
    result = score("ac" * 5000 + "b", values=PRIMES)
    assert result.total == 3 * 10**5000
    assert result.digits == result.view(strings=True)["score"] == "3" + "0" * 5000


def test_the_users_own_tiles_may_be_any_letters(tmp_path):
    (tmp_path / "v").write_text("a 1\ne 2\næ 7\nij 4\né 9\n", "utf-8")
    assert score("ae Æ ij é è", values=read_values(tmp_path / "v")).total == 1 + 2 + 7 + 4 + 9 + 2


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: score(" "), "nothing to score"),
        (lambda: score("a" * (MAX_TEXT + 1)), "at most 1,000,000"),
        (lambda: letter_values(language="sv"), "no Scrabble values for Swedish"),
        (lambda: letter_values("boggle"), "unknown values"),
        (lambda: best_words([], rack=""), "rack is empty"),
        (lambda: best_words([], rack="a" * 101), "at most 100"),
        (lambda: best_words([], rack="ab."), "write a blank as"),
        (lambda: best_words([], rack="k", values=letter_values(language="es")), "no K tile"),
    ],
)
def test_bad_input_is_refused_with_the_cause(attempt, cause):
    with pytest.raises(WordsmokeError, match=cause):
        attempt()


def test_the_best_words_come_first_and_unplayable_ones_never():
    words = ["cat", "quiz", "act", "cat", "zzzя", "42", "ox"]
    assert [word.text for word in best_words(words)] == ["quiz", "ox", "act", "cat"]


def test_a_blank_is_any_letter_and_scores_nothing():
    best = best_words(["fizz", "fuzz", "if", "fiz", "fizzy"], rack="zif?")
    assert [(word.text, word.total) for word in best] == [("fiz", 15), ("fizz", 15), ("if", 5)]
    assert [str(tile) for tile in best[1].tiles] == ["F4", "I1", "Z10", "z0"]
    assert best_words(["cab"], rack="c_b", values=PRIMES)[0].total == 15


def test_a_two_letter_tile_takes_one_place_in_a_rack():
    spanish = letter_values(language="es")
    totals = [
        [word.total for word in best_words(["ocho"], rack=rack, values=spanish)]
        for rack in ("ooch", "oo?", "o o c h")
    ]
    assert totals == [[7], [2], []]
