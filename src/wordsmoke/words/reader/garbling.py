"""Noticing text that a wrong code page has made nonsense of."""

import re

from wordsmoke.words.scripts import script

_WORD = re.compile(r"[^\x00-@\[-`{-\x7f\xa0]+")
_LOST_OR_TWICE_ENCODED = re.compile("[a-zA-Z]{0,20}(?:\ufffd|[ÃÐÑ][¡-¿]|â€)[a-zA-Z]*")
_PUNCTUATION = "‘’“”„«»–—…¡¿•†‡·°§£€©®™×÷´"
_WESTERN = ("áéíóúüñ", "àâæçéèêëîïôœùûüÿ", "äöüßé", "àèéìòù", "áâãàçéêíóôõú", "åäöé", "æøåé")
_SAMPLE = 100_000  # characters


def garbled_word(text: str, guessed: str | None) -> str | None:
    """A word that is not made of one language's letters. `guessed` is the encoding, if it was."""
    if text.isascii():
        return None
    suspect = any(sign in text for sign in "\ufffdÃÐÑ€")  # far quicker than the pattern
    if suspect and (found := _LOST_OR_TWICE_ENCODED.search(text)):
        return found[0]
    if guessed in ("utf-16-le", "utf-16-be") and "\n" not in text and max(text) > "\u3000":
        return text  # bytes with a NUL among them, taken in pairs
    if guessed is None or guessed.startswith("utf"):
        return None
    start = max(0, len(re.split("[^\0-\x7f]", text, maxsplit=1)[0]) - 30)
    spans = _WORD.findall(text, start, start + _SAMPLE)
    words = [part for span in spans for part in re.split("[’–—…´]", span.strip(_PUNCTUATION))]
    words = [word for word in words if not word.isascii()]
    for word in words:
        mixed = len({script(letter) == "LATIN" for letter in word}) > 1 and guessed[:5] == "cp125"
        if mixed or not word.isalpha() or word[1:] not in (word[1:].lower(), word[1:].upper()):
            return word
    # Czech comes out as Western letters too, but not one language's; and KOI8 as capitals.
    letters = {letter for word in words for letter in word.lower() if not letter.isascii()}
    foreign = guessed == "cp1252" and not any(letters <= set(language) for language in _WESTERN)
    shouted = guessed != "cp1252" and all(word[1:].isupper() for word in words)
    return words[0] if words and (foreign or shouted) else None
