"""Lists as people type them, with one entry a line."""

import itertools
import string
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st
from word_list_helpers import brief, missed, read

from wordsmoke import WordsmokeError
from wordsmoke.words import parse_words

PETS = "cat|dog|hen"
FISH, BONES = "it is fond of fish", "it is fond of bones"


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nhen",
        "cat\r\ndog\rhen\n\n\n",
        "  cat \n\n\tdog\t\n \nhen\u00a0\n",
        "c\u200bat\nd\u00adog\n\ufeffhen\u200d\n",
        "cat\u2028dog\x0chen",
        "\x1b[31mcat\x1b[0m\n\x1b]0;title\x07dog\nｈｅｎ",
        "cat\nCAT\ndog\nhen\nDog",
        "cat,\ndog,\nhen",
        "\"cat\"\n“dog”\n'hen'",
        "1. cat\n2) dog\n(3) hen",
        "1.cat\n2.dog\n3.hen",
        "1.\tcat\n2.\tdog\n3.\then",
        "1 cat\n2 dog\n3 hen",
        "1-cat\n2-dog\n3-hen",
        "1° cat\n2° dog\n3° hen",
        "![A farm](farm.png)\n* cat\n* dog\n* hen\n\n> Practise these every day!",
        "cat\ndog\n\n**Hard ones**\n\nhen",
        "1 - cat\n2 - dog\n3 - hen",
        "1: cat\n2: dog\n3: hen",
        "#1 cat\n#2 dog\n#3 hen",
        "a) cat\nb) dog\nc) hen",
        "A. cat\nB. dog\nC. hen",
        "i. cat\nii. dog\niii. hen",
        "- cat\n* dog\n+ hen",
        "-cat\n-dog\n-hen",
        "•\tcat\n\uf0b7\tdog\no\then",
        "- [ ] cat\n- [x] dog\n☐ hen",
        "- **cat**\n- _dog_\n- [hen](https://example.org/hen)",
        "- [[cat]]\n- [[dog]]\n- hen",
        "1. cat\n2. dog\n3. hen\n\nParent's signature: ________",
        "*cat*\n`dog`\nhen*",
        "1. cat ________\n2. dog ________\n3. hen ________",
        "```\ncat\ndog\nhen\n```",
        "---\ntitle: pets\n---\ncat\ndog\nhen",
        "# Pets\ncat\n// soon\ndog\n-----\nhen",
        "Pets\n====\ncat\ndog\nhen",
        "Name: ________  Date: ________\n\ncat\ndog\nhen",
        "Name ________\tDate ________\nWeek 12\n1. cat\n2. dog\n3. hen",
        "Teacher: Ms Green\nDate: 3 May\ncat\ndog\nhen",
        "Week 1\ncat\ndog\nWeek 2 - birds\nhen",
        "Week 1: furry pets\ncat\ndog\nhen",
        "Semaine 1\ncat\ndog\nList B\nhen",
        "Furry:\ncat\ndog\nWith feathers:\nhen",
        "Our Spelling Words\ncat\ndog\nhen",
        "This week's spellings\n\ncat\ndog\n\nChallenge words\nhen",
        "Word\ncat\ndog\nhen",
        "PALABRAS\ncat\ndog\nhen",
        "Farm life\n\nWord\ncat\ndog\nhen",
        "Pets\n\n1. cat\n2. dog\n3. hen",
        "Year 3 spellings, autumn term\nPlease learn these by Friday.\n1. cat\n2. dog\n3. hen",
        "1. cat\n2. dog\nExtra:\nhen",
        "1. cat\n2. dog\nBonus word: hen",
        "cat\ndog\nBonus: hen",
        "words:\n  - cat\n  - dog\n  - hen",
        "pets = [\n    'cat',\n    'dog',\n    'hen',\n]\n",
        "<b>cat</b>&nbsp;\ndog<br>\nhen",
    ],
)
def test_a_list_plays_without_a_warning_however_it_is_typed(text):
    reading = parse_words(text.encode())
    assert brief(reading) == PETS
    assert (missed(reading), reading.warnings) == ([], ())


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Pets\n\ncat\ndog\nhen", "Pets"),
        (
            "cat\ndog\nhen\nPlease learn all of these by Friday.",
            "Please learn all of these by Friday.",
        ),
        ("1. cat\n2. dog\n3. hen\n\nGood luck, everyone!", "Good luck, everyone!"),
        ("- cat\n- dog\n\nBirds\n- hen", "Birds"),
        ("- Pets\n  - cat\n  - dog\n  - hen", "- Pets"),
        ("Ms Green's Class\nSpelling List 4\ncat\ndog\nhen", "Ms Green's Class"),
        ("Farm life\ncat\ndog\nhen", "Farm life"),
        ("Pets\ncat, dog, hen", "Pets"),
        ("Learn these well, and by Friday.\n\ncat, dog, hen", "Learn these well, and by Friday."),
        ("cat\nHomework diary\ndog\nhen", "Homework diary"),
        ("cat\n1066\ndog\nhen", "1066"),
        ("cat\ndog\nhen\nwww.example.org", "www.example.org"),
        ("cat\ndog\n#N/A\nhen", "#N/A"),
        ("cat\ndog\nhen\ncaf\ufffd", "caf\ufffd"),
        ("cat\ndog\nhen\n" + "z" * 201, "z" * 200 + "…"),
    ],
)
def test_a_line_that_might_be_missed_is_reported(text, left_out):
    reading = parse_words(text)
    assert (brief(reading), missed(reading)) == (PETS, [left_out])


@pytest.mark.parametrize("text", ["Pets cat dog  Birds hen owl", "PETS cat Dog BIRDS hen owl"])
def test_groups_are_told_from_their_names_by_capitals(text):
    reading = parse_words(text.replace(" ", "\n"))
    assert brief(reading).lower() == "cat|dog|hen|owl"
    assert [text.lower() for text in missed(reading)] == ["pets", "birds"]


@pytest.mark.parametrize(
    "entries",
    [
        ["word", "work", "world"],
        ["word", "apple", "name", "date", "week", "list"],
        ["Word", "Work", "World"],
        ["Paris", "Rome", "Oslo"],
        ["7 wonders", "101 Dalmatians", "T. rex", "E. coli", "Apollo 11", "3D printer"],
        ["mother-in-law", "rock 'n' roll", "o’clock", "and/or", "R&D", "etc."],
        ["Look before you leap", "Easy come, easy go", "No pain, no gain", "Time is money"],
        ["Ready, steady, go!", "Let sleeping dogs lie.", "A stitch in time saves nine."],
        ["Star Wars: A New Hope", "Jaws", "Finding Nemo", "Up", "Toy Story 2"],
        ["piece of cake", "break a leg", "under the weather", "once in a blue moon"],
        ["break a leg", "hit the sack", "spill the beans", "piece of cake", "face the music"],
        ["Row, Row, Row Your Boat", "Baa, Baa, Black Sheep", "Humpty Dumpty", "Little Bo Peep"],
        ["Yes, please", "No, thank you", "Excuse me", "Good morning"],
        ["20,000 Leagues Under the Sea", "Treasure Island", "Heidi"],
        ["cat", "a bird in the hand is worth two in the bush", "dog", "hen", "owl"],
        ["Maße", "Masse", "résumé", "resume"],
        ["<b>bold</b>", "[red]alert[/red]", "=SUM(A1)", "cat", "dog"],
        ["می\u200cروم", "नमस्ते", "猫"],
        ["ice cream"],
        ["<b>cat</b>", "<i>dog</i>"],
        ["<table>", "chair"],
        ["Actions speak louder than words", "Time is money", "Practice makes perfect"],
        ["Monday", "because", "friend", "people"],
        ["apple", "banana split with cream", "cherry", "date and walnut cake"],
    ],
)
def test_entries_that_only_look_like_something_else_are_kept(entries):
    assert parse_words("\n".join(entries)).words == entries


@pytest.mark.parametrize(
    "text",
    [
        "cat - it purrs\ndog - it barks, loudly - at night",
        "cat – it purrs\ndog—it barks, loudly - at night",
        "cat: it purrs\ndog: it barks, loudly - at night",
        "cat = it purrs\ndog = it barks, loudly - at night",
        "cat -> it purrs\ndog → it barks, loudly - at night",
        "1. **cat**: it purrs\n2. **dog:** it barks, loudly - at night",
        "1.\tcat - it purrs\n2.\tdog - it barks, loudly - at night",
        "Word - Meaning\ncat - it purrs\ndog - it barks, loudly - at night",
        "Unit 4: Pets\n\ncat - it purrs\ndog - it barks, loudly - at night",
        "Pets at home\n\ncat - it purrs\ndog - it barks, loudly - at night",
    ],
)
def test_a_clue_may_follow_its_word(text):
    assert read(text) == "cat=it purrs|dog=it barks, loudly - at night"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat\ndog\nhen - lays eggs\nowl\nfox", "cat|dog|hen=lays eggs|owl|fox"),
        ("date: a sweet fruit\nName: what you go by", "date=a sweet fruit|Name=what you go by"),
        ("term - part of a year\nclue - a hint", "term=part of a year|clue=a hint"),
        ("word - a hint\ncat - a pet", "word=a hint|cat=a pet"),
        ("piece of cake - easy\nout of sorts - ill", "piece of cake=easy|out of sorts=ill"),
        ("cat\n1.\t", "cat"),
        ("1. pen\n2. Spelling test\n3. Day 1", "pen|Spelling test|Day 1"),
        ("Spelling words\ncat dog hen owl fox", "cat|dog|hen|owl|fox"),
        (
            "ice cream cone\nant, bee, cat, dog, sea lion\nhot dog bun",
            "ice cream cone|ant|bee|cat|dog|sea lion|hot dog bun",
        ),
        ("Alien: Covenant - a film\nUp - a cartoon", "Alien: Covenant=a film|Up=a cartoon"),
        ("What purrs? - cat\nWhat barks? - dog", "cat=What purrs?|dog=What barks?"),
        ("cat - shy, sly, soft\ndog - big, loud, wet", "cat=shy, sly, soft|dog=big, loud, wet"),
        ("cat\nit is fond of fish\n\ndog\nit is fond of bones", f"cat={FISH}|dog={BONES}"),
        (f"1. cat\n   {FISH}\n2. dog\n   {BONES}", f"cat={FISH}|dog={BONES}"),
        ("1. cat\nMy cat purrs.\n2. dog\nMy dog barks.", "cat=My cat purrs.|dog=My dog barks."),
        (f"cat-{FISH}\ndog-{BONES}", f"cat={FISH}|dog={BONES}"),
        (f"CAT {FISH}\nDOG {BONES}", f"CAT={FISH}|DOG={BONES}"),
        (f"Otter. {FISH}\nJackal. {BONES}", f"Otter={FISH}|Jackal={BONES}"),
        (f"cat (n.) - {FISH}\ndog (noun) - {BONES}", f"cat={FISH}|dog={BONES}"),
        (f"Q: {FISH}\nA: cat\nQ: {BONES}\nA: dog", f"cat={FISH}|dog={BONES}"),
        (f"Word: cat\n\nWord: dog\nClue: {BONES}", f"cat|dog={BONES}"),
        (f"cat: {FISH}\nhen:\ndog: {BONES}", f"cat={FISH}|hen|dog={BONES}"),
        ("capital - city\nglad - happy", "capital=city|glad=happy"),
        ("cat - a pet\nterm - definition\nhen - a bird", "cat=a pet|term=definition|hen=a bird"),
        ("1. It purrs (3) - CAT\n4. It barks (3) - DOG", "CAT=It purrs (3)|DOG=It barks (3)"),
        ("twelve - 12\nhalf - 1/2", "twelve=12|half=1/2"),
        ("bonus: something extra\ncat: a pet", "bonus=something extra|cat=a pet"),
        ("cat- purrs\ndog: barks\nhen = clucks", "cat=purrs|dog=barks|hen=clucks"),
        ("bat (animal)\nrun (verb)\nhen", "bat=animal|run=verb|hen"),
        ("cat\nCat - a pet", "cat=a pet"),
        ("cafe\u0301\ncafé\nit’s\nit's\nﬁsh", "café|it’s|fish"),
    ],
)
def test_awkward_lists(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Spelling\nReading\nMaths", "Spelling"),
        ("word,work\nworld,worm\nworse,worth", "word, work"),
        ("cat = Katze\ndog = Hund\n\nVerbs\nrun = laufen", "Verbs"),
    ],
)
def test_a_header_or_heading_that_could_be_an_entry_is_reported(text, left_out):
    assert missed(parse_words(text)) == [left_out]


def test_titles_are_not_silently_cut_at_a_colon():
    assert "--separator none" in parse_words("Alien: The Return\nCars: Race On\nUp").warnings[0]
    assert parse_words("Peru: Lima\nChad: Ndjamena").warnings == ()


def test_a_duplicate_matters_only_if_its_clue_is_lost():
    reading = parse_words("bat - it flies\nBAT - it flies\nbat - for cricket")
    assert [(line.line, line.routine) for line in reading.skipped] == [(2, True), (3, False)]


def test_turkish_has_two_letters_i():
    assert read("ılık\nILIK\nilik\nİLİK", language="tr") == "ılık|ilik"


def test_a_lone_first_word_is_a_header_in_a_spreadsheet_or_when_named():
    assert read("word\ncat\ndog\nhen", "pets.csv") == PETS
    assert read('Farm life\n""\nword\ncat\ndog\nhen', "pets.csv") == PETS
    assert read("animal\ncat\ndog\nhen", column="animal") == PETS


def test_separator_none_stops_all_guessing():
    text = "Pets\n\ncat - dog\nhen (bird)\nowl"
    assert read(text, separator="none") == "Pets|cat - dog|hen (bird)|owl"


def test_a_long_list_keeps_every_word_and_a_clue_is_cut_with_a_warning():
    words = ["".join(three) for three in itertools.product(string.ascii_lowercase, repeat=3)]
    assert parse_words("\n".join(["word", *words])).words == ["word", *words]
    reading = parse_words("cat - " + "purr " * 300)
    assert len(reading.entries[0].clue) == 1000
    assert "cut" in reading.warnings[0]


@given(
    st.sampled_from([",", ";", "\t", " - ", ": ", "|"]),
    st.lists(st.tuples(*[st.text("aAé\u0301 '#*\u200b", max_size=4)] * 2), max_size=6),
)
def test_a_row_reads_the_same_among_clean_rows_as_beside_an_untidy_one(separator, extra):
    rows = [("Word", "Clue"), *((word, "it is a pet") for word in "bcdefghij")]
    rows += [(f"k{ending}", clue) for ending, clue in extra]
    text = "\n".join(map(separator.join, rows))
    untidy = f"{text}\nWord{separator}Clue\nze  bra{separator}it runs"
    with patch("wordsmoke.words.reader.entries._BATCH", 1):
        quick = parse_words(text)
    assert quick.entries == parse_words(untidy).entries[:-1]


@given(st.lists(st.text("abAé'’-İ", max_size=3), max_size=8))
def test_the_quick_way_with_long_lists_agrees_with_the_long_way(extra):
    letters = "cdefghjklmn"
    text = "\n".join([*map("".join, itertools.product(letters, repeat=3)), *extra])
    quick, slow = parse_words(text), parse_words(text + "\n ")
    assert (quick.entries, quick.skipped) == (slow.entries, slow.skipped)


def test_a_line_of_columns_that_are_all_skipped_is_refused():
    with pytest.raises(WordsmokeError, match="no words found"):
        parse_words("1. oak - has acorns     3. an old and gnarled tree     4. it has red berries")
