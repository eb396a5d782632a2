"""Functions that loop over anything."""

from collections.abc import Iterator
from typing import Any

from wordsmoke.compiler.front.library import indexable, is_uniform, item_at, members, whole_text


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
