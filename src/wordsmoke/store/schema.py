"""The tables. A store at version n has had the first n migrations; a released one never changes."""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        # `result` is how the game counts; the streaks follow the order of `id`.
        """CREATE TABLE results (
            id INTEGER PRIMARY KEY,
            finished REAL NOT NULL,
            rules TEXT NOT NULL,
            result TEXT NOT NULL CHECK (result IN ('won', 'lost')),
            misses INTEGER NOT NULL
        )""",
        # Unfinished games at the terminal. `round` is Round.dumps(); `setup` names the options.
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            setup TEXT NOT NULL,
            round TEXT NOT NULL,
            updated REAL NOT NULL
        )""",
        # The words already dealt from each list, so that none comes twice until all have.
        """CREATE TABLE drawn (
            list TEXT NOT NULL,
            word TEXT NOT NULL,
            PRIMARY KEY (list, word)
        ) WITHOUT ROWID""",
    ),
)
