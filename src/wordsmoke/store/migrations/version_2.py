"""One set of tables for the terminal and the browser."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from wordsmoke.store.migrations import version_2_seats

Json = dict[str, Any]

_TABLES = (
    # `setup` is a Setup and `source` the words, both as JSON. A `local` deck is the terminal's.
    # A long column comes last in its table, so that reading the others does not walk through it.
    """CREATE TABLE new_decks (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        created REAL NOT NULL,
        local INTEGER NOT NULL,
        title TEXT NOT NULL,
        size INTEGER NOT NULL,
        mode TEXT NOT NULL,
        setup TEXT NOT NULL,
        source TEXT NOT NULL
    )""",
    # `state` is a Session as JSON, without its attempts.
    """CREATE TABLE sessions (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        token TEXT NOT NULL UNIQUE,
        deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
        nickname TEXT,
        updated REAL NOT NULL,
        turn INTEGER NOT NULL,
        state TEXT NOT NULL
    )""",
    # How each of a session's rounds stands. `missed` is a JSON array of the wrong guesses.
    """CREATE TABLE new_attempts (
        session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
        number INTEGER NOT NULL,
        word TEXT NOT NULL,
        result TEXT NOT NULL CHECK (result IN ('playing', 'won', 'lost')),
        hints INTEGER NOT NULL,
        missed TEXT NOT NULL,
        PRIMARY KEY (session, number)
    ) WITHOUT ROWID""",
    "INSERT INTO new_attempts SELECT * FROM attempts",
)
_REPLACE = (
    *(f"DROP TABLE {name}" for name in ("attempts", "players", "decks", "games")),
    *(f"ALTER TABLE new_{name} RENAME TO {name}" for name in ("decks", "attempts")),
    "CREATE INDEX sessions_by_deck ON sessions (deck)",
    "CREATE INDEX local_decks ON decks (local)",
)
_READING: Json = {"reading": 1}  # of letters: what began under it finishes under it
# The first version passed over a garbled game at the terminal too.
_GARBLED = (ValueError, LookupError, TypeError, AttributeError)


def migrate(connection: sqlite3.Connection) -> None:
    for statement in _TABLES:
        connection.execute(statement)
    for row in connection.execute("SELECT id, created, title, size, options, words FROM decks"):
        _move_deck(connection, *row)
    for row in connection.execute("SELECT id, setup, round, updated FROM games"):
        with suppress(*_GARBLED):
            _move_game(connection, *row)
    _move_menu_options(connection)
    for statement in _REPLACE:
        connection.execute(statement)
    version_2_seats.migrate(connection)


def _move_deck(
    connection: sqlite3.Connection,
    deck: int,
    created: float,
    title: str,
    size: int,
    options: str,
    words: str,
) -> None:
    setup, mode = json.loads(options) | _READING, "list" if size > 1 or title else "secret"
    if words.startswith('"'):
        setup["theme"], mode, words = json.loads(words), "bundled", "null"
    if connection.execute("SELECT 1 FROM challenges WHERE deck = ?", (deck,)).fetchone():
        mode = "challenge"
    row = (deck, created, title, size, mode, json.dumps(setup), words)
    connection.execute("INSERT INTO new_decks VALUES (?, ?, 0, ?, ?, ?, ?, ?)", row)
    shared = {"setup": setup, "mode": mode, "title": title, "size": size}
    shared["endless"] = mode != "challenge" and size > 1
    query = "SELECT id, token, nickname, updated, turn, last_guess, round FROM players"
    for player, token, nickname, updated, turn, guess, stored in connection.execute(
        f"{query} WHERE deck = ?", (deck,)
    ):
        state = shared | _progress(connection, player, size, _round(json.loads(stored), setup))
        state |= {"turn": turn, "last": _last_step(turn, guess, state["round"]["game"]["moves"])}
        moved = (player, token, deck, nickname, updated, turn, json.dumps(state))
        connection.execute("INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?, ?)", moved)


def _progress(connection: sqlite3.Connection, player: int, size: int, latest: Json) -> Json:
    attempts = connection.execute(
        "SELECT word, result, hints FROM attempts WHERE player = ? ORDER BY number", (player,)
    ).fetchall()
    past = (len(attempts) - 1) // size * size
    word, _, hints = attempts[-1]
    return {
        "round": latest | {"word": word, "hints": hints},
        "past": past,
        "past_won": sum(result == "won" for _, result, _ in attempts[:past]),
    }


def _last_step(turn: int, guess: str | None, moves: list[str]) -> list[object] | None:
    if guess is None:
        return ["next"] if turn else None
    text, outcome, _ = json.loads(guess)
    played_on = moves[-1:] == [""]  # the one move that is free
    return ["guess", text, outcome != "free" or played_on]


def _round(old: Json, setup: Json) -> Json:
    game = {name: old[name] for name in ("secret", "max_lives", "language", "moves")} | _READING
    keyboard = old["keyboard"]
    if old["rules"] == "hp41":
        game["moves"] = [move.replace("’", "'") for move in game["moves"]]
        keyboard += " '-"
    return {
        "game": game,
        "word": old["secret"],
        "keyboard": keyboard,
        "clue": old["clue"] if setup.get("clues", True) else None,
        "rivals": old["rivals"],
    }


def _move_game(
    connection: sqlite3.Connection, token: str, options: str, stored: str, updated: float
) -> None:
    """A terminal's game knew nothing of its run, so a new one starts at its next word."""
    old, chosen = json.loads(stored), json.loads(options)
    setup, source = _terminal_options(chosen)
    mode = "secret" if chosen["two_player"] else "list" if chosen["file"] else "bundled"
    state = {"setup": setup, "mode": mode, "title": old["topic"], "round": _round(old, setup)}
    state["size"] = 1 if chosen["two_player"] else None
    deck = connection.execute(
        "INSERT INTO new_decks VALUES (NULL, ?, 1, ?, 0, ?, ?, ?)",
        (updated, old["topic"], mode, json.dumps(setup), json.dumps(source)),
    ).lastrowid
    session = connection.execute(
        "INSERT INTO sessions VALUES (NULL, ?, ?, NULL, ?, 0, ?)",
        (token, deck, updated, json.dumps(state)),
    ).lastrowid
    connection.execute(
        "INSERT INTO new_attempts VALUES (?, 1, ?, 'playing', 0, '[]')", (session, old["secret"])
    )


def _terminal_options(old: Json) -> tuple[Json, Json]:
    """The setup, and where the words are."""
    setup = old["setup"] | {"theme": old["theme"], "art": old["art"]}
    if lengths := setup.pop("lengths"):
        fewest, most = lengths
        setup["length"] = str(most) if fewest == most else f"{fewest}-{'' if most == 200 else most}"
    file = old["file"] or {}
    reading = {name: value for name, value in file.items() if name != "path" and value is not None}
    return setup, {"path": file.get("path"), "reading": reading, "seed": old["seed"]}


def _move_menu_options(connection: sqlite3.Connection) -> None:
    query = "SELECT value FROM preferences WHERE name = 'options'"
    for (stored,) in connection.execute(query).fetchall():
        with suppress(*_GARBLED):
            setup, source = _terminal_options(json.loads(stored))
            moved = json.dumps({"setup": setup, "source": source})
            connection.execute("UPDATE preferences SET value = ? WHERE name = 'options'", (moved,))
