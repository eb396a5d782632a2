"""Keeping a clue from showing its own answer, as a spelling list's sentence would."""

import re
import unicodedata

from wordsmoke.words.scripts import script

GAP = "____"

_ENGLISH = "s es ed ing ings er ers est ly ful less ment ness"
_OTHER_ENDINGS = {
    "en": "",
    "es": "",
    "de": "e en n ern em",
    "nl": "e en n",
    "fr": "e x",
}
# Hebrew and Arabic vowel points, which a word may have in one place and lack in another.
_POINTS = "[\u0591-\u05bd\u05bf-\u05c7\u064b-\u0652\u0670]"
_LETTER = r"[^\W\d_]"
_ANY_ENDING = f"{_LETTER}{{1,3}}"  # for a language whose endings are not listed
_SHORT = 2  # "a" and "be" must not blank "as" and "bed"


def without_answer(clue: str, word: str, language: str) -> str:
    """`clue` with a gap for `word` in any case. An ending such as -ing stays after the gap."""
    clue, word = (unicodedata.normalize("NFC", text) for text in (clue, word))
    pattern = _pattern(re.sub(_POINTS, "", _plain(word)), language)
    if not pattern:
        return clue
    for found in reversed(list(re.finditer(pattern, _plain(clue)))):
        clue = clue[: found.start()] + GAP + clue[found.end() :]
    return clue


def _plain(text: str) -> str:
    """In lower case and without accents, a character for a character."""
    return "".join(map(_plain_character, text))


def _plain_character(character: str) -> str:
    if script(character) in ("LATIN", "GREEK"):
        character = unicodedata.normalize("NFD", character)[0]
    return {"ς": "σ", "ı": "i", "’": "'"}.get(character) or character.lower()[0]


def _pattern(word: str, language: str) -> str:
    word = re.sub(r"^[\W_]+|[.!?…,;:\s]+$", "", word)
    if not word:
        return ""
    if word == word.upper():
        # A script without capitals may have no spaces, or join particles to its words.
        return f"{_POINTS}*".join(map(_spelled, word)) + f"{_POINTS}*"
    forms = "|".join(
        f"{''.join(map(_spelled, stem))}(?=(?:{'|'.join(endings)})(?!{_LETTER}))"
        for stem, endings in _forms(word, language)
    )
    return f"(?<!{_LETTER})(?:{forms})"


def _spelled(character: str) -> str:
    """Words may be joined by a space, a hyphen or nothing."""
    if character in " -,":
        return r"[\s,-]{0,2}"
    return "(?:ß|ss)" if character == "ß" else re.escape(character)


def _forms(word: str, language: str) -> list[tuple[str, list[str]]]:
    """Each stem of the word, with the endings that it takes."""
    if len(word) <= _SHORT:
        return [(word, ["", "ing"])]
    own = _OTHER_ENDINGS.get(language, _ANY_ENDING) if script(word[0]) == "LATIN" else _ANY_ENDING
    endings = ["", *_ENGLISH.split(), *own.split()]
    forms = [(word, endings), (word + word[-1], ["es", "ed", "ing", "er", "ers", "est"])]
    if word.endswith("e"):
        forms.append((word[:-1], ["ed", "ing", "er", "ers", "est"]))
    if word.endswith("y"):
        forms.append((word[:-1], ["ies", "ied", "ier", "iest", "ily", "iness"]))
    if word.endswith(("f", "fe")):
        forms.append((word[: word.rindex("f")], ["ves"]))
    if word.endswith("s") and len(word) > _SHORT + 2:  # the list has the plural
        forms.append((word[:-1], [""]))
    return forms
