"""The first tables. `results`, `drawn` and `preferences` are still as made here."""

import sqlite3

_TABLES = (
    # `result` is how the game counts; the streaks follow the order of `id`.
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        finished REAL NOT NULL,
        rules TEXT NOT NULL,
        result TEXT NOT NULL CHECK (result IN ('won', 'lost')),
        misses INTEGER NOT NULL
    )""",
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        setup TEXT NOT NULL,
        round TEXT NOT NULL,
        updated REAL NOT NULL
    )""",
    """CREATE TABLE drawn (
        list TEXT NOT NULL,
        word TEXT NOT NULL,
        PRIMARY KEY (list, word)
    ) WITHOUT ROWID""",
    "CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE decks (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        created REAL NOT NULL,
        title TEXT NOT NULL,
        size INTEGER NOT NULL,
        options TEXT NOT NULL,
        words TEXT NOT NULL
    )""",
    # A deck that others are invited to. Both tokens are secrets that stand in links.
    """CREATE TABLE challenges (
        deck INTEGER PRIMARY KEY REFERENCES decks ON DELETE CASCADE,
        invitation TEXT NOT NULL UNIQUE,
        results_key TEXT NOT NULL UNIQUE
    )""",
    """CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        token TEXT NOT NULL UNIQUE,
        deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
        nickname TEXT,
        updated REAL NOT NULL,
        turn INTEGER NOT NULL,
        last_guess TEXT,
        round TEXT NOT NULL
    )""",
    "CREATE INDEX players_by_deck ON players (deck)",
    """CREATE TABLE attempts (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        number INTEGER NOT NULL,
        word TEXT NOT NULL,
        result TEXT NOT NULL CHECK (result IN ('playing', 'won', 'lost')),
        hints INTEGER NOT NULL,
        missed TEXT NOT NULL,
        PRIMARY KEY (player, number)
    ) WITHOUT ROWID""",
)


def migrate(connection: sqlite3.Connection) -> None:
    for statement in _TABLES:
        connection.execute(statement)
