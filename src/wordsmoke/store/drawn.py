"""The words already dealt from each list at the terminal, so that none comes twice too soon."""

import hashlib
import sqlite3
from collections.abc import Iterable


def key_of(words: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(words).encode()).hexdigest()[:16]


def load(connection: sqlite3.Connection, key: str) -> set[str]:
    return {word for (word,) in connection.execute("SELECT word FROM drawn WHERE list = ?", (key,))}


def add(connection: sqlite3.Connection, key: str, word: str) -> None:
    """A word that comes again shows that the list was used up, so the record starts afresh."""
    if not connection.execute("INSERT OR IGNORE INTO drawn VALUES (?, ?)", (key, word)).rowcount:
        connection.execute("DELETE FROM drawn WHERE list = ? AND word != ?", (key, word))
