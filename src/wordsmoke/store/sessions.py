"""Sessions, at the terminal and in the browser alike, and the attempts that they have made."""

import secrets
import sqlite3
from collections import OrderedDict
from dataclasses import fields
from typing import Any, NamedTuple, TypeVar

import msgspec

from wordsmoke.hangman.game import Status
from wordsmoke.hangman.rules import RULES
from wordsmoke.play.room import Room
from wordsmoke.play.round import Attempt, Round
from wordsmoke.play.session import Session

_Record = TypeVar("_Record", Session, Round, Room)
_MISSED = msgspec.json.Decoder(tuple[str, ...])
_STATE = [one.name for one in fields(Session) if one.name != "earlier"]  # attempts have a table
_MOST_RECENT = 5_000
# By token, the state last saved and the Session that it decodes to. The store stays the authority:
# an entry is used only while its state is the row's.
_recent: OrderedDict[str, tuple[str, Session]] = OrderedDict()


class StoredSession(NamedTuple):
    """`token` is the only way to it. `nickname` is None outside a challenge."""

    id: int
    token: str
    deck: int
    nickname: str | None
    session: Session


def add(
    connection: sqlite3.Connection,
    deck_id: int,
    session: Session,
    now: float,
    nickname: str | None = None,
    token: str | None = None,
) -> StoredSession:
    stored = insert(connection, deck_id, session, now, nickname, token)
    save_attempts(connection, stored)
    return stored


def insert(
    connection: sqlite3.Connection,
    deck_id: int,
    session: Session,
    now: float,
    nickname: str | None = None,
    token: str | None = None,
) -> StoredSession:
    """Without its attempts."""
    token = token or new_token()
    added = connection.execute(
        "INSERT INTO sessions (token, deck, nickname, updated, turn, state)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (token, deck_id, nickname, now, session.turn, encode(session)),
    )
    return StoredSession(added.lastrowid or 0, token, deck_id, nickname, session)


def save_attempts(connection: sqlite3.Connection, stored: StoredSession) -> None:
    for number, attempt in enumerate(stored.session.attempts, stored.session.past + 1):
        save_attempt(connection, stored.id, number, attempt)


def new_token() -> str:
    return secrets.token_urlsafe(16)


def find(
    connection: sqlite3.Connection, token: str, *, local: bool = False
) -> StoredSession | None:
    row = connection.execute(
        "SELECT sessions.id, deck, nickname, state FROM sessions JOIN decks ON decks.id = deck"
        " WHERE token = ? AND local = ?",
        (token, local),
    ).fetchone()
    if row is None:
        return None
    session_id, deck, nickname, state = row
    if not local and (recent := _recent.get(token)) and recent[0] == state:
        return StoredSession(session_id, token, deck, nickname, recent[1])
    data = msgspec.json.decode(state)
    earlier = attempts(connection, session_id, after=data.get("past", 0))[:-1]
    return StoredSession(session_id, token, deck, nickname, decode(data, tuple(earlier)))


def save(connection: sqlite3.Connection, stored: StoredSession, after: Session, now: float) -> bool:
    """False, with nothing changed, if the session has taken a turn or gone since it was read."""
    before, state = stored.session, encode(after)
    changed = connection.execute(
        "UPDATE sessions SET updated = ?, turn = ?, state = ? WHERE id = ? AND turn = ?",
        (now, after.turn, state, stored.id, before.turn),
    )
    if not changed.rowcount:
        return False
    number, attempt = after.past + after.number, after.round.attempt
    # A lesson changes its pupils' attempts from outside, and has none before the first move.
    if after.paced or (number, attempt) != (before.past + before.number, before.round.attempt):
        save_attempt(connection, stored.id, number, attempt)
    if not (after.paced or after.round.rivals):
        _remember(stored.token, state, after)
    return True


def _remember(token: str, state: str, session: Session) -> None:
    _recent[token] = state, session
    _recent.move_to_end(token)
    if len(_recent) > _MOST_RECENT:
        _recent.popitem(last=False)


def attempts(
    connection: sqlite3.Connection, session_id: int, *, after: int = 0, limit: int = -1
) -> list[Attempt]:
    """A session's rounds in order, through all of its runs."""
    rows = connection.execute(
        "SELECT word, result, missed, hints FROM attempts WHERE session = ? AND number > ?"
        " ORDER BY number LIMIT ?",
        (session_id, after, limit),
    )
    return [attempt_from(*row) for row in rows]


def attempt_from(word: str, result: str, missed: str, hints: int) -> Attempt:
    return Attempt(word, Status(result), _MISSED.decode(missed), hints)


def nicknames(connection: sqlite3.Connection, deck_id: int) -> dict[int, str]:
    """A deck's players by their session's id, in the order that they came."""
    query = "SELECT id, nickname FROM sessions WHERE deck = ? ORDER BY id"
    return dict(connection.execute(query, (deck_id,)))


def remove(connection: sqlite3.Connection, session_id: int) -> None:
    connection.execute("DELETE FROM sessions WHERE id = ?", (session_id,))


def save_attempt(
    connection: sqlite3.Connection, session_id: int, number: int, attempt: Attempt
) -> None:
    word, result, missed, hints = attempt
    # Not REPLACE, which would delete the old row without telling the tallies' triggers.
    connection.execute(
        "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (session, number)"
        " DO UPDATE SET word = excluded.word, result = excluded.result,"
        " hints = excluded.hints, missed = excluded.missed",
        (session_id, number, word, result, hints, _json(missed)),
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def encode(session: Session) -> str:
    return _json({name: getattr(session, name) for name in _STATE})


def decode(data: dict[str, Any], earlier: tuple[Attempt, ...] = ()) -> Session:
    # Game is abstract, so the setup must say which class to read.
    game = msgspec.convert(data["round"]["game"], RULES[data["setup"]["rules"]])
    return build(Session, data, round=build(Round, data["round"], game=game), earlier=earlier)


def build(record: type[_Record], data: dict[str, Any], **built: Any) -> _Record:
    stored = (one for one in fields(record) if one.name in data and one.name not in built)
    return record(
        **{one.name: msgspec.convert(data[one.name], one.type) for one in stored}, **built
    )
