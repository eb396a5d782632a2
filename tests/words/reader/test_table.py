"""CSV, TSV, Markdown tables, grids and runs of words."""

import pytest
from word_list_helpers import brief, missed, read

from wordsmoke import WordsmokeError
from wordsmoke.words import AmbiguousList, parse_words

CLUED = "cat=it purrs softly|guinea pig=it squeaks, at night"
CAT, PIG = "it purrs softly", '"it squeaks, at night"'


@pytest.mark.parametrize(
    "text",
    [
        f"cat,{CAT}\nguinea pig,{PIG}",
        f"cat, {CAT}\nguinea pig, it squeaks, at night",
        f"word,clue\ncat,{CAT}\nguinea pig,it squeaks, at night",
        f"cat;{CAT}\nguinea pig;it squeaks, at night",
        f"cat\t{CAT}\nguinea pig\tit squeaks, at night",
        f"cat|{CAT}\nguinea pig|it squeaks, at night",
        f"cat~{CAT}\nguinea pig~it squeaks, at night",
        f"cat ## {CAT}\nguinea pig ## it squeaks, at night",
        f"cat\t{CAT};guinea pig\tit squeaks, at night;",
        f"word        clue\ncat         {CAT}\nguinea pig  it squeaks, at night",
        f'"Word","Clue"\n"cat","{CAT}"\n"guinea pig",{PIG}',
        f'Word,Clue\ncat,{CAT}\nguinea pig,"it squeaks,\nat night"',
        f'cat,{CAT}\nguinea pig,"it squeaks,\n\nat night"',
        f"cat,{CAT}\nguinea pig,it squeaks, at night",
        f"Word,cat,guinea pig\nClue,{CAT},{PIG}",
        f"Our pets,,\nClue,{CAT},{PIG}\nWord,cat,guinea pig",
        f"Spellings,Week 3\ncat,{CAT}\nguinea pig,{PIG}",
        f"No.,Word,Clue\n1,cat,{CAT}\n2,guinea pig,{PIG}\n3,,",
        f"Timestamp,Email,Word,What does it do?\n1/2,a@b.org,cat,{CAT}\n1/3,,guinea pig,{PIG}",
        f"sep=;\ncat;{CAT}\nguinea pig;{PIG}",
        f"Hint,Word\n{CAT},cat\n{PIG},guinea pig",
        f"Question,Answer\n{CAT},cat\n{PIG},guinea pig",
        f"Mot;Définition\ncat;{CAT}\nguinea pig;{PIG}",
        f"WORT;BEDEUTUNG\ncat;{CAT}\nguinea pig;{PIG}",
        f"Слово;Подсказка\ncat;{CAT}\nguinea pig;{PIG}",
        f"Animal,Clue\ncat,{CAT}\nguinea pig,{PIG}",
        f"Spelling word,Example sentence\ncat,{CAT}\nguinea pig,{PIG}",
        f"#,Word,Word class,Meaning\n1,cat,noun,{CAT}\n2,guinea pig,noun,{PIG}",
        f"No.\tHint\tWord\n1.\t{CAT}\tcat\n2.\t{PIG}\tguinea pig",
        f"1,cat,{CAT}\n2,guinea pig,{PIG}",
        f"Week 1,cat,noun,{CAT}\nWeek 2,guinea pig,noun,{PIG}",
        f"Pets,,\n,,\n,Word,Clue\n,cat,{CAT}\n,,\n,guinea pig,{PIG}\n,,",
        f"Spelling list,Week 3\nName:,\nWord,Clue\ncat,{CAT}\nguinea pig,{PIG}",
        f"Our pets,\n\ncat,{CAT}\nguinea pig,{PIG}",
        f"Word,Clue\nWeek 1,\ncat,{CAT}\nWord,Clue\nguinea pig,{PIG}",
        f"Word,Clue,Word,Clue\ncat,{CAT},guinea pig,{PIG}",
        f"| Word | Clue |\n|---|:--|\n| **cat** | {CAT} |\n| guinea pig | it squeaks, at night |",
        f"Pet | Sound\n--- | ---\ncat | {CAT}\nguinea pig | it squeaks, at night",
        f"# Pets\nLearn these.\n\n|Word|Clue|\n|-|-|\n|cat|{CAT}|\n\n## More\n\n"
        "|Clue|Word|\n|-|-|\n|it squeaks, at night|guinea pig|",
    ],
)
@pytest.mark.parametrize("name", ["pets.csv", "pets.txt"])
def test_a_table_plays_without_a_warning_however_it_is_saved(text, name):
    reading = parse_words(text, name)
    assert brief(reading) == CLUED
    assert (missed(reading), reading.warnings) == ([], ())


@pytest.mark.parametrize(
    "text",
    [
        "cat, dog, hen, owl, fox, sea lion",
        "cat,dog,hen,owl,fox,sea lion,",
        "cat; dog; hen; owl; fox; sea lion",
        "cat、dog、hen、owl、fox、sea lion",
        "Spelling: cat, dog, hen, owl, fox, and sea lion.",
        "Our spelling words\n\ncat, dog, hen, owl, fox, sea lion",
        "cat, dog, hen, owl,\nfox, sea lion",
        "cat,dog,hen\nowl,,\nfox,sea lion,",
        "cat\tdog\then\nowl\tfox\tsea lion",
        "cat    dog    hen\nowl    fox    sea lion",
        "Week 1: cat, dog, hen\nWeek 2: owl, fox, sea lion",
        "Pets:\ncat, dog, hen\n\nWild:\nowl, fox, sea lion",
        "cat • dog • hen • owl • fox • sea lion",
        "cat - dog - hen - owl - fox - sea lion",
        "['cat', 'dog', 'hen', 'owl', 'fox', 'sea lion']",
        "Easy,Medium,Hard\ncat,dog,hen\nowl,fox,sea lion",
        "Student,Word 1,Word 2\nAmy,cat,dog\nBob,hen,owl\nCy,fox,sea lion",
        "Week 1,cat,dog,hen\nWeek 2,owl,fox,sea lion",
        "Week 1,Week 2\ncat,dog\nhen,owl\nfox,sea lion",
        "Word 1,Word 2\ncat,dog\nhen,owl\nfox,sea lion",
        "1. cat 2. dog 3. hen 4. owl 5. fox 6. sea lion",
        "1. cat     4. dog\n2. hen     5. owl\n3. fox     6. sea lion",
        "1. cat\t4. dog\n2. hen\t5. owl\n3. fox\t6. sea lion",
        "1,cat,4,dog\n2,hen,5,owl\n3,fox,6,sea lion",
        "| cat | dog | hen |\n|---|---|---|\n| owl | fox | sea lion |",
        "word,count\ncat,9\ndog,8\nhen,7\nowl,6\nfox,5\nsea lion,4",
        "cat 9\ndog 8\nhen 7\nowl 6\nfox 5\nsea lion 4",
    ],
)
def test_a_grid_or_a_run_of_words_gives_every_word(text):
    reading = parse_words(text)
    assert brief(reading) == "cat|dog|hen|owl|fox|sea lion"
    assert (missed(reading), reading.warnings) == ([], ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("rose, lily of the valley, iris", "rose|lily of the valley|iris"),
        ("cat, dog", "cat|dog"),
        (
            "ant, bee, cat, dog, bird of prey, eel\nfox, hen, owl, yak, king of beasts, bat",
            "ant|bee|cat|dog|bird of prey|eel|fox|hen|owl|yak|king of beasts|bat",
        ),
        (
            "cat,shy, sly\ndog,a pet\nhen,red, fat, loud",
            "cat=shy, sly|dog=a pet|hen=red, fat, loud",
        ),
        ("English,cat,dog\nSpanish,gato,perro", "cat=gato|dog=perro"),
        ("Vocabulary: Unit 4\ncat: a pet\nhen: a bird", "cat=a pet|hen=a bird"),
        ("cat;50\ndog;60\nhen;50", "cat|dog|hen"),
        ('word,clue\n"ready, go" , "a start, of a race"', "ready, go=a start, of a race"),
        ('spell\t"Abracadabra", for one', 'spell="Abracadabra", for one'),
        ("cat,a pet,easy\nlynx,a hunter,hard", "cat=a pet|lynx=a hunter"),
        (
            "hot dog,fish and chips,pie\nice cream,bread and jam,tea",
            "hot dog|fish and chips|pie|ice cream|bread and jam|tea",
        ),
        ("Country,Capital\nPeru,Lima\nChad,Ndjamena", "Peru=Lima|Chad=Ndjamena"),
        (
            "Gem,Why\nJet,It is very black\nRuby,It is very red\nJade,It is very green",
            "Jet=It is very black|Ruby=It is very red|Jade=It is very green",
        ),
        ("word,score\ncat,5\ndog,5\nTotal,10", "cat|dog"),
        ("cat\ta pet\nIt may also purr.\ndog\ta loud pet", "cat=a pet|dog=a loud pet"),
        ("cat,a pet that purrs", "cat=a pet that purrs"),
        ("word,work,world\nworm,worse,worth", "word|work|world|worm|worse|worth"),
        ("English,Spanish\ncat,gato\ndog,perro", "cat=gato|dog=perro"),
        ("pet,cat\npet,dog\nwild,fox\nwild,owl", "cat=pet|dog=pet|fox=wild|owl=wild"),
        ("Pets,Birds,Bugs\ncat,hen,ant\ndog,owl,bee", "cat|hen|ant|dog|owl|bee"),
        (
            'cat,"a pet that purrs\ndog,"a pet that barks"',
            'cat="a pet that purrs|dog=a pet that barks',
        ),
        ('word,clue\ninch,"1"" long"\ncat,', 'inch=1" long|cat'),
        (
            '"Easy come, easy go"\nTime is money\n"No pain, no gain"',
            "Easy come, easy go|Time is money|No pain, no gain",
        ),
        ("cat\ndog,a pet that barks\nhen\nowl", "cat|dog=a pet that barks|hen|owl"),
        ("|Word|Clue|\n|-|-|\n|pipe|a \\| sign|", "pipe=a | sign"),
        ("| Animal |\n|---|\n| cat |\n| dog |", "cat|dog"),
    ],
)
def test_awkward_tables(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "expected", "option", "overruled"),
    [
        ("cat,gato\ndog,perro", "cat=gato|dog=perro", {"column": "all"}, "cat|gato|dog|perro"),
        (
            "a pet that purrs,cat\na pet that barks,dog",
            "cat=a pet that purrs|dog=a pet that barks",
            {"column": "1"},
            "a pet that purrs=cat|a pet that barks=dog",
        ),
        ("seven,7\nten,10", "seven=7|ten=10", {"column": "1"}, "seven|ten"),
        (
            "cat,dog,hen\nit can purr,it can bark,it can cluck",
            "cat=it can purr|dog=it can bark|hen=it can cluck",
            {"column": "all"},
            "cat|dog|hen|it can purr|it can bark|it can cluck",
        ),
        (
            "cat,a furry pet,fox\nhen,a farm bird,owl",
            "cat=a furry pet|hen=a farm bird",
            {"column": "all"},
            "cat|a furry pet|fox|hen|a farm bird|owl",
        ),
        ("cat dog hen owl", "cat|dog|hen|owl", {"separator": "none"}, "cat dog hen owl"),
        (
            "ant\nbee\ncat, dog, hen\nowl",
            "ant|bee|cat|dog|hen|owl",
            {"separator": "none"},
            "ant|bee|cat, dog, hen|owl",
        ),
    ],
)
def test_a_guess_names_the_option_that_overrules_it(text, expected, option, overruled):
    reading = parse_words(text)
    assert brief(reading) == expected
    ((flag, value),) = option.items()
    assert f"--{flag} {value}" in reading.warnings[0]
    settled = parse_words(text, **option)
    assert (brief(settled), settled.warnings) == (overruled, ())


@pytest.mark.parametrize(
    ("text", "option", "first_words"),
    [
        ("Easy come, easy go\nNo pain, no gain", "separator", ["Easy come, easy go", "Easy come"]),
        ("Pets: cat, dog, hen\nWild: fox, owl, bat", "separator", ["Pets", "cat"]),
        ("big red bus\ncat dog hen\nfox owl bat", "separator", ["big red bus", "big"]),
        ("of to in is it he as on at", "separator", ["of to in is it he as on at", "of"]),
        ("Word,Mot\ncat,chat", "column", ["cat", "chat", "cat"]),
    ],
)
def test_a_truly_ambiguous_file_offers_choices_that_settle_it(text, option, first_words):
    with pytest.raises(AmbiguousList, match=f"^list.txt: .*--{option}") as raised:
        read(text)
    assert raised.value.option == option
    readings = [parse_words(text, **{option: choice}) for choice in raised.value.choices]
    assert [reading.words[0] for reading in readings] == first_words


@pytest.mark.parametrize(
    "text", ["gem,why\njet,it is black\nruby,it is red", "Gem - Meaning\nJet - Black\nRuby - Red"]
)
def test_a_first_row_that_may_be_a_header_brings_a_warning(text):
    (warning,) = parse_words(text).warnings
    assert f'--column "{text[:3]}"' in warning
    assert [word.lower() for word in parse_words(text, column="gem").words] == ["jet", "ruby"]


@pytest.mark.parametrize("text", ["Gem\nJet\nRuby\nJade", "Baby,Parent\nCalf,Cow\nFoal,Mare"])
def test_a_sheet_read_without_a_header_says_so(text):
    assert "was taken as a word" in parse_words(text, "list.csv").notes[0]


def test_the_second_line_of_a_definition_is_never_silently_a_word():
    cards = "cat\tit is a pet\n{}\ndog\tit can bark\nhen\tit lays eggs"
    long = parse_words(cards.format("and it purrs"))
    assert (long.words, missed(long)) == (["cat", "dog", "hen"], ["and it purrs"])
    assert 'line 2, "furry"' in parse_words(cards.format("furry")).warnings[0]
    assert parse_words(cards.format("owl"), "sheet.tsv").warnings == ()


@pytest.mark.parametrize("column", ["Spanish", " spanish", "2", 2, "B"])
def test_a_column_goes_by_name_number_or_letter(column):
    assert read("English,Spanish\ncat,gato", column=column) == "gato=cat"


def test_the_language_chooses_among_columns_named_after_languages():
    assert read("English,Español\ncat,gato", language="es") == "gato=cat"


def test_naming_a_column_finds_a_header_that_was_not_recognised():
    assert read("beast,home\ncat,house\nfox,den", column="home") == "house=cat|den=fox"


@pytest.mark.parametrize("column", ["Colour", "3", "0", "-1", "²"])
def test_a_missing_column_is_refused_with_those_there_are(column):
    with pytest.raises(WordsmokeError, match=r'no column .* 2 columns: "Word", "Clue"'):
        read("Word,Clue\ncat,a pet", column=column)


@pytest.mark.parametrize(
    ("separator", "line"),
    [("tab", "cat\ta-pet"), ("\\t", "cat\ta-pet"), ("-", "cat-a-pet"), (" is ", "cat is a-pet")],
)
def test_a_separator_may_be_given(separator, line):
    assert read(f"{line}\n{line}", separator=separator) == "cat=a-pet"


def test_the_reading_says_which_columns_were_used_and_which_rows_were_not():
    reading = parse_words("No.,Clue,Word\n1,it purrs,cat\n\n2,it barks,\n")
    assert reading.columns == ("No.", "Clue", "Word")
    assert (reading.format, reading.word_column, reading.clue_column) == ("CSV", 3, 2)
    assert reading.notes == ('columns not used: "No."',)
    assert reading.skipped[1] == (4, "2, it barks", "no word in column 3", False)
