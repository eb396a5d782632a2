"""Telling a word from what is written around it: notes, marks, other spellings and a clue."""

import re
from difflib import SequenceMatcher

from wordsmoke.words.reader.separators import PAIRS

# U+F0A7 and U+F0B7 are Word's bullets, as they are pasted.
BULLETS = "•◦▪▫‣⁃·∙●○■□◆◇☐☑☒✓✔➢➤►▶→★☆・\uf0a7\uf0b7"
_NUMBER = r"\(?\d{1,7}(?:\.\)|\)|[.、](?!\d))|\#\d{1,7}[.):]?(?=\s)"
_BULLET = rf"[{BULLETS}]|[-–—*](?![-–—*\d])|[+>](?=\s)|o(?=\t)"
MARKER = re.compile(rf"\s*+(?:(?:{_NUMBER}|{_BULLET})(?![,;])\ *+)(?:\[[ xX]\]\ )?")

_MARKS = f"*_` \t†‡§¶°¹²³⁴⁵⁶⁷⁸⁹⁰{BULLETS}"
_QUOTES = ('""', "“”", "''", "‘’", "«»", "„“")
_PART_OF_SPEECH = "(?:[nvmf]|n[mf]|v[ti]|adj|adv|prep|conj|pron|pl)"
_OBJECT = "sb|sth|smb|smth|qn|qqn|qch|qqch|jd[mn]|jm[dmn]|etw"  # "somebody", "something"
_GENDER = "n?[mf](?:pl)?"
_OR = "or|ou|oder|o|eller|lub|или"
BARE_NOTE = re.compile(rf"OR | (?:(?:{_OR}) \S++$|(?:{_OBJECT})\b|{_GENDER}$)", re.MULTILINE)
_NOTE = re.compile(
    r"(?<=\] )\w{1,4} \[[^\[\]]*+\]"  # the end of `prêter [qch] à [qqn]`
    r"|(?<!\S)(?:\([^()]*+\)|\[[^\[\]]*+\](?!\w)|\{[^{}]*+\}|/[^/ ][^/]*+/(?!\S))"
    r"|(?<=\w)(?:\([a-zà-ÿ-]{1,4}\)|\[[\dぁ-ヿ]++\])"  # ami(e), a footnote, furigana
    r"|（[^（）]*+）|【[^【】]*+】|\([ぁ-ヿ]++\)"
    rf"|(?<![^ /])(?:{_OBJECT})\b(?![-'’])\.?/?|(?<!letter) {_GENDER}$"
    r"|[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff][\ufe0f\u200d]*+"  # emoji
    rf"|,? (?!v\. [A-Z]){_PART_OF_SPEECH}\.(?![^ ,/])"  # but not in `Roe v. Wade`
)
_GRAMMAR = re.compile(r"\w\w?|(?:\w{1,7}\.[, /]*)+|\w+['’]|sich|der|die|das|(?:or |OR |[+-]).*")
_ALTERNATIVE = re.compile(r"(.+?)( ?/ ?|／|, | OR )(?=[\w-])([\w '’.,/-]+)")
_TWO_SPELLINGS = re.compile(rf"((\w)\S+) (?:{_OR}) (\2\S+)")
_ARTICLE = re.compile(r"^(?:der|die|das|el|la|le|il|un|une|una|to) ")
_BRACKETED = re.compile(r"([^(]+) \(([^()]+|.+\(.+)\)")
_DEFINED = re.compile(  # as in a dictionary: `brisk (adj.) quick`, `run v. correr`
    rf"(\S++(?: \S++){{0,2}}?) (?:\((?:{_PART_OF_SPEECH}\.?|noun|verb|adjective|adverb)\)"
    rf"|(?!v\. [A-Z]){_PART_OF_SPEECH}\.) (?!{_PART_OF_SPEECH}\.)(\w.+)"
)
_ORDINARY_WORD = re.compile(r"\b(?:^an?|[a-zà-ÿ]{4,})\b|[^\0-\u036f\W]")


def without_notes(cell: str) -> str:
    """A word less its number, emphasis, quotes, brackets, footnote mark and blank to fill."""
    marker = MARKER.match(cell)
    word = cell[marker.end() :] if marker else cell
    word = " ".join((_NOTE.sub("", word).strip(_MARKS) or word).split()).rstrip(",;: ")
    if word[:1] + word[-1:] in _QUOTES and word[0] not in word[1:-1]:
        word = word[1:-1].strip()
    if word.endswith(".") and word[:-1].isalpha() and word.islower() and len(word) > 4:
        word = word[:-1]  # it ended a sentence; shorter ones may be abbreviations
    return word or cell


def first_form(word: str) -> str:
    """`rosso` for `rosso/rossa`, `rosso/a` or `rosso, -a`; but `and/or` is one expression."""
    if two := _TWO_SPELLINGS.fullmatch(word):  # `grey or gray`, but not `trick or treat`
        return two[1] if SequenceMatcher(None, two[1], two[3]).ratio() > 0.55 else word
    if not (found := _ALTERNATIVE.fullmatch(word)):
        return word
    first, mark, rest = found.groups()
    one, other = (_ARTICLE.sub("", form) for form in (first, rest))
    stem = one.replace(" ", "")[: max(2, min(4, (len(one) + 1) // 2))]
    alike = other.startswith(stem) and " " not in re.split("[,/]", other)[0]
    ending = rest.startswith("-") or (mark == "/" and len(rest) < 4 < len(first) + 1)
    return first if mark not in ("/", ", ") or ending or (alike and other.count(",") < 1) else word


def word_and_clue(text: str) -> tuple[str, str] | None:
    """The halves of `glacier - a river of ice` or `bat (animal)`, but not of a film's title."""
    if " " not in text or len(text) > 5000:
        return None
    for separator in PAIRS:
        word, *rest = separator.split(text)
        if rest and word and _ORDINARY_WORD.search(rest[0]):
            return word, rest[0]
    if found := _DEFINED.fullmatch(text):
        return found[1], found[2]
    found = _BRACKETED.fullmatch(text)
    return (found[1], found[2]) if found and not _GRAMMAR.fullmatch(found[2]) else None
