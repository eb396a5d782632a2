"""The words with which people label a list: column names, titles and headings."""

import re
import unicodedata
from enum import Enum, auto


class Label(Enum):
    """What a column's name says that it holds."""

    WORD = auto()
    ANSWER = auto()  # the word, if no column is called that
    CLUE = auto()
    EXAMPLE = auto()  # the clue, if no column is called that
    LANGUAGE = auto()
    OTHER = auto()


def _bare(text: str) -> str:
    """In small letters, without accents, digits or punctuation."""
    parts = unicodedata.normalize("NFD", text.casefold())
    kept = (c if c.isalpha() else " " for c in parts if not unicodedata.combining(c))
    return " ".join("".join(kept).split())


def _set(words: str) -> frozenset[str]:
    return frozenset(_bare(words).split())


_NAMES = {
    # In order of precedence, so that "word type" and "word meaning" do not name the words.
    Label.OTHER: _set("""
        no nr n num number numero nummer id index rank count frequency freq length letters level
        difficulty week unit lesson chapter grade year category categoria catégorie kategorie
        topic theme tema thema type class pos speech wortart gender article artikel plural tags tag
        date score points total syllables pronunciation ipa audio image picture language notes
        note remarks comments status semana semaine woche nivel niveau check easy medium hard
        student timestamp email
    """),
    Label.EXAMPLE: _set("""
        example examples sentence sentences ejemplo oración exemple beispiel beispielsatz satz
        esempio exemplo voorbeeld synonym synonyms comment
    """),
    Label.CLUE: _set("""
        clue clues hint hints definition definitions def meaning meanings description explanation
        translation question questions prompt back gloss fact pista pistas definición significado
        descripción traducción pregunta indice indices définition sens signification traduction
        hinweis hinweise tipp bedeutung erklärung beschreibung übersetzung frage rückseite verso
        indizio suggerimento definizione significato traduzione dica definição tradução aanwijzing
        betekenis omschrijving vertaling podpowiedź wskazówka definicja znaczenie nápověda význam
        ledtråd vihje ipucu anlam подсказка определение значение перевод підказка ορισμός
    """),
    Label.WORD: _set("""
        word words wordlist term terms vocabulary vocab spelling spellings headword keyword keywords
        palabra palabras término vocabulario mot mots terme vocabulaire wort wörter woerter begriff
        begriffe vokabel vokabeln lernwörter parola parole termine palavra palavras termo paraula
        woord woorden słowo słowa wyraz hasło slovo slova szó ord sana orð kelime sözcük слово слова
        дума λέξη λέξεις מילה كلمة 单词 単語 단어
    """),
    Label.ANSWER: _set("""
        answer answers solution secret entry phrase phrases idiom expression saying lemma front
        text item name respuesta solución frase réponse recto antwort lösung vorderseite risposta
        resposta antwoord ответ animal country capital city element
    """),
}
_LANGUAGES = {
    name: code
    for code, names in {
        "en": "english inglés anglais englisch inglese engels",
        "es": "spanish español espagnol spanisch castellano",
        "fr": "french français francés französisch frans",
        "de": "german deutsch alemán allemand duits",
        "it": "italian italiano italien italienisch",
        "pt": "portuguese português",
        "nl": "dutch nederlands",
        "pl": "polish polski",
        "ru": "russian русский",
        "la": "latin latein",
    }.items()
    for name in _set(names)
}
_TITLE_WORDS = _set("""
    words spelling spellings vocabulary vocab wordlist glossary homework worksheet hangman
    palabras vocabulario ortografía mots vocabulaire dictée wörter wortliste wortschatz vokabeln
    lernwörter parole palavras woorden woordenlijst słówka слова
""")
_TITLE_PHRASE = re.compile(r"\b(?:word (?:list|bank|wall)|(?:my|our|weekly) list|this week)\b")
_SECTION_NAMES = """
    week wk unit lesson list set chapter level term year grade day part group section module
    page stage phase round semana unidad lección lista tema semaine unité leçon liste chapitre
    woche lektion kapitel klasse settimana lezione unidade tydzień неделя урок
"""
_SECTION_STARTS = {name[:2] for name in _SECTION_NAMES.split()}  # far quicker than the pattern
_SECTION = re.compile(
    f"(?:{'|'.join(_SECTION_NAMES.split())})"
    r"(?:\.? ?#?\d{1,3}[a-z]?\b|(?-i: [A-H]\b(?! \w))| (?:of|beginning|commencing) \w* ?\d"
    r"|(?<=week|unit) (?:one|two|three|four|five|six|seven|eight|nine|ten)\b)",
    re.IGNORECASE,
)


def label_of(cell: str) -> Label | None:
    """What a column holds, if `cell` reads like a column's name."""
    if cell in ("#", "№"):
        return Label.OTHER
    words = _bare(cell).split() if len(cell) <= 40 else []
    if not 0 < len(words) <= 3 or words[0] in ("a", "an", "the", "to"):
        return None
    for label, names in _NAMES.items():
        if names.intersection(words):
            return label
    return Label.LANGUAGE if len(words) == 1 and words[0] in _LANGUAGES else None


def language_of(cell: str) -> str | None:
    """The code of the language that a column is named after."""
    return _LANGUAGES.get(_bare(cell[:40]))


def is_section(text: str) -> bool:
    """Whether `text` starts like `Week 3` or `List B`."""
    return text[:2].lower() in _SECTION_STARTS and _SECTION.match(text) is not None


def is_title(text: str) -> bool:
    """Whether `text` speaks of the list itself, like `Our spelling words`."""
    if " " not in text or text[0].islower():
        return False
    bare = _bare(text[:200])
    return bool(_TITLE_WORDS.intersection(bare.split()) or _TITLE_PHRASE.search(bare))
