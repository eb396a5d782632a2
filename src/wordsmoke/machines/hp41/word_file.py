"""Putting a word list into extended memory, as the text file WORDS."""

from bisect import bisect_right
from itertools import accumulate
from random import Random

from wordsmoke.errors import WordsmokeError
from wordsmoke.machines.hp41.extended_memory import (
    MAX_RECORD,
    MAX_RECORDS,
    WITH_MODULES,
    ExtendedMemory,
    capacity,
    file_name,
)
from wordsmoke.words.alphabet import in_a_to_z
from wordsmoke.words.wordlist import WordList


def keyable(text: str) -> bytes | None:
    """`text` in capitals without accents, or None if the calculator still cannot spell it."""
    folded = in_a_to_z(text)
    return folded.encode() if folded.isascii() and folded.isprintable() else None


def load_words(
    memory: ExtendedMemory, words: WordList, rng: Random, *, longest: int = MAX_RECORD
) -> str | None:
    """Make WORDS anew, a word a record, in order, choosing at random if they do not all fit.

    Gives a warning if any word was left out.
    """
    usable = [word for word in map(keyable, words.words) if word and len(word) <= longest]
    wanted = f"up to {longest} characters in the Latin alphabet"
    if not usable:
        raise WordsmokeError(f"{words.name}: has no word of {wanted}, which the calculator needs")
    drawn = rng.sample(range(len(usable)), min(len(usable), MAX_RECORDS))
    costs = list(accumulate(len(usable[place]) + 1 for place in drawn))
    chosen = sorted(drawn[: bisect_right(costs, capacity(WITH_MODULES))])
    memory.files.pop(file_name(b"WORDS"), None)
    memory.current = None
    memory.add_text(b"WORDS", [usable[place] for place in chosen])
    if len(chosen) == len(words.entries):
        return None
    reason = "no more fit, so these were drawn at random" if len(chosen) < len(usable) else ""
    return (
        f"{words.name}: loaded {len(chosen):,} of {len(words.entries):,} words: "
        f"{reason or 'the calculator takes ' + wanted}"
    )
