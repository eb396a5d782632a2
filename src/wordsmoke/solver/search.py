"""The search for the play that loses the least. Compiled with the C types in search.pxd.

Branch and bound over (set of words, lives). A set is a slice of one stack of word numbers, and
each call works above `top`, so the search allocates nothing.

Every value is cut off at a bound: a result below the bound is what some play loses, and any
other result only says that no play gets below it.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from wordsmoke.hangman.game import MAX_LIVES
from wordsmoke.solver.grid import Grid, zeros

COMPILED = not __file__.endswith(".py")
EXACT = _EXACT = 63  # the width that stands for every letter; C reads the private name
MAX_WEIGHT = (1 << 21) - 1  # of all the words together

# The table holds pairs of numbers. The second is lower | upper << 21 | width << 42 | letter << 48.
# The first is the set's key, with its cost in the low six bits, XOR the second: so a half-written
# pair matches no key, and processes can share a table without a lock.
_FIELD = MAX_WEIGHT
_NARROW = 4
_MAX_PROBES = 8  # free guesses inside one another
_POLL_EVERY = 100_000 if COMPILED else 2_000


def new_table(bits: int) -> Any:
    """A table of 2 ** bits entries, 16 bytes each."""
    return zeros("q", 2 << bits)


class Search:
    """Searches over `grid`. Those that share a table must differ in `seed`.

    `poll` is called every few milliseconds with the work done, and may raise to stop the search.
    """

    def __init__(self, grid: Grid, weights: Sequence[int], table: Any, seed: str = "") -> None:
        self.grid, self.table, self.slots = grid, table, len(table) // 4
        self.weights = zeros("q", grid.count)
        self._weigh(weights)
        noise = Random(seed).randbytes(8 * (grid.count + MAX_LIVES + 1))
        self.keys = memoryview(bytearray(noise)).cast("q")
        depth = min(grid.size, grid.length + MAX_LIVES + _MAX_PROBES) + 2
        self.stack = zeros("i", depth * 2 * (grid.count + grid.size + 1))
        self.tally = zeros("q", grid.size + 1)
        self.sizes = zeros("i", grid.patterns)
        self.poll: Callable[[int], None] | None = None
        self.work = self.reported = self.probes = self.width = self.letter = 0

    def best(self, words: list[int], lives: int, width: int) -> tuple[int, str]:
        """The least weight lost when each guess is one of the `width` likeliest letters, and the
        guess to begin with. That is "" if the likeliest letter will do."""
        end = self._load(words, width)
        lost = self._lost(0, end, lives, _FIELD, end)
        return lost, self.grid.letters[self.letter] if end > lives and self.letter >= 0 else ""

    def lost(self, words: list[int], lives: int, width: int, bound: int) -> int:
        end = self._load(words, width)
        return self._lost(0, end, lives, bound, end)

    def after(self, letter: str, words: list[int], lives: int, width: int, bound: int) -> int:
        """The weight lost if `letter` is the next guess."""
        end, code = self._load(words, width), self.grid.letters.find(letter)
        if code < 0:
            return self._lost(0, end, lives - 1, bound, end)
        return self._after(code, 0, end, lives, bound, end)

    def greedy_misses(self) -> list[int]:
        """For each word, the misses of a player who always picks the likeliest letter."""
        misses = [0] * self.grid.count
        end = self._load(list(range(self.grid.count)), 1)
        self._play(0, end, 0, misses, end)
        return misses

    def _weigh(self, weights: Sequence[int]) -> None:
        for word, weight in enumerate(weights):
            self.weights[word] = weight

    def _load(self, words: list[int], width: int) -> int:
        self.width, self.probes = width, 0
        for index, word in enumerate(words):
            self.stack[index] = word
        return len(words)

    def _lost(self, start: int, end: int, lives: int, bound: int, top: int) -> int:
        """The weight lost from a set. Leaves the best guess, or -1, in `self.letter`."""
        if end - start <= lives:  # each miss rules out a word at the least
            return 0
        key, total = self.keys[self.grid.count + lives], 0
        for index in range(start, end):
            key ^= self.keys[self.stack[index]]
            total += self.weights[self.stack[index]]
        if lives == 0:
            return total
        entry = self._recall(key)
        lower, upper, self.letter = 0, _FIELD, -1
        if entry:
            # What a narrower search achieved still holds, but what it ruled out does not.
            lower = entry & _FIELD if (entry >> 42) & _EXACT >= self.width else 0
            upper, self.letter = (entry >> 21) & _FIELD, (entry >> 48) - 1
        if lower >= upper or lower >= bound:
            return min(lower, upper)
        limit, letter, started = min(bound, upper), self.letter, self.work
        lower = self._choose(start, end, lives, total, lower, limit, top)
        if lower < limit:
            upper, letter = lower, self.letter
        lower, self.letter = min(lower, upper), letter
        entry = ((((self.letter + 1) << 6 | self.width) << 21 | upper) << 21) | lower
        self._remember(key, entry, self.work - started)
        return lower

    def _recall(self, key: int) -> int:
        """A key's entry, or 0."""
        slot = (key & (self.slots - 1)) * 4
        for place in range(slot, slot + 4, 2):
            entry: int = self.table[place + 1]
            if (self.table[place] ^ entry ^ key) >> 6 == 0:
                return entry
        return 0

    def _remember(self, key: int, entry: int, work: int) -> None:
        """Of a slot's two entries, the first is the costliest to have come, the second the last."""
        slot, cost = (key & (self.slots - 1)) * 4, 0
        while work:
            work, cost = work >> 1, cost + 1
        first = self.table[slot] ^ self.table[slot + 1]
        if (first ^ key) >> 6 == 0:
            cost = max(cost, first & 63)
        elif cost < first & 63:
            slot += 2
        else:
            self.table[slot + 2], self.table[slot + 3] = self.table[slot], self.table[slot + 1]
        self.table[slot], self.table[slot + 1] = (key & ~63 | cost) ^ entry, entry

    def _choose(
        self, start: int, end: int, lives: int, total: int, lower: int, bound: int, top: int
    ) -> int:
        """Try each letter worth trying, knowing that none loses less than `lower`."""
        self._count_work(end - start)
        letters = self._rank(start, end, top)
        above, self.letter = top + 2 * letters, -1
        if letters == 0:  # one word, given more than once
            return 0
        if self.stack[top + 1] == total:  # a letter that cannot miss is never a worse guess
            lost = self._after_hit(self.stack[top], start, end, lives, bound, above)
            self.letter = self.stack[top]
            return lost
        # Words with none of the next `lives` guesses are lost, however those are chosen.
        others, unreached = min(lives, letters) - 1, total
        for rank in range(others):
            unreached -= self.stack[top + 2 * rank + 1]
        # Where few words are lost, this floor often spares trying any letter.
        if self.width > 1 and lower < bound < total >> 2:
            lower = max(lower, self._if_free(self.stack[top], start, end, lives, bound, above))
        best, choice = _FIELD, -1
        for rank in range(letters if self.width == _EXACT else min(letters, self.width)):
            floor = max(lower, unreached - self.stack[top + 2 * max(rank, others) + 1])
            if floor >= bound:
                best = min(best, floor)
                break
            letter = self.stack[top + 2 * rank]
            if rank > 0 and self._unpromising(letter, start, end, lives, bound, above):
                best = min(best, bound)
                continue
            lost = self._after(letter, start, end, lives, bound, above)
            best = min(best, lost)
            if lost < bound:
                bound, choice = lost, letter
        self.letter = choice
        return max(best, lower)

    def _after(self, letter: int, start: int, end: int, lives: int, bound: int, top: int) -> int:
        """The weight lost by guessing `letter`. A miss, looked at first, often settles it."""
        missed = self._without(letter, start, end, top)
        lost = self._lost(top, missed, lives - 1, bound, missed)
        if lost >= bound:
            return lost
        return lost + self._after_hit(letter, start, end, lives, bound - lost, top)

    def _unpromising(
        self, letter: int, start: int, end: int, lives: int, bound: int, top: int
    ) -> bool:
        """Whether a narrow search leaves `letter` too far behind for a wide one to make up."""
        if not _NARROW < self.width < _EXACT:
            return False
        wide, self.width = self.width, _NARROW
        margin = min(_FIELD, bound + (bound >> 5) + 1)
        lost = self._after(letter, start, end, lives, margin, top)
        self.width = wide
        return lost >= margin

    def _if_free(self, letter: int, start: int, end: int, lives: int, bound: int, top: int) -> int:
        """The weight lost if missing `letter` cost nothing: no real guess can do better."""
        if lives == 1 or self.probes == _MAX_PROBES:
            return 0
        lost = self._after_hit(letter, start, end, lives, bound, top)
        if lost < bound:
            missed = self._without(letter, start, end, top)
            self.probes += 1
            lost += self._lost(top, missed, lives, bound - lost, missed)
            self.probes -= 1
        return lost

    def _after_hit(
        self, letter: int, start: int, end: int, lives: int, bound: int, top: int
    ) -> int:
        families = self._split(letter, start, end, top)
        ends, lost = top + end - start, 0
        for family in range(1, families):
            first, last = self.stack[ends + family - 1], self.stack[ends + family]
            if last - first > lives:
                lost += self._lost(first, last, lives, bound - lost, ends + families)
                if lost >= bound:
                    break
        return lost

    def _without(self, letter: int, start: int, end: int, top: int) -> int:
        """Copy the words that lack `letter` to `top`, and return where they end."""
        self.work += end - start
        for index in range(start, end):
            self.stack[top] = self.stack[index]
            top += self._places(index, letter) == 0
        return top

    def _rank(self, start: int, end: int, top: int) -> int:
        """Put (letter, weight) at `top` for each letter that tells words apart, heaviest first."""
        length = self.grid.length
        for letter in range(self.grid.size + 1):
            self.tally[letter] = 0
        total = 0
        for index in range(start, end):
            word = self.stack[index]
            weight = self.weights[word]
            total += weight
            for cell in range(word * length, (word + 1) * length):
                self.tally[self.grid.distinct[cell]] += weight
        filled = top
        for letter in range(self.grid.size):
            weight = self.tally[letter]
            if weight == 0 or (weight == total and not self._splits(letter, start, end)):
                continue
            index = filled
            while index > top and self.stack[index - 1] < weight:
                self.stack[index] = self.stack[index - 2]
                self.stack[index + 1] = self.stack[index - 1]
                index -= 2
            self.stack[index], self.stack[index + 1] = letter, weight
            filled += 2
        return (filled - top) >> 1

    def _splits(self, letter: int, start: int, end: int) -> bool:
        first = self._places(start, letter)
        index = start + 1
        while index < end and self._places(index, letter) == first:
            index += 1
        return index < end

    def _places(self, index: int, letter: int) -> int:
        pattern: int = self.grid.places[self.stack[index] * self.grid.size + letter]
        return pattern

    def _split(self, letter: int, start: int, end: int, top: int) -> int:
        """Copy a set to `top` in families by where `letter` is, those without it first.

        After the words comes the end of each family. Returns how many families there are.
        """
        self.work += end - start
        ends = top + end - start
        self.stack[ends], families = 0, 1
        self.sizes[0] = 1  # so that it is never taken for a new family
        for index in range(start, end):
            pattern = self._places(index, letter)
            self.stack[ends + families] = pattern
            families += self.sizes[pattern] == 0
            self.sizes[pattern] += 1
        self.sizes[0] -= 1
        filled = top
        for family in range(ends, ends + families):
            pattern = self.stack[family]
            self.sizes[pattern], filled = filled, filled + self.sizes[pattern]
        for index in range(start, end):
            pattern = self._places(index, letter)
            self.stack[self.sizes[pattern]] = self.stack[index]
            self.sizes[pattern] += 1
        for family in range(ends, ends + families):
            pattern = self.stack[family]
            self.stack[family], self.sizes[pattern] = self.sizes[pattern], 0
        return families

    def _play(self, start: int, end: int, missed: int, misses: list[int], top: int) -> None:
        if end - start <= 1 or missed == MAX_LIVES:
            for index in range(start, end):
                misses[self.stack[index]] = missed
        else:
            self._rank(start, end, top)
            families = self._split(self.stack[top], start, end, top)
            first, ends = top, top + end - start
            for family in range(families):
                last = self.stack[ends + family]
                self._play(first, last, missed + (family == 0), misses, ends + families)
                first = last

    def _count_work(self, words: int) -> None:
        self.work += words + self.grid.size
        if self.work - self.reported >= _POLL_EVERY:
            work, self.reported = self.work - self.reported, self.work
            if self.poll is not None:
                self.poll(work)
