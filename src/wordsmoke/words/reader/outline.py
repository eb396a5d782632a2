"""Telling a page's items from all that surrounds them: headings, numbers, bullets and prose."""

import re
from collections.abc import Iterator
from itertools import pairwise
from operator import is_

from wordsmoke.words.reader.collector import Collector
from wordsmoke.words.reader.header import DEPTH, Row, filled
from wordsmoke.words.reader.labels import is_section, is_title, label_of

Line = tuple[int, str]  # its number in the file, and its text
MARKED = "numbered or bulleted list"
SAMPLE = 1000  # lines enough to judge a layout by

# U+F0A7 and U+F0B7 are Word's bullets, as they are pasted.
_BULLETS = "•◦▪▫‣⁃·∙●○■□◆◇☐☑☒✓✔➢➤►▶→★☆・\uf0a7\uf0b7"
_NUMBER = r"\(?\d{1,7}(?:\.\)|\)|[.、](?!\d))|\#\d{1,7}[.):]?(?=\s)"
_BULLET = rf"[{_BULLETS}]|[-–—*](?![-–—*\d])|[+>](?=\s)|o(?=\t)"
_MARKER = rf"\s*+(?:(?:{_NUMBER}|{_BULLET})(?![,;])\ *+)(?:\[[ xX]\]\ )?"
MARKER = re.compile(_MARKER)
# These begin "7 wonders" and "T. rex" too, so they are markers only in a list that counts.
_COUNTER = re.compile(
    r"\s*+\(?(\d{1,7}(?=[ :°º-])|(?:[a-zA-Z]|[ivxIVX]{2,5})(?=[.)]\s))[ .):°º–-]++"
)
_SUCCESSORS = {("a", "b"), ("i", "ii")}

_RULE = re.compile(r"[-=_*~+|:— ]{3,}|(?:```|~~~)\w*")
_COMMENT = re.compile(r"#(?![,;\t|]|\d+[.):]?\s|N/A)|//|<!--")
_FIELD = re.compile(
    r"(?i:(?:(?:student|pupil|parent|test|due)(?:['’]s)? )?(?:name|date|class|teacher|score|period"
    r"|subject|signature|signed|grade|due|title|nombre|fecha|clase|curso|nom|prénom|classe"
    r"|datum|klasse|nome|naam))"
    r" ?(?::|(?=___))"
)
_LOWER_CASE_WORD = re.compile(r"(?<![\w'’])[a-zà-ÿ]{2}")
_DELIMITER = re.compile(r"[,;\t|]")
_CLUE_START = re.compile(r" [-–—=] |: |\t")
_SENTENCE = re.compile(r"(?![a-z])(?:(?:[\w'’-]++),? ){4,}+[\w'’-]++[.!]")
_EXTRA = re.compile(r"(?:Bonus|Challenge|Extra)(?: [Ww]ords?)?")
_TITLE = re.compile(r"(?:[\w'’]+ )*(?:spelling|vocab\w*|sight|word) (?:words|list)[ #\d]*", re.I)
_COLON_AND_CLUE = re.compile(
    rf'(?:[a-z]|(?!{_FIELD.pattern}|{_EXTRA.pattern})\w++:).*+(?<![:*",;\s])'
)
_ROW_OPENER = re.compile(r"\s*+\|")


def sample(lines: list[Line]) -> list[str]:
    """The text of lines from all through the file."""
    # An odd step cannot fall into time with lines that alternate.
    return [text.strip() for _, text in lines[:: len(lines) // SAMPLE | 1]]


def items(lines: list[Line], into: Collector) -> list[Line]:
    """The lines that may hold words, without their numbers and bullets."""
    lines = _below_title(list(_without_furniture(lines, into)), into)
    texts = sample(lines)
    marker = _marker(texts, [text for _, text in lines[:20]])
    marked = sum(bool(marker.match(text) or _ROW_OPENER.match(text)) for text in texts)
    if marked < 2 or marked < len(texts) / 3:
        lines = lines if into.separator == "none" else _without_remarks(lines, into)
        return [line if line[1][:2].isalpha() else _unmarked(line, marker) for line in lines]
    into.format = MARKED
    return list(_marked_items(lines, marker, into))


def _below_title(lines: list[Line], into: Collector) -> list[Line]:
    """The lines after an unmistakable title, which may have a school's or class's name above."""
    for place, (number, text) in enumerate(lines[: min(2, len(lines) - 1)]):
        if _TITLE.fullmatch(text[:200]) and not (place and lines[0][1].islower()):
            for above in lines[:place]:
                into.skip(*above, "above the title")
            into.skip(number, text, "title", routine=True)
            return lines[place + 1 :]
    return lines


def _without_furniture(lines: list[Line], into: Collector) -> Iterator[Line]:
    headings = _underlined(lines).union(range(_front_matter_end(lines) + 1))
    for line in lines:
        number, text = line
        if number in headings:
            into.skip(number, text, "heading", routine=True)
        elif (
            text[0].isalnum()
            and "_" not in text
            and (":" not in text or _COLON_AND_CLUE.fullmatch(text))
            and not is_section(text)
        ):
            yield line  # as nearly all do, without a closer look
        elif reason := _furniture(text.strip()):
            into.skip(number, text, reason, routine=True)
        elif label := _label(text):
            into.skip(number, label, "heading", routine=True)
            yield number, text[len(label) :].lstrip()
        else:
            yield line


def _underlined(lines: list[Line]) -> set[int]:
    return {
        number
        for (number, text), (below, rule) in pairwise(lines)
        if rule[0] in "=-" and below == number + 1 and _underlines(rule, text)
    }


def _label(text: str) -> str | None:
    """The start of `Week 1: knight, knee` or `Bonus word: rhythm`."""
    label, _, rest = text.partition(":")
    if _DELIMITER.search(label) or not rest.strip()[:1].islower():
        return None
    if "," in rest:
        return f"{label}:" if is_section(label) or is_title(label) else None
    return f"{label}:" if _EXTRA.fullmatch(label) and len(rest.split()) == 1 else None


def _without_remarks(lines: list[Line], into: Collector) -> list[Line]:
    """Leave out a sentence that stands apart at the top or bottom of a list of other things."""
    if len(lines) < 2:
        return lines
    ends = [(lines[0], lines[1], lines[1:]), (lines[-1], lines[-2], lines[:-1])]
    remarks = [
        line
        for line, neighbour, rest in ends
        if abs(line[0] - neighbour[0]) > 1
        and _SENTENCE.fullmatch(line[1])
        and sum(bool(_SENTENCE.fullmatch(text)) for text in sample(rest)) < min(2, len(rest))
    ]
    for number, text in remarks:
        into.skip(number, text, "a sentence apart from the list", routine=is_title(text))
    return [line for line in lines if line not in remarks] if remarks else lines


def _front_matter_end(lines: list[Line]) -> int:
    """The last line of the `key: value` block with which a Markdown note may open."""
    rules = [number for number, text in lines[:20] if text == "---"]
    opens = len(rules) > 1 and rules[0] == 1 and re.match(r"\w+:", lines[1][1])
    return rules[1] if opens else 0


def _underlines(rule: str, text: str) -> bool:
    """Whether `rule` makes a heading of `text`, rather than ending a group of words."""
    if len(rule) < 3 or rule.strip("=-"):
        return False
    fits = rule[0] == "=" or abs(len(rule) - len(text)) <= 2 or " " in text
    return fits and text[0].isupper() and not _CLUE_START.search(text)


def _furniture(text: str) -> str | None:
    if not text[0].isalnum():
        if _RULE.fullmatch(text):
            return "ruled line"
        if _COMMENT.match(text) or (text.startswith("> ") and text.count(" ") > 3):
            return "heading or comment"
    plain = text.strip('*_"').rstrip(",;\t")
    if _is_form(text):
        return "name or date line"
    heading = is_section(plain) or (plain.endswith(":") and not _is_word_in_wait(plain))
    return "heading" if heading and not _DELIMITER.search(plain) else None


def _is_word_in_wait(text: str) -> bool:
    """Whether `glacier:` is more likely a word that lacks its clue than a heading."""
    return text.islower() and " " not in text and label_of(text) is None


def _is_form(text: str) -> bool:
    """Whether a line is like `Name: ____` or `Date: 3 May`, and not `Date: a sweet fruit`."""
    field = _FIELD.match(text)
    if field is None:
        return False
    if "___" in text:
        return ":" in text or not text[0].islower()
    return not text[0].islower() and not _LOWER_CASE_WORD.search(text, field.end())


def without_forms(rows: list[Row], into: Collector) -> list[Row]:
    """A sheet's rows, less the lines for a name or date and the comments at its top."""
    kept = []
    for number, cells in rows[:DEPTH]:
        text = " ".join(filled(cells))
        if _is_form(text) or (text.startswith("# ") and len(filled(cells)) == 1):
            into.skip(number, text, "name, date or comment", routine=True)
        else:
            kept.append((number, cells))
    return kept + rows[DEPTH:]


def _marker(texts: list[str], first: list[str]) -> re.Pattern[str]:
    counts = [found[1].lower() for text in first if (found := _COUNTER.match(text))]
    counting = any(
        (a, b) in _SUCCESSORS or (a.isdigit() and b.isdigit() and int(b) == int(a) + 1)
        for a, b in pairwise(counts[:3])
    )
    if counting and sum(bool(_COUNTER.match(text)) for text in texts) > len(texts) / 2:
        return re.compile(f"{_MARKER}|{_COUNTER.pattern}")
    return MARKER


def _unmarked(line: Line, marker: re.Pattern[str]) -> Line:
    number, text = line
    found = marker.match(text)
    rest = text[found.end() :] if found else ""
    return (number, rest) if rest.strip() else line


def _without_parents(lines: list[Line], into: Collector) -> Iterator[Line]:
    """Leave out each bullet that only names a group of bullets indented under it."""
    padded = [*lines, (0, ""), (0, "")]
    for (number, text), (_, one), (_, two) in zip(lines, padded[1:], padded[2:], strict=False):
        if one[:1].isspace() and _is_child(one, text) and _is_child(two, text):
            into.skip(number, text, "heading of the items under it")
        else:
            yield number, text


def _is_child(text: str, parent: str) -> bool:
    if not text.startswith(("  ", "\t")) or parent[0].isspace():
        return False
    return text.lstrip().startswith(("- ", "* ", "+ ", *_BULLETS)) and text.count(" ") < 8


def _marked_items(lines: list[Line], marker: re.Pattern[str], into: Collector) -> Iterator[Line]:
    """The items of a list, and whatever unmarked line is more like an item than like prose."""
    if any(text[0].isspace() for _, text in lines):
        lines = list(_without_parents(lines, into))
    bare = [_unmarked(line, marker) for line in lines]
    if not any(map(is_, bare, lines)):  # all are marked
        yield from bare
        return
    marked = [bool(marker.match(text) or _ROW_OPENER.match(text)) for _, text in lines]
    if len(lines) > 3 and marked == [True, False] * (len(lines) // 2):  # a clue under each item
        yield from bare
        return
    begun = False
    for item, here, following in zip(bare, marked, [*marked[1:], False], strict=True):
        number, text = item
        begun = begun or here
        if here or "\t" in text.strip():
            yield item
        elif _is_prose(text.strip(), introduces=following or not begun):
            routine = not begun or is_title(text.strip()) or text.endswith(":")
            into.skip(number, text, "text outside the list", routine=routine)
        else:
            yield item


def _is_prose(text: str, *, introduces: bool) -> bool:
    if introduces and not text[0].islower():
        return True
    return len(_CLUE_START.split(text, 1)[0].split()) > 3 or text.endswith((".", "!", ":"))
