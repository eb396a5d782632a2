"""Python's functions and methods, written in the Python that the compiler takes.

This file is parsed, never imported. Its functions are written out at each call as a program's own
are, so only those that are used take room. `builtins` says how they are named, and supplies the
names just below. A `raise` here stops the program with its message.
"""

from collections.abc import Iterator
from typing import Any, cast

TARGET = add = character = indexable = is_character = members = cast(Any, None)
is_uniform = item_at = new = put_code = read = scratch = shorten = cast(Any, None)
string_ascii_letters = string_ascii_lowercase = string_ascii_uppercase = cast(Any, None)
whole_text = with_default = write = cast(Any, None)


# Input and output


def put_character(code: int) -> None:
    """Whitespace writes characters. Brainfuck writes the bytes of their UTF-8."""
    if 0xD800 <= code <= 0xDFFF:
        raise ValueError("no character has this code")
    if TARGET == "whitespace" or code < 0x80:
        put_code(code)
        return
    if code < 0x800:
        write(0xC0 + code // 64)
    else:
        if code < 0x10000:
            write(0xE0 + code // 4096)
        else:
            write(0xF0 + code // 262144, 0x80 + code // 4096 % 64)
        write(0x80 + code // 64 % 64)
    write(0x80 + code % 64)


def print_all(*groups: Any, sep: Any = " ", end: Any = "\n", flush: bool = False) -> None:
    started = False
    for group in groups:
        for item in group:
            if started:
                print(end=sep)
            print(item, end="")
            started = True
    print(end=end)


def builtin_input(prompt: Any = "") -> Any:
    print(prompt, end="")
    line = new(str)
    while (code := read()) != 10:
        if code == 0:
            if not line:
                raise EOFError("the input has ended")
            break
        if code > 127 or len(line) >= 255:
            raise ValueError("a line of input must be ASCII, of up to 255 characters")
        if code != 13:
            add(line, character(code))
    return line


# Numbers


def power(base: int, exponent: int) -> int:
    if exponent < 0:
        raise ValueError("a negative power is a fraction")
    result = 1
    for _ in range(exponent):
        result *= base
    return result


def builtin_pow(base: int, exp: int, mod: int | None = None) -> Any:
    if mod is None:
        return base**exp
    if exp < 0:
        raise ValueError("a negative power is a fraction")
    result = 1 % mod
    while exp:
        if exp % 2:
            result = result * base % mod
        base = base * base % mod
        exp //= 2
    return result


def shifted(value: int, bits: int, op: str) -> int:
    if bits < 0:
        raise ValueError("a shift is negative")
    for _ in range(min(bits, 32)):
        value = value * 2 if op == "<<" else value // 2
    return value


def builtin_divmod(a: int, b: int, /) -> tuple[int, int]:
    return a // b, a % b


def quotient_int(a: int, b: int) -> int:
    quotient = a // b
    return quotient + 1 if quotient < 0 and a % b else quotient


def quotient_floor(a: int, b: int) -> int:
    return a // b


def quotient_ceil(a: int, b: int) -> int:
    return a // b + (a % b != 0)


def quotient_round(a: int, b: int) -> int:
    """A half goes to the even side."""
    quotient, over = a // b, abs(a % b)
    return quotient + (over + quotient % 2 > abs(b) - over)


def math_gcd(a: int, b: int, /) -> int:
    while b:
        a, b = b, a % b
    return abs(a)


def math_lcm(a: int, b: int, /) -> int:
    return abs(a // math_gcd(a, b) * b) if a else 0


def math_isqrt(n: int, /) -> int:
    if n < 0:
        raise ValueError("a negative number has no square root")
    root, odd = 0, 1
    for _ in range(46340):
        if n < odd:
            break
        n -= odd
        odd += 2
        root += 1
    return root


def math_factorial(n: int, /) -> int:
    if n < 0:
        raise ValueError("a negative number has no factorial")
    return math_prod(range(2, n + 1))


def math_prod(items: Any, /, *, start: int = 1) -> int:
    for item in items:
        start *= item
    return start


def int_bit_length(n: int) -> int:
    n, bits = abs(n), 0
    while n:
        n //= 2
        bits += 1
    return bits


def int_bit_count(n: int) -> int:
    n, ones = abs(n), 0
    while n:
        ones += n % 2
        n //= 2
    return ones


# Numbers as text


def decimal_length(n: int) -> int:
    """Comparing is much shorter than dividing, and the proof drops what cannot happen."""
    if n < 0:
        return 1 + decimal_length_of(-(n + 1) if n < -(2**30) else -n)
    return decimal_length_of(n)


def decimal_length_of(n: int) -> int:
    if n < 1000:
        return 1 + (n > 9) + (n > 99)
    if n < 100_000:
        return 4 + (n > 9999)
    for size in range(5, 10):
        if n < 100_000:
            return size
        n //= 10
    return 10


def digits_of(n: int, base: int, ten: str) -> Iterator[Any]:
    """Of a number that is not negative. `ten` is the digit after 9."""
    values = scratch(32)
    last = 0
    for place in range(32):
        values[place] = n % base
        last = place
        n //= base
        if not n:
            break
    for place in range(last, -1, -1):
        value = values[place]
        yield character(value + (ord("0") if base <= 10 or value < 10 else ord(ten) - 10))


def digits(n: int) -> Iterator[Any]:
    if n < 0:
        yield "-"
    yield from digits_of(abs(n), 10, "a")


def in_base(n: int, base: int, ten: str) -> Any:
    return "".join(digits_of(n, base, ten))


def grouped(n: int, separator: str) -> Any:
    text, left = new(str), decimal_length(n)
    for digit in digits_of(n, 10, "a"):
        add(text, digit)
        left -= 1
        if left and left % 3 == 0:
            add(text, separator)
    return text


def builtin_bin(n: int, /) -> str:
    return f"{n:#b}"


def builtin_oct(n: int, /) -> str:
    return f"{n:#o}"


def builtin_hex(n: int, /) -> str:
    return f"{n:#x}"


def digit_value(digit: str, base: int) -> int:
    code = ord(digit)
    value = 36
    if "0" <= digit <= "9":
        value = code - ord("0")
    elif base > 10 and ("a" <= digit <= "z" or "A" <= digit <= "Z"):
        value = code % 32 + 9
    if value >= base:
        raise ValueError("this text is not a whole number")
    return value


def parsed(text: str, base: int) -> int:
    if not 2 <= base <= 36:
        raise ValueError("a base must be 2 to 36")
    if is_character(text):
        return digit_value(text, base)
    value, sign, seen = 0, "+", 0  # 0 at first, 1 after a sign, 2 in the digits, 3 after them
    for each in text:
        if seen != 1 and each in " \t\n":
            seen = 3 if seen else 0
        elif not seen and each in "+-":
            seen = 1
            sign = "-" if each == "-" else "+"
        else:
            digit = digit_value(each, base if seen < 3 else 0)
            value = value * base + (-digit if sign == "-" else digit)
            seen = 2
    if seen < 2:
        raise ValueError("this text is not a whole number")
    return value


# Loops


def range_length(start: int, stop: int, step: int) -> int:
    return max(0, (stop - start + step - (1 if step > 0 else -1)) // step)


def stepped(start: int, stop: int, step: int) -> Iterator[int]:
    while start < stop if step > 0 else start > stop:
        yield start
        start += step


def one_by_one(items: Any) -> Iterator[Any]:
    yield from items


def backwards(items: Any) -> Iterator[Any]:
    items = indexable(items)
    for place in range(len(items) - 1, -1, -1):
        yield items[place]


def builtin_enumerate(iterable: Any, start: int = 0) -> Iterator[Any]:
    if is_uniform(iterable):
        items = whole_text(iterable)
        for place in range(len(items)):
            yield place + start, item_at(items, place)
    else:
        count = start
        for item in iterable:
            yield count, item
            count += 1


def builtin_zip(
    first: Any, second: Any, third: Any = None, /, *, strict: bool = False
) -> Iterator[Any]:
    one, two = indexable(first), indexable(second)
    three = two if third is None else indexable(third)
    if strict and not len(one) == len(two) == len(three):
        raise ValueError("the sequences to zip differ in length")
    if third is None:
        for place in range(min(len(one), len(two))):
            yield one[place], two[place]
    else:
        for place in range(min(len(one), len(two), len(three))):
            yield one[place], two[place], three[place]


def builtin_map(function: Any, items: Any, /) -> Iterator[Any]:
    for item in items:
        yield function(item)


def builtin_filter(function: Any, items: Any, /) -> Iterator[Any]:
    for item in items:
        if ranked(item, function):
            yield item


def builtin_sum(items: Any, /, start: Any = 0) -> Any:
    for item in members(items):
        start = start + item
    return start


def builtin_any(items: Any, /) -> bool:
    for item in items:  # noqa: SIM110
        if item:
            return True
    return False


def builtin_all(items: Any, /) -> bool:
    for item in items:  # noqa: SIM110
        if not item:
            return False
    return True


def ranked(item: Any, key: Any) -> Any:
    return item if key is None else key(item)


def comes_before(one: Any, other: Any, key: Any, reverse: bool) -> Any:
    first, second = ranked(one, key), ranked(other, key)
    return second < first if reverse else first < second


def extreme(among: Any, key: Any, default: Any, largest: bool) -> Any:
    items, best = indexable(members(among) if key is None else among), 0
    if not items:
        if default:
            return default[0]
        raise ValueError("there is no largest or smallest of nothing")
    for place in range(1, len(items)):
        if comes_before(items[place], items[best], key, largest):
            best = place
    return items[best]


# Any sequence


def same(left: Any, right: Any) -> bool:
    one, other = whole_text(left), whole_text(right)
    if len(one) != len(other):
        return False
    for place in range(len(one)):  # noqa: SIM110
        if one[place] != other[place]:
            return False
    return True


def precedes(left: Any, right: Any, or_equal: bool) -> Any:
    for one, other in zip(left, right, strict=False):
        if one != other:
            return one < other
    return len(left) < len(right) + or_equal


def includes(items: Any, sought: Any) -> bool:
    for item in items:  # noqa: SIM110
        if item == sought:
            return True
    return False


def place_of(items: Any, sought: Any) -> int:
    """The length of `items`, if it is not there."""
    for place in range(len(items)):
        if item_at(items, place) == sought:
            return place
    return len(items)


def slice_end(end: int | None, size: int, step: int, default: int) -> int:
    if end is None:
        return default
    if end < 0:
        return max(end + size, -(step < 0))
    return min(end, size - (step < 0))


def slice_places(size: int, start: int | None, stop: int | None, step: int | None) -> range:
    by = 1 if step is None else step
    first = slice_end(start, size, by, 0 if by > 0 else size - 1)
    return range(first, slice_end(stop, size, by, size if by > 0 else -1), by)


def sliced(items: Any, start: int | None, stop: int | None, step: int | None) -> Any:
    part = new(items)
    for place in slice_places(len(items), start, stop, step):
        add(part, item_at(items, place))
    return part


def set_slice(given: Any, items: Any, start: Any, stop: Any, step: Any) -> None:
    values, places = list(given), slice_places(len(items), start, stop, step)
    if len(values) != len(places):
        raise ValueError("a slice can be given only as many items as it has")
    for count, place in enumerate(places):
        items[place] = values[count]


def filled(row: Any, given: Any) -> Any:
    """For `bytes` and `bytearray`."""
    if isinstance(given, int):
        if given < 0:
            raise ValueError("a size is negative")
        for _ in range(given):
            add(row, 0)
    else:
        for item in given:
            add(row, item)
    return row


def builtin_list(items: Any = (), /) -> Any:
    result = new(list)
    for item in items:
        add(result, item)
    return result


def builtin_tuple(items: Any = (), /) -> Any:
    result = new(tuple)
    for item in items:
        add(result, item)
    return result


def builtin_sorted(items: Any, /, *, key: Any = None, reverse: bool = False) -> Any:
    result = list(members(items) if key is None else items)
    result.sort(key=key, reverse=reverse)
    return result


def listed(items: Any, opening: str, closing: str) -> Any:
    return opening + ", ".join(map(repr, items)) + closing


def list_repr(items: Any) -> Any:
    return listed(items, "[", "]")


def tuple_repr(items: Any) -> Any:
    return listed(items, "(", ",)" if len(items) == 1 else ")")


# Lists


def list_count(items: Any, sought: Any, /) -> int:
    return sum(1 for item in items if item == sought)


def list_index(items: Any, sought: Any, /) -> int:
    place = place_of(items, sought)
    if place == len(items):
        raise ValueError("an item is not in the list")
    return place


def list_extend(items: Any, more: Any, /) -> None:
    others = indexable(more)
    for place in range(len(others)):
        items.append(others[place])


def list_insert(items: Any, index: int, item: Any, /) -> None:
    place = slice_end(index, len(items), 1, 0)
    items.append(item)
    last = items[-1]
    for later in range(len(items) - 1, place, -1):
        items[later] = items[later - 1]
    items[place] = last


def list_pop(items: Any, index: int = -1, /) -> Any:
    item = items[index]
    if index != -1:
        for place in range(index + len(items) if index < 0 else index, len(items) - 1):
            items[place] = items[place + 1]
    shorten(items, max(len(items), 1) - 1)
    return item


def list_remove(items: Any, sought: Any, /) -> None:
    items.pop(items.index(sought))


def list_clear(items: Any) -> None:
    shorten(items, 0)


def list_copy(items: Any) -> Any:
    return items[:]


def list_reverse(items: Any) -> None:
    for place in range(len(items) // 2):
        other = len(items) - 1 - place
        items[place], items[other] = items[other], items[place]


def list_sort(items: Any, *, key: Any = None, reverse: bool = False) -> None:
    for start in range(1, len(items)):
        item, place = items[start], start
        while place > 0 and comes_before(item, items[place - 1], key, reverse):
            items[place] = items[place - 1]
            place -= 1
        items[place] = item


# A dict is a list of keys and a list of values. A set is a list.


def builtin_dict(pairs: Any = (), /) -> Any:
    result = new(dict)
    for key, value in pairs.items() if isinstance(pairs, dict) else pairs:
        result[key] = value
    return result


def collections_Counter(items: Any = (), /) -> Any:
    counts = with_default(new(dict), "Counter")
    if isinstance(items, dict):
        raise TypeError("a Counter cannot be made from a dict")
    for item in items:
        counts[item] += 1
    return counts


def collections_defaultdict(make: Any, /) -> Any:
    if make() != 0:
        raise TypeError("a defaultdict can only count from 0")
    return with_default(new(dict), "defaultdict")


def dict_setdefault(keys: Any, values: Any, key: Any, default: Any, /) -> Any:
    place = place_of(keys, key)
    if place >= len(keys):
        keys.append(key)
        values.append(default)
    return values[place]


def dict_most_common(keys: Any, values: Any, most: int | None = None, /) -> Any:
    pairs = sorted(dict_items(keys, values), key=lambda pair: pair[1], reverse=True)
    return pairs if most is None else pairs[: max(most, 0)]


def dict_item(keys: Any, values: Any, key: Any) -> Any:
    place = place_of(keys, key)
    if place >= len(keys):
        raise KeyError("a key is not in the dict")
    return values[place]


def dict_store(keys: Any, values: Any, key: Any, value: Any) -> None:
    place = place_of(keys, key)
    if place < len(keys):
        values[place] = value
    else:
        keys.append(key)
        values.append(value)


def dict_get(keys: Any, values: Any, key: Any, default: Any = None, /) -> Any:
    place = place_of(keys, key)
    if place >= len(keys):
        return default
    return values[place]


def dict_pop(keys: Any, values: Any, key: Any, /) -> Any:
    place = keys.index(key)
    keys.pop(place)
    return values.pop(place)


def dict_keys(keys: Any, values: Any) -> Iterator[Any]:
    yield from keys


def dict_values(keys: Any, values: Any) -> Iterator[Any]:
    yield from values


def dict_items(keys: Any, values: Any) -> Iterator[Any]:
    for place in range(len(keys)):
        yield keys[place], values[place]


def dict_repr(mapping: Any) -> str:
    return "{" + ", ".join(f"{key!r}: {value!r}" for key, value in mapping.items()) + "}"


def builtin_set(items: Any = (), /) -> Any:
    result = new(set)
    for item in members(items):
        result.add(item)
    return result


def set_add(items: Any, item: Any, /) -> None:
    if item not in items:
        items.append(item)


def set_remove(items: Any, item: Any, /) -> None:
    items.remove(item)


def set_discard(items: Any, item: Any, /) -> None:
    if item in items:
        items.remove(item)


# Text. Case and the classes of characters are known only for ASCII.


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
