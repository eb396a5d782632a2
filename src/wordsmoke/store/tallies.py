"""A challenge's results, by player and by word. Triggers keep them as the attempts change."""

import sqlite3
from typing import NamedTuple


class Tally(NamedTuple):
    """Misses and hints are those of finished rounds, so that averages compare like with like."""

    won: int = 0
    lost: int = 0
    playing: int = 0
    misses: int = 0
    hints: int = 0


class PlayerTally(NamedTuple):
    nickname: str
    team: int | None
    points: int
    tally: Tally
    lost_words: list[str]


_COUNTS = ", ".join(Tally._fields)


def by_word(connection: sqlite3.Connection, deck_id: int) -> dict[str, Tally]:
    """A word that nobody has begun may be absent."""
    query = f"SELECT word, {_COUNTS} FROM word_tallies WHERE deck = ?"
    return {word: Tally(*counts) for word, *counts in connection.execute(query, (deck_id,))}


def changed_since(connection: sqlite3.Connection, deck_id: int, version: int) -> list[int]:
    """The seats whose tally or nickname is newer than that version, in the order that they came."""
    query = "SELECT session FROM seats WHERE deck = ? AND changed > ? ORDER BY session"
    return [session for (session,) in connection.execute(query, (deck_id, version))]


def by_player(connection: sqlite3.Connection, seat_ids: list[int]) -> list[PlayerTally]:
    rows = connection.execute(
        f"SELECT id, nickname, team, points, {_COUNTS} FROM seats JOIN sessions ON id = session"
        f" WHERE session IN ({', '.join('?' * len(seat_ids))}) ORDER BY session",
        seat_ids,
    ).fetchall()
    players = []
    for session, nickname, team, points, *counts in rows:
        tally = Tally(*counts)
        lost = _lost_words(connection, session, tally.lost)
        players.append(PlayerTally(nickname, team, points, tally, lost))
    return players


def _lost_words(connection: sqlite3.Connection, session: int, lost: int) -> list[str]:
    """Any after the first `lost` were lost in practice."""
    query = (
        "SELECT word FROM attempts WHERE session = ? AND result = 'lost' ORDER BY number LIMIT ?"
    )
    return [word for (word,) in connection.execute(query, (session, lost))]
