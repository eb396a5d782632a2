"""The part of version 2 that is for a class: codes, seats, tallies and lessons."""

import secrets
import sqlite3

# What one attempt adds to a tally.
_AMOUNTS = {
    "won": "({0}.result = 'won')",
    "lost": "({0}.result = 'lost')",
    "playing": "({0}.result = 'playing')",
    "misses": "({0}.result != 'playing') * json_array_length({0}.missed)",
    "hints": "({0}.result != 'playing') * {0}.hints",
}
_COUNTS = ", ".join(f"{name} INTEGER NOT NULL DEFAULT 0" for name in _AMOUNTS)
_TABLES = (
    "ALTER TABLE challenges ADD COLUMN code TEXT",
    "ALTER TABLE challenges ADD COLUMN joining INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE challenges ADD COLUMN friendly_names INTEGER NOT NULL DEFAULT 0",
    # It goes up with every change that a page would show, and numbers the events.
    "ALTER TABLE challenges ADD COLUMN version INTEGER NOT NULL DEFAULT 0",
    "CREATE UNIQUE INDEX challenges_by_code ON challenges (code)",
    # A player who counts in a challenge. `changed` is the version at which the tally last did.
    # `ticket` names the request that joined, and `voted_on` the last word that got a vote.
    f"""CREATE TABLE seats (
        session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
        deck INTEGER NOT NULL,
        ticket TEXT,
        team INTEGER,
        points INTEGER NOT NULL DEFAULT 0,
        vote TEXT,
        voted_on INTEGER,
        changed INTEGER NOT NULL DEFAULT 0,
        {_COUNTS}
    )""",
    "CREATE INDEX seats_by_deck ON seats (deck)",
    f"""CREATE TABLE word_tallies (
        deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
        word TEXT NOT NULL,
        {_COUNTS},
        PRIMARY KEY (deck, word)
    ) WITHOUT ROWID""",
    # `room` is a Room as JSON, and `board` its Session.
    """CREATE TABLE lessons (
        deck INTEGER PRIMARY KEY REFERENCES challenges ON DELETE CASCADE,
        room TEXT NOT NULL,
        board TEXT NOT NULL
    )""",
    """INSERT INTO seats (session, deck)
        SELECT id, deck FROM sessions WHERE deck IN (SELECT deck FROM challenges)""",
)
_CODE_CHARACTERS = "CDFGHJKMNPQRTVWX34679"


def migrate(connection: sqlite3.Connection) -> None:
    # The attempts are taken out and put back, for the triggers to count them.
    take_out = ("CREATE TABLE uncounted AS SELECT * FROM attempts", "DELETE FROM attempts")
    put_back = ("INSERT INTO attempts SELECT * FROM uncounted", "DROP TABLE uncounted")
    for statement in (*_TABLES, *take_out, *_triggers(), *put_back):
        connection.execute(statement)
    for (deck,) in connection.execute("SELECT deck FROM challenges").fetchall():
        _give_code(connection, deck)


def _give_code(connection: sqlite3.Connection, deck: int) -> None:
    while True:
        code = "".join(secrets.choice(_CODE_CHARACTERS) for _ in range(6))
        query = "UPDATE OR IGNORE challenges SET code = ? WHERE deck = ?"
        if connection.execute(query, (code, deck)).rowcount:
            return


def _triggers() -> list[str]:
    """They keep the tallies by player and by word, so that results never read every attempt.

    An update never changes the word, since a challenge has no evil setter.
    """
    # A guess in an unfinished round changes no tally, and so costs nothing here.
    counts = "(old.result != 'playing' OR new.result != 'playing')"
    first_of_word = f"""
        INSERT INTO word_tallies (deck, word) SELECT {_deck("new")}, new.word WHERE NOT EXISTS
            (SELECT 1 FROM word_tallies WHERE deck = {_deck("new")} AND word = new.word);"""
    return [
        f"CREATE TRIGGER tally_insert AFTER INSERT ON attempts WHEN {_counted('new')}"
        f" BEGIN {first_of_word} {_tally('new', new='+')} END",
        f"CREATE TRIGGER tally_update AFTER UPDATE ON attempts WHEN {counts} AND {_counted('new')}"
        f" BEGIN {_tally('new', new='+', old='-')} END",
        f"CREATE TRIGGER tally_delete AFTER DELETE ON attempts WHEN {_counted('old')}"
        f" BEGIN {_tally('old', old='-')} END",
    ]


def _counted(row: str) -> str:
    """Only a seat's first run counts. Later ones are practice."""
    size = f"SELECT size FROM seats JOIN decks ON decks.id = deck WHERE session = {row}.session"
    return f"{row}.number <= ({size})"


def _deck(row: str) -> str:
    return f"(SELECT deck FROM seats WHERE session = {row}.session)"


def _tally(row: str, **signs: str) -> str:
    """Add the new attempt to the tallies, take the old one from them, or both."""
    counts = ", ".join(
        f"{name} = {name}" + "".join(f" {sign} {amount.format(of)}" for of, sign in signs.items())
        for name, amount in _AMOUNTS.items()
    )
    return f"""
        UPDATE challenges SET version = version + 1 WHERE deck = {_deck(row)};
        UPDATE word_tallies SET {counts} WHERE deck = {_deck(row)} AND word = {row}.word;
        UPDATE seats SET {counts},
            changed = coalesce((SELECT version FROM challenges WHERE deck = seats.deck), 0)
            WHERE session = {row}.session;"""
