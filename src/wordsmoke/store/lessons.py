"""Live lessons: a challenge's room, and what a change of it does to every seat at once."""

import sqlite3
from dataclasses import fields

import msgspec

from wordsmoke.play.room import Room
from wordsmoke.store import challenges, sessions

_STATE = [one.name for one in fields(Room) if one.name != "board"]
_OF_DECK = "(SELECT session FROM seats WHERE deck = ?)"


def load(connection: sqlite3.Connection, deck_id: int) -> Room | None:
    query = "SELECT room, board FROM lessons WHERE deck = ?"
    if row := connection.execute(query, (deck_id,)).fetchone():
        room, board = map(msgspec.json.decode, row)
        return sessions.build(Room, room, board=sessions.decode(board))
    return None


def save(connection: sqlite3.Connection, deck_id: int, room: Room) -> None:
    state = msgspec.json.encode({name: getattr(room, name) for name in _STATE}).decode()
    row = (deck_id, state, sessions.encode(room.board))
    connection.execute("INSERT OR REPLACE INTO lessons VALUES (?, ?, ?)", row)
    challenges.touch(connection, deck_id)


def deal(connection: sqlite3.Connection, deck_id: int, room: Room, now: float) -> None:
    """Give every seat a copy of the room's board."""
    connection.execute(
        f"UPDATE sessions SET updated = ?, turn = ?, state = ? WHERE id IN {_OF_DECK}",
        (now, room.board.turn, sessions.encode(room.board), deck_id),
    )


def all_finished(connection: sqlite3.Connection, deck_id: int, word: int) -> bool:
    """False for an empty room."""
    seated, finished = connection.execute(
        "SELECT count(*), count(number) FROM seats LEFT JOIN attempts"
        " ON attempts.session = seats.session AND number = ? AND result != 'playing'"
        " WHERE deck = ?",
        (word, deck_id),
    ).fetchone()
    return bool(0 < seated == finished)


def forget_attempt(connection: sqlite3.Connection, seat_id: int, word: int) -> None:
    connection.execute("DELETE FROM attempts WHERE session = ? AND number = ?", (seat_id, word))


def award(connection: sqlite3.Connection, seat_id: int, points: int) -> None:
    connection.execute("UPDATE seats SET points = points + ? WHERE session = ?", (points, seat_id))


def vote(connection: sqlite3.Connection, seat_id: int, word: int, letter: str, now: float) -> None:
    query = "UPDATE seats SET vote = ?, voted_on = ? WHERE session = ?"
    connection.execute(query, (letter, word, seat_id))
    connection.execute("UPDATE sessions SET updated = ? WHERE id = ?", (now, seat_id))


def voters(connection: sqlite3.Connection, deck_id: int, word: int) -> set[int]:
    """The seats that voted for any letter of that word."""
    query = "SELECT session FROM seats WHERE deck = ? AND voted_on = ?"
    return {session for (session,) in connection.execute(query, (deck_id, word))}


def clear_votes(connection: sqlite3.Connection, deck_id: int) -> None:
    connection.execute("UPDATE seats SET vote = NULL WHERE deck = ? AND vote NOT NULL", (deck_id,))
