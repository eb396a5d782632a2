from random import Random

import pytest

from wordsmoke.errors import WordsmokeError
from wordsmoke.play.nicknames import check_distinct, check_polite, friendly, tidied


def refuses(check, *arguments):
    try:
        check(*arguments)
    except WordsmokeError:
        return True
    return False


@pytest.mark.parametrize("typed", ["", " ", "\u200b", "\u3164", "\u2800", "\u0301", "\u202e", ".."])
def test_a_nickname_with_nothing_to_read_is_blank(typed):
    assert refuses(tidied, typed)


def test_any_script_or_an_emoji_will_do():
    assert [tidied(one) for one in (" 李  明 ", "🦊", "Zoe\u0308")] == ["李 明", "🦊", "Zoë"]


def test_rude_nicknames_are_refused_through_their_disguises():
    rude = """shit, Sh1t, SHIIIIT, f u c k, f.u.c.k, xXfuckXx, BigDick, bigdick, dickface,
        a$$, fück, b1tch, PornStar, mybutthole, Nazi, sexyboy, putain, Arschloch, cabrón, sh!t,
        ѕhіt, ｓｈｉｔ, sh\u200bit, Mr Wanker, twat99, Hitler, puta, Scheiße, merde, cunt_1, Ass,
        f*ck, sh*t, C#nt, adolfhitler, holyshit, Sam \U0001f595"""
    assert [one for one in map(str.strip, rude.split(",")) if not refuses(check_polite, one)] == []


def test_real_names_that_hold_a_rude_word_are_welcome():
    names = """Cassandra, Hancock, Dickson, Dickens, Yamashita, Kshitij, Harshit, Titus,
        Nancy, Mick, Kumar, Dikshit, Fatima, Analucia, Jewel, Pakize, Japheth, Gay, Christopher,
        Scunthorpe, Cockburn, Essex, Hassan, Nazim, Nazir, Titti, Van Dyke, Shital, Anusha, Analise,
        Fanny, Cummings, Sexton, Nigel, Fukuda, Phuc, Assia, Hitchcock, Matsushita, Class 5, Bass,
        Player 455, P 155, Whitler, Holyoak, St*r, *Ann*"""
    assert [one for one in map(str.strip, names.split(",")) if refuses(check_polite, one)] == []


@pytest.mark.parametrize(
    "twin",
    ["alice o", "AIice O", "A1ice O", "Аlice О", "Alice 0", "Alíce O.", "Ali\u200bceO", "ＡLICE O"],
)
def test_a_look_alike_is_refused(twin):
    assert refuses(check_distinct, twin, ["Bo", "Alice O"])


@pytest.mark.parametrize(
    "pair",
    [("Sam I", "Sam L"), ("Eli", "Ell"), ("Sam", "Sam 2"), ("राम", "रीमा"), ("かき", "かぎ")],
)
def test_different_names_can_sit_together(pair):
    assert not refuses(check_distinct, pair[0], pair[1:])


def test_friendly_names_take_numbers_once_they_have_all_gone():
    taken = ["otter"]
    for _ in range(3):
        taken.append(friendly(["Otter", "Fox"], taken, Random(1)))
    assert (taken[1], sorted(taken[2:])) == ("Fox", ["Fox 2", "Otter 2"])
