"""No entry is dropped, split, swapped with its clue or invented on an unsure guess in silence."""

import sys

import pytest
from word_list_helpers import brief, docx, pdf, read, xlsx, zipped

from wordsmoke import WordsmokeError
from wordsmoke.words import parse_words, read_words
from wordsmoke.words.reader import entries

FARM = "barn=a building for hay|calf=a young cow|hen=it clucks"
LONG = "a large building on a farm in which they keep"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Kanji,Hiragana,English\n猫,ねこ,cat\n犬,いぬ,dog", "猫=cat|犬=dog"),
        ("Hanzi\tPinyin\n猫\tmāo\n狗\tgǒu", "猫=māo|狗=gǒu"),
        ("Svenska;Engelska\nkatt;cat\nhund;dog", "katt=cat|hund=dog"),
        ("Unnamed: 0,word,clue\n0,cat,a pet\n1,hen,a bird", "cat=a pet|hen=a bird"),
        ("Column1,Column2\ncat,a furry pet\nhen,a farm bird", "cat=a furry pet|hen=a farm bird"),
        ("wort;xyz;lektion\ncanis;Hund;3\nsilva;Wald;3", "canis=Hund|silva=Wald"),
        (
            "1. cat   5. hen\n2. dog   6. pig\n3. cow   7. ram\n4. fox   8. ewe",
            "cat|hen|dog|pig|cow|ram|fox|ewe",
        ),
        ('{"title": "Term 1", "Week 1": ["rain"], "Week 2": ["play"]}', "rain|play"),
        ("barn n. a building for hay\ncalf (n.) a young cow\nhen (noun) it clucks", FARM),
        ("Roe v. Wade\n\nMapp v. Ohio\n\nhabeas corpus", None),
        ("cat,gato\ndog,perro\nhouse,casa", "cat=gato|dog=perro|house=casa"),
        ("source,target\ncane,dog\ngatto,cat", "cane=dog|gatto=cat"),
        ("DE,ES,EN\nDorf,pueblo,village\nHund,perro,dog", "Dorf=pueblo|Hund=perro"),
        (",0,1\n0,Apfel,apple\n1,Birne,pear\n2,Kuh,cow", "Apfel=apple|Birne=pear|Kuh=cow"),
        ("1,Hund,dog,3,Maus,mouse\n2,Kuh,cow,4,Ei,egg", "Hund=dog|Maus=mouse|Kuh=cow|Ei=egg"),
        ("apple 苹果\nice cream 冰淇淋\npear 梨", "apple=苹果|ice cream=冰淇淋|pear=梨"),
        ("aider qn\ngive sth. up\narbre m\n飲む【のむ】", "aider|give up|arbre|飲む"),
        ("trick or treat\n\nnow or never\n\nthe letter m", None),
        ("**barn** a building for hay\n**calf** a young cow\n**hen** it clucks", FARM),
        ("1. hét\nalma\nkörte\n2. hét\nkutya\nló", "alma|körte|kutya|ló"),
        ("第1課\nねこ\nいぬ\n第2課\nやま\nかわ", "ねこ|いぬ|やま|かわ"),
        ("[Pets]\ncat\n== Birds ==\nhen\nChapitre II\nchat", "cat|hen|chat"),
        ("Week 1 - May 4, 2023\ncat\ndog\nUnit 1, Lesson 2\nhen", "cat|dog|hen"),
        ("кот,cat\nпёс,dog\nбык,bull", "кот=cat|пёс=dog|бык=bull"),
        (
            "mit (Präp.) - with\nHund, der - dog\nami(e) - friend",
            "mit=with|Hund, der=dog|ami=friend",
        ),
        ("prêter [qch] à [qqn] - to lend\nrun v. - courir", "prêter=to lend|run=courir"),
        ("walnut†\nalmond ‡\npecan¹\nfig [2]\nkiwi ⭐", "walnut|almond|pecan|fig|kiwi"),
        ("envoler (s')\nmoquer (se)\nmit (Präp.)\ncat /kæt/", "envoler|moquer|mit|cat"),
        ("1. barn\n  a building for hay\n2. calf\n  a young cow\n3. hen\n  it clucks", FARM),
        ("barn\n  a building for hay\ncalf\n  a young cow\nhen\n  it clucks", FARM),
        ("- barn\n  - a building for hay\n- calf\n  - a young cow\n- hen\n  - it clucks", FARM),
        ("barn\n: a building for hay\n\ncalf\n: a young cow\n\nhen\n: it clucks", FARM),
        ("barn - a building\n    for hay\ncalf - a young cow\nhen - it clucks", FARM),
        ("1. barn - a building for hay   3. hen - it clucks\n2. calf - a young cow", FARM),
        ("1. barn - a building for hay 3. hen - it clucks\n2. calf - a young cow", FARM),
        ("barn - a building for hay    hen - it clucks\ncalf - a young cow", FARM),
        ("barn: a building for hay    hen: it clucks\ncalf: a young cow", FARM),
        ("barn\t\ta building for hay\ncalf\t\t\ta young cow\nhen\t\t\tit clucks", FARM),
        ("Week,Word\n#DIV/0!,cat\n2,a dog with a stray\0 NUL", "cat|a dog with a stray NUL"),
        ("<dl><dt>cat<dd>a pet<dt>hen<dd>a bird</dl>", "cat=a pet|hen=a bird"),
        ("# Week 1\n\nAdding an ending, and\nsome topic words\n\n- cat\n- dog", "cat|dog"),
        ("A rolling stone gathers no moss\n\nBreak a leg\n\nNo way\n\nSo what", None),
        ("Week 1: the long a\n\nrain\npaint\n\nWeek 2: the long o\n\nboat", "rain|paint|boat"),
        (
            "#html:false\n{{c1::Lima is in {{c2::Peru}}}}.\t",
            "Peru=Lima is in ___.|Lima is in Peru=___.",
        ),
        (
            "A [...] purrs.\tA cat purrs.\nAn [bird] hoots.\tAn owl hoots.",
            "cat=A ___ purrs.|owl=An ___ hoots.",
        ),
        (
            "#html:true\nI saw a <b>[...]</b>\tI saw a <b>fox</b><br>Extra",
            "fox=I saw a ___",
        ),
    ],
)
def test_what_is_sure_is_read_without_a_warning(text, expected):
    reading = parse_words(text)
    assert (brief(reading), reading.warnings) == (expected or text.replace("\n\n", "|"), ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("bat - animal\nbat - club", "bat"),
        ("bat - animal\nbat - club\nbark - tree\nbark - dog", "bat bark"),
        ("bat,animal\nbat,club\nbat,blink\npond,lake", "bat pond"),
        ("bat,noun,it flies at night\nbat,verb,to hit a ball", "bat"),
        ("猫;māo;gato\n狗;gǒu;perro\n鱼;yú;pez", "猫 狗 鱼"),
        ("rosso/rossa\nverde\namico/a\nblu / azzurro", "rosso verde amico blu"),
        ("doughnut OR donut\ncake\nOR gateau\npie", "doughnut cake pie"),
        ("Hund, -e\tdog\nKatze, -n\tcat", "Hund Katze"),
        (f"barn - {LONG}\nhay and straw\ncalf - a young cow", "barn calf"),
        (f"barn: {LONG}\n{LONG}\n{LONG}\ncalf: {LONG}\n{LONG}", "barn calf"),
        (f"1. barn - {LONG}\nhay\n2. calf - a young cow", "barn calf"),
        ("barn\nfor hay\n\ncalf\nyoung cow\n\nhen\nclucks", "barn calf hen"),
        ("barn\nfor hay\ncalf\na young cow\nhen\nit clucks", "barn calf hen"),
        ("Word,Clue\nPets,\ncat,it purrs\ndog,it barks\nBirds,\nhen,it clucks", "cat dog hen"),
        ("Week 1\nEach has a silent letter\nknee\ngnat\nlamb\nwrap", "knee gnat lamb wrap"),
        ("Week 1: ai, ay and eigh\nrain\nday\nweigh", "rain day weigh"),
        ("- barn\n\n> for hay\n\n- calf\n\n> a cow\n> a leg", "barn calf"),
        ("avocat\tlawyer\navocat\tavocado\nvoler\tfly\nvoler\tsteal", "avocat voler"),
        ("bat,animal\nbat,club\nbark,tree\nbark,dog\nfan,air\nfan,lover", "bat bark fan"),
        ("Singular - Plural\nchild - children\nfoot - feet", "child foot"),
        ("Singular,Plural\nchild,children\nfoot,feet", "child foot"),
        ("thing,idea\nperro,dog\ngato,cat\nvaca,cow", "thing perro gato vaca"),
        ("단어장\t영어뜻\n물\twater\n책\tbook\n집\thouse", "물 책 집"),
        ("Español\nperro\ngato\ncasa", "perro gato casa"),
        ("grey or gray\nclé ou clef\nred", "grey clé red"),
        ("perro\ndog\ngato\ncat\nvaca\ncow", "perro gato vaca"),
        ("кот\nchat\nпёс\nchien\nдом\nmaison", "кот пёс дом"),
        ("Hund dog\nKatze cat\nHaus house\nBaum tree", "Hund Katze Haus Baum"),
        ("## nube\nAgua en el cielo.\n## lluvia\nCae del cielo.", "nube lluvia"),
        ("Animals\nCat\nDog\n\nFruit\nPear\nPlum", "Cat Dog Pear Plum"),
        ("Haus\n\nDach\nTür\n\nObst\n\nApfel\nBirne", "Dach Tür Apfel Birne"),
        ("A\nant\nape\nB\nbat\nbee\nbug\nC\ncat", "ant ape bat bee bug cat"),
        ("cat\ndog\nhen\n\nHarder ones\nlynx", "cat dog hen lynx"),
        ("cat\ndog\nhen +acc", "cat dog hen +acc"),
    ],
)
def test_what_is_unsure_brings_a_warning(text, words):
    reading = parse_words(text)
    assert (" ".join(reading.words), bool(reading.warnings)) == (words, True)


def test_a_column_of_clues_may_be_named_or_declined():
    text = "犬,inu,dog\n山,yama,hill"
    assert read(text, column=2, clue_column="C") == "inu=dog|yama=hill"
    assert read(text, clue_column=1) == "inu=犬|yama=山"
    assert read("Word,Clue\ncat,a pet", clue_column="none") == "cat"
    assert (
        read("|a|b|\n|-|-|\n|cat|gato|\n|dog|perro|\n\n- owl", column=2) == "gato=cat|perro=dog|owl"
    )


def test_a_skipped_line_can_be_put_back():
    reading = parse_words("Pets\n\ncat\ndog\nhen", keep=[(0, 1)])
    assert (brief(reading), reading.warnings) == ("Pets|cat|dog|hen", ())
    assert read("Word,Clue\ncat,a pet\n,owl", keep=[(0, 3)]) == "cat=a pet|owl"


def test_word_keeps_only_the_text_that_is_seen():
    heading = '<style styleId="Titre1"><name val="heading 1"/><basedOn val="Normal"/></style>'
    data = docx(
        '<p><pPr><pStyle val="Titre1"/></pPr><r><t>jouets</t></r></p>',
        "<p><drawing><pctWidth>0</pctWidth></drawing><r><t>top</t></r></p>",
        "<p><r><t>yo</t><noBreakHyphen/><t>yo</t></r></p>",
        "<p><ruby><rt><r><t>ねこ</t></r></rt><rubyBase><r><t>猫</t></r></rubyBase></ruby></p>",
        styles=heading,
        part="document2",
    )
    assert (read(data), parse_words(data).warnings) == ("top|yo-yo|猫", ())


def test_a_bold_line_among_plain_ones_heads_a_group():
    bold = "<p><r><rPr><b/></rPr><t>{}</t></r></p>".format
    reading = parse_words(docx(bold("Asia"), "Laos", "Oman", bold("Africa"), "Chad", "Mali"))
    assert (brief(reading), reading.groups[1].name) == ("Laos|Oman|Chad|Mali", "Africa")
    assert read(docx(bold("Laos"), bold("Oman"))) == "Laos|Oman"


def test_a_bold_word_may_have_its_clue_after_it():
    line = "<p><r><rPr><b/></rPr><t>{}</t></r><r><t> {}</t></r></p>".format
    assert read(docx(*(line(*entry.split("=")) for entry in FARM.split("|")))) == FARM


def test_a_bold_line_in_a_pdf_heads_a_group():
    reading = parse_words(pdf(["*Asia", "Laos", "Oman", "*Africa", "Chad", "Mali"]), isolate=False)
    assert (brief(reading), reading.groups[1].name) == ("Laos|Oman|Chad|Mali", "Africa")


@pytest.mark.parametrize(
    ("entry", "late", "warned"),
    [
        ("{word}", "\nHarder ones\n", True),
        ("{word},it is made up", "Harder ones,\n", True),
        ("{number}. {word}\n   it is made up", "", False),
    ],
)
def test_a_list_is_read_alike_past_its_sample(monkeypatch, entry, late, warned):
    monkeypatch.setattr(sys.modules["wordsmoke.words.reader.guess"], "SAMPLE", 10)
    words = [f"{letter}ox" for letter in "abcdefghijklmnop"]
    lines = [entry.format(number=n, word=word) + "\n" for n, word in enumerate(words, 1)]
    reading = parse_words("".join([*lines[:13], late, *lines[13:]]), "list.csv")
    assert (reading.words, bool(reading.warnings)) == (words, warned)


def test_hunspell_flags_that_cannot_be_looked_up_bring_a_warning():
    assert "no .aff file" in parse_words("2\nharbour/S\nrecieve/!", "en.dic").doubts
    assert parse_words("2\nharbour\nisland", "en.dic").warnings == ()


def test_a_pictures_description_is_no_word():
    content = "<text><p><frame><title>Ice</title><desc>Blue</desc></frame>glacier</p></text>"
    assert read(zipped({"mimetype": "opendocument.text", "content.xml": content})) == "glacier"


@pytest.mark.parametrize(
    ("affixes", "flags"),
    [
        ("FORBIDDENWORD !\nNEEDAFFIX X", ("S", "S!", "X")),
        ("FLAG long\nFORBIDDENWORD ab\nONLYINCOMPOUND cd", ("xabx", "xxab", "cd")),
        ("FLAG num\nFORBIDDENWORD 1\nNEEDAFFIX 2", ("12", "7,1", "2")),
        ("AF 3\nAF S\nAF S!\nAF X\nFORBIDDENWORD !\nNEEDAFFIX X", ("1", "2", "3")),
    ],
)
def test_hunspell_deals_no_misspelling_or_incomplete_stem(tmp_path, affixes, flags):
    (tmp_path / "en.aff").write_text(affixes)
    (tmp_path / "en.dic").write_text("3\nharbour/{}\nrecieve/{}\nbeauti/{}\n".format(*flags))
    assert read_words(tmp_path / "en.dic").words == ["harbour"]


@pytest.mark.parametrize("isolate", [True, False])
def test_a_pdf_is_read_without_its_running_head_and_page_numbers(isolate):
    pages = ["Oak School", "barn - for hay", "Page 1"], ["Oak School", "hen - it clucks", "Page 2"]
    reading = parse_words(pdf(*pages), isolate=isolate)
    assert (brief(reading), reading.warnings) == ("barn=for hay|hen=it clucks", ())


def test_a_scan_is_refused_and_a_scanned_page_is_reported():
    with pytest.raises(WordsmokeError, match="no text in it, such as a scan"):
        read(pdf([]), isolate=False)
    assert "1 page" in parse_words(pdf(["cat", "dog"], []), isolate=False).doubts


def test_without_isolation_no_process_is_started(monkeypatch):
    monkeypatch.delattr("subprocess.run")
    assert read(xlsx({"A": [["cat"], ["dog"]]}), isolate=False) == "cat|dog"
    with pytest.raises(WordsmokeError, match="a damaged PDF"):
        read(b"%PDF-1.7\n", isolate=False)


def test_running_out_of_memory_gives_one_line(monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr(entries, "_clue_endings", exhausted)
    with pytest.raises(WordsmokeError, match=r"^list.txt: there is not enough memory[^\n]*$"):
        read("cat")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "who,¿quién?\nhow,¿cómo?\nwhen,¿cuándo?\nwhat,¿qué?",
            "who=¿quién?|how=¿cómo?|when=¿cuándo?|what=¿qué?",
        ),
        ("en;de\ndog;Hund\ncat;Katze", "dog=Hund|cat=Katze"),
        (
            "barn\na large old building\nfor hay\n\ncalf\na very young cow",
            "barn=a large old building for hay|calf=a very young cow",
        ),
        ("it,is,he\nto,we,go", "it|is|he|to|we|go"),
        ("die Katze, -n - cat\ndas Jahr, -e - year", "die Katze=cat|das Jahr=year"),
        (
            "1. It clucks (3) HEN\n4. A young cow (4) CALF\n5. It grunts (3) PIG",
            "HEN=It clucks (3)|CALF=A young cow (4)|PIG=It grunts (3)",
        ),
        (
            "Year 4 Spellings\nAutumn Term\nTest on Friday!\n\nknee\nknot\nwrap\nwrist",
            "knee|knot|wrap|wrist",
        ),
        (
            "shy - timid\nExample: A shy cat.\nsly - cunning\nExample: A sly fox.",
            "shy=timid|sly=cunning",
        ),
    ],
)
def test_headers_titles_examples_and_endings_stay_out_of_the_words(text, expected):
    assert brief(parse_words(text)) == expected


def test_a_closing_instruction_is_no_secret_even_without_its_full_stop():
    reading = parse_words("otter\nheron\nbadger\nnewt\nRemember to practise every day")
    assert (reading.words[-1], bool(reading.warnings)) == ("newt", True)
