"""Challenges: a deck with one secret link for its players and another for its maker."""

import secrets
import sqlite3
from typing import Literal, NamedTuple

# An invitation may be copied by hand from a projector, so it has no look-alike characters.
_LEGIBLE = "abcdefghjkmnpqrstuvwxyz23456789"


class Challenge(NamedTuple):
    deck: int
    invitation: str
    results_key: str


def add(connection: sqlite3.Connection, deck_id: int) -> Challenge:
    groups = ("".join(secrets.choice(_LEGIBLE) for _ in range(4)) for _ in range(4))
    challenge = Challenge(deck_id, "-".join(groups), secrets.token_urlsafe(24))
    connection.execute("INSERT INTO challenges VALUES (?, ?, ?)", challenge)
    return challenge


def find(
    connection: sqlite3.Connection, by: Literal["invitation", "results_key"], token: str
) -> Challenge | None:
    query = f"SELECT deck, invitation, results_key FROM challenges WHERE {by} = ?"
    row = connection.execute(query, (token,)).fetchone()
    return Challenge(*row) if row else None


def count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM challenges").fetchone()[0])


def close(connection: sqlite3.Connection, deck_id: int) -> None:
    """Make both links dead."""
    connection.execute("DELETE FROM challenges WHERE deck = ?", (deck_id,))
