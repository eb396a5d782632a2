"""Text. Case and the classes of characters are known only for ASCII."""

from typing import Any

from wordsmoke.compiler.front.library import (
    add,
    character,
    is_character,
    item_at,
    new,
    string_ascii_letters,
    string_ascii_lowercase,
    string_ascii_uppercase,
    whole_text,
)
from wordsmoke.compiler.front.library.sequences import list_count


def ascii_code(each: str) -> int:
    code = ord(each)
    if code > 127:
        raise ValueError("this works only on ASCII text")
    return code


def mapped(text: str, change: Any) -> Any:
    return change(text) if is_character(text) else "".join(map(change, text))


def all_are(text: str, kind: str) -> bool:
    if is_character(text):
        return character(ascii_code(text)) in kind
    return all(all_are(each, kind) for each in text) and len(text) > 0


def upper_case(each: str) -> Any:
    code = ascii_code(each)
    return character(code - 32 if 97 <= code <= 122 else code)


def lower_case(each: str) -> Any:
    code = ascii_code(each)
    return character(code + 32 if 65 <= code <= 90 else code)


def str_upper(text: str) -> Any:
    return mapped(text, upper_case)


def str_lower(text: str) -> Any:
    return mapped(text, lower_case)


def str_swapcase(text: str) -> Any:
    return mapped(text, lambda each: lower_case(each) if each < "a" else upper_case(each))


def str_capitalize(text: str) -> str:
    return "".join(each.lower() if place else each.upper() for place, each in enumerate(text))


def str_title(text: str) -> Any:
    result, in_word = new(str), False
    for each in text:
        add(result, each.lower() if in_word else each.upper())
        in_word = each.isalpha()
    return result


def str_isdigit(text: str) -> bool:
    return all_are(text, "0123456789")


def str_isalpha(text: str) -> bool:
    return all_are(text, string_ascii_letters)


def str_isalnum(text: str) -> bool:
    return all_are(text, string_ascii_letters + "0123456789")


def str_isspace(text: str) -> bool:
    return all_are(text, " \t\n\v\f\r\x1c\x1d\x1e\x1f")


def has_case(text: str, wanted: str, unwanted: str) -> bool:
    if is_character(text):
        return all_are(text, wanted)
    found = False
    for each in text:
        if all_are(each, unwanted):
            return False
        found = found or each in wanted
    return found


def str_isupper(text: str) -> bool:
    return has_case(text, string_ascii_uppercase, string_ascii_lowercase)


def str_islower(text: str) -> bool:
    return has_case(text, string_ascii_lowercase, string_ascii_uppercase)


def str_join(separator: str, items: Any, /) -> Any:
    text, started = new(str), False
    for item in items:
        if started:
            add(text, separator)
        add(text, item)
        started = True
    return text


def is_at(text: str, part: str, start: int) -> bool:
    if start < 0 or start + len(part) > len(text):
        return False
    for place in range(len(part)):  # noqa: SIM110
        if text[start + place] != item_at(part, place):
            return False
    return True


def str_startswith(text: str, part: Any, /) -> bool:
    if isinstance(part, tuple):
        return any(str_startswith(text, each) for each in part)
    return is_at(whole_text(text), whole_text(part), 0)


def str_endswith(text: str, part: Any, /) -> bool:
    if isinstance(part, tuple):
        return any(str_endswith(text, each) for each in part)
    return is_at(whole_text(text), whole_text(part), len(text) - len(part))


def str_find(given: str, sought: str, /) -> int:
    text, part = whole_text(given), whole_text(sought)
    for start in range(len(text) - len(part) + 1):
        if item_at(text, start) == part if is_character(part) else is_at(text, part, start):
            return start
    return -1


def str_index(text: str, part: str, /) -> int:
    place = str_find(text, part)
    if place < 0:
        raise ValueError("a part is not in the text")
    return place


def str_count(given: str, sought: str, /) -> int:
    if is_character(sought):
        return list_count(given, sought)
    text, part = whole_text(given), whole_text(sought)
    found = free = 0
    for start in range(len(text) + 1):
        if start >= free and is_at(text, part, start):
            found += 1
            free = start + len(part)
    return found


def str_replace(given: str, sought: str, other: str, /) -> Any:
    if is_character(sought):
        return "".join(other if each == sought else each for each in given)
    text, part, result, free = whole_text(given), whole_text(sought), new(str), 0
    for place in range(len(text) + 1):
        if place >= free and is_at(text, part, place):
            add(result, other)
            free = place + len(part)
        if free <= place < len(text):
            add(result, text[place])
    return result


def is_stripped(each: str, characters: str | None) -> bool:
    return each.isspace() if characters is None else each in characters


def stripped(given: str, characters: str | None, left: bool, right: bool) -> Any:
    text = whole_text(given)
    start, stop, result = 0, len(text), new(str)
    while left and start < stop and is_stripped(item_at(text, start), characters):
        start += 1
    while right and start < stop and is_stripped(item_at(text, stop - 1), characters):
        stop -= 1
    for place in range(start, stop):
        add(result, item_at(text, place))
    return result


def str_strip(text: str, characters: str | None = None, /) -> Any:
    return stripped(text, characters, True, True)


def str_lstrip(text: str, characters: str | None = None, /) -> Any:
    return stripped(text, characters, True, False)


def str_rstrip(text: str, characters: str | None = None, /) -> Any:
    return stripped(text, characters, False, True)


def str_split(given: str, sep: str | None = None) -> Any:
    text, words, word, free = whole_text(given), new(list), "", 0
    if sep is not None and not sep:
        raise ValueError("a separator is empty")
    for place in range(len(text) + 1):
        if place < free:
            continue
        if place < len(text) and not (
            item_at(text, place).isspace() if sep is None else is_at(text, whole_text(sep), place)
        ):
            word += item_at(text, place)
        elif word or sep is not None:
            add(words, word)
            word = ""
            free = 0 if sep is None else place + len(sep)
    return words


def str_ljust(text: str, width: int, fill: str = " ", /) -> str:
    return text + fill * (width - len(text))


def str_rjust(text: str, width: int, fill: str = " ", /) -> str:
    return fill * (width - len(text)) + text


def str_center(text: str, width: int, fill: str = " ", /) -> str:
    room = width - len(text)
    before = (room + width % 2) // 2
    return fill * before + text + fill * (room - before)


def str_zfill(given: str, width: int, /) -> Any:
    text = whole_text(given)
    signed = len(text) > 0 and text[0] in "+-"
    return text[:signed] + "0" * (width - len(text)) + text[signed:]


def str_repr(given: str) -> Any:
    text, result = whole_text(given), new(str)
    quote = '"' if "'" in text and '"' not in text else "'"
    for each in text:
        if not " " <= each <= "~":
            raise ValueError("only printable ASCII can be shown in quotes")
        if each in (quote, "\\"):
            add(result, "\\")
        add(result, each)
    return quote + result + quote
