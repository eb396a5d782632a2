import pytest

from wordsmoke.words import han
from wordsmoke.words.alphabet import ALPHABETS, alphabet_of
from wordsmoke.words.scripts import jamo, right_to_left
from wordsmoke.words.spelling import has_cluster, is_cluster, spells

ENGLISH = alphabet_of("en")
WORDS = {
    "hi": "किताब लड़का क्षमा ऑटो",
    "th": "กิน น้ำ โรงเรียน เด็กๆ",
    "ko": "사과 닭 의자 꽃",
    "ja": "がっこう コーヒー ヴァイオリン",
    "fa": "کتاب پدر ژاله می\u200cخواهم خانۀ آئینه",
    "ur": "ٹماٹر لڑکی ماں ہاتھ ہے",
    "ar": "مدرسة ٱلكتاب مستشفى أسد",
    "he": "שָׁלוֹם ארץ",
    "hy": "բարև շուն",
    "ro": "țară şcoală înger",
    "cy": "llyfr dŵr",
    "ga": "fáilte",
    "la": "Cæsar rosā",
    "zh": "māo lǜ",
}


@pytest.mark.parametrize("language", ALPHABETS)
def test_each_letter_of_an_alphabet_is_one_key_that_stands_for_itself(language):
    alphabet = alphabet_of(language)
    assert alphabet.fold(alphabet.letters) == alphabet.letters
    assert alphabet.fold(alphabet.lower_case(alphabet.letters)) == alphabet.letters
    assert len(set(alphabet.letters)) == len(alphabet.letters)
    assert "a".encode(alphabet.code_page)


@pytest.mark.parametrize("language", WORDS)
def test_a_language_is_played_on_its_own_keys(language):
    alphabet = alphabet_of(language)
    assert alphabet.keyboard([WORDS[language]]) == alphabet.letters


@pytest.mark.parametrize("word", " ".join(WORDS.values()).split())
def test_with_no_language_a_whole_keyboard_has_every_letter_of_a_word(word):
    keys = ENGLISH.keyboard([word], strays=False)
    assert {key for key in ENGLISH.fold(word) if ENGLISH.key(key)} <= set(keys)
    assert len(set(keys)) == len(keys) >= 22


def test_every_korean_syllable_is_typed_in_its_own_way_on_the_korean_keys():
    spellings = {jamo(chr(code)) for code in range(ord("가"), ord("힣") + 1)}
    assert len(spellings) == 11_172
    assert set("".join(spellings)) == set(alphabet_of("ko").letters)


@pytest.mark.parametrize(
    ("language", "text", "folded"),
    [
        ("en", "사과 닭", "ㅅㅏㄱㅗㅏ ㄷㅏㄹㄱ"),
        ("en", "\u1109\u1161", "ㅅㅏ"),
        ("en", "ガッコウ ぱ ｶﾞ", "かつこう は か"),
        ("en", "کیٱ", "كيا"),
        ("fa", "كيىٱ", "کییا"),
        ("ar", "كـتـاب ﻛﺘﺎﺏ", "كتاب كتاب"),
        ("ur", "هں", "ہن"),
        ("en", "բարև", "ԲԱՐԵՎ"),
        ("ro", "şţ", "ȘȚ"),
        ("en", "ऩज़", "नज"),
    ],
)
def test_the_forms_of_a_letter_fold_to_one_key(language, text, folded):
    assert alphabet_of(language).fold(text) == folded


@pytest.mark.parametrize(
    ("language", "secret", "right", "wrong"),
    [
        ("fr", "élève", ["eleve", "éleve", "ÉLÈVE"], ["èléve", "élèvé"]),
        ("en", "mẹ", ["me", "me\u0323"], ["mè"]),
        ("vi", "mẹ", ["mẹ"], ["mè", "mệ"]),
        ("fr", "ou", ["OU"], ["où"]),
        ("en", "søt", ["sot"], ["söt"]),
        ("es", "mañana", ["MAÑANA"], ["manana"]),
        ("de", "Straße", ["strasse"], ["strase"]),
        ("ro", "țară", ["tara", "ţară"], ["țâră"]),
        ("en", "țară", ["ţară"], ["șară"]),
        ("ru", "ёлка", ["елка"], ["илка"]),
        ("en", "все", ["ВСЕ"], ["вси"]),
        ("en", "мой", ["МОЙ"], ["мои"]),
        ("el", "πότε", ["ποτε", "ΠΟΤΕ"], ["ποτέ"]),
        ("el", "ΠΟΤΕ", ["ποτέ"], ["ποτά"]),
        ("en", "किताब", ["किताब"], ["कुतुब", "कतब", "किताबि"]),
        ("hi", "ज़मीन", ["जमीन"], ["ज़मिन"]),
        ("en", "กิน", ["กิน"], ["กัน", "กน"]),
        ("th", "ข้าว", ["ข้าว"], ["ขาว", "ข่าว"]),
        ("en", "סֵפֶר", ["ספר", "סֵפר"], ["סַפָר"]),
        ("he", "שלום", ["שָׁלוֹם", "שלומ"], ["חלום"]),
        ("ar", "كَتَبَ", ["كتب", "کتب", "كـتـب"], ["كُتُب"]),
        ("ar", "أسد", ["اسد", "أَسَد"], ["إسد"]),
        ("fa", "می\u200cروم", ["میروم", "مي روم"], ["میرود"]),
        ("en", "がっこう", ["ガッコウ"], ["かっこう", "がつこう"]),
        ("ja", "ビール", ["びーる", "ﾋﾞｰﾙ"], ["ビル", "ピール"]),
        ("en", "사과", ["ㅅㅏㄱㅘ", "사 과"], ["사고"]),
        ("en", "բարև", ["ԲԱՐԵՎ", "բարեւ"], ["բարե"]),
    ],
)
def test_a_whole_guess_may_lack_only_the_marks_that_writers_omit(language, secret, right, wrong):
    alphabet = alphabet_of(language)
    assert [guess for guess in right + wrong if spells(guess, secret, alphabet)] == right


@pytest.mark.parametrize(
    ("language", "cluster", "within", "without"),
    [
        ("en", "क्ष", "क्षेत्र", "कष्ट"),
        ("en", "과", "사과", "사고"),
        ("en", "ㅘ", "사과", "사고"),
        ("en", "لا", "سلام", "عالم"),
        ("en", "ու", "շուն", "ոչ"),
        ("cy", "ll", "llyfr", "lolfa"),
    ],
)
def test_a_cluster_is_found_only_where_it_is_written(language, cluster, within, without):
    alphabet = alphabet_of(language)
    assert is_cluster(cluster, alphabet)
    assert has_cluster(within, cluster, alphabet)
    assert not has_cluster(without, cluster, alphabet)


@pytest.mark.parametrize("text", ["ll", "कष", "사과", "कि", "ㅅ"])
def test_a_word_or_a_single_letter_is_no_cluster(text):
    assert not is_cluster(text, ENGLISH)


def test_direction_is_that_of_the_first_letter():
    assert right_to_left("3 ספרים") and right_to_left("کتاب")
    assert not right_to_left("3 books") and not right_to_left("")


def test_chinese_characters_hide_among_others_from_the_list_and_then_everyday_ones():
    keys = han.keyboard_for("熊猫", "熊猫老虎")
    assert set("熊猫老虎") < set(keys)
    assert len(keys) == 36
    assert keys == han.keyboard_for("熊猫", "熊猫老虎")
    assert han.keyboard_for("あ", "あい猫") == "あい"
