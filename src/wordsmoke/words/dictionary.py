"""The bundled English dictionary, with how common each word is, and the filter for rude words."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import chain
from pathlib import Path

# Not importlib.resources, which takes longer to import than a length takes to load.
DATA = Path(__file__).with_name("data")


class Dictionary:
    """Lower-case a-z words, each with SCOWL's level: 10 is commonest and 80 rarest.

    Each length has a file of its own, read when first needed, in which a line such as `#35` heads
    the words of that level. Words come commonest first, and alphabetically within a level.
    Rude words are in it too, so pass what you show through `is_offensive`.
    """

    def __init__(self) -> None:
        self._files = {int(path.stem): path for path in sorted(DATA.glob("dictionary/??.txt"))}
        self._levels: dict[int, dict[str, int]] = {}

    @property
    def lengths(self) -> tuple[int, ...]:
        """Every length that some word has, in order."""
        return tuple(self._files)

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Every word, shortest first."""
        return tuple(chain.from_iterable(map(self.of_length, self.lengths)))

    def of_length(self, length: int) -> tuple[str, ...]:
        """The words of one length."""
        return tuple(chain.from_iterable(self.by_level(length).values()))

    def by_level(self, length: int) -> dict[int, list[str]]:
        """The words of one length under their levels."""
        if length not in self._files:
            return {}
        sections = self._files[length].read_text("ascii").split("#")[1:]
        return {int(lines[0]): lines[1:] for lines in map(str.split, sections)}

    def level(self, word: str) -> int | None:
        """How common `word` is, in either case, or None if the dictionary lacks it."""
        length = len(word)
        if length not in self._levels and length in self._files:
            groups = self.by_level(length).items()
            self._levels[length] = {each: level for level, words in groups for each in words}
        return self._levels.get(length, {}).get(word.lower())

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        return self.level(word) is not None


@cache
def dictionary() -> Dictionary:
    """One `Dictionary` for the whole process, so that what it has loaded is shared."""
    return Dictionary()


def is_offensive(word: str) -> bool:
    """Whether an English word, in either case, is a slur or an obscenity, or a form of one."""
    return word.lower() in offensive_words()


@cache
def offensive_words() -> frozenset[str]:
    return frozenset((DATA / "offensive.txt").read_text("ascii").split())
