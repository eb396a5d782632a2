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
        # What the terminal's menu remembers.
        "CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        # The rest is play in the browser. A deck is what rounds are dealt from: `options` is a
        # JSON object, and `words` is JSON for a theme's name or for [word, clue] pairs. A long
        # column comes last in its table, so that reading the others does not walk through it.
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
        # One person's way through a deck. `round` is Round.dumps() of the latest round, `turn`
        # counts the moves taken, and `last_guess` is JSON for the latest guess and its verdict.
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
        # How each of a player's rounds stands. `missed` is a JSON array of the wrong guesses.
        """CREATE TABLE attempts (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            number INTEGER NOT NULL,
            word TEXT NOT NULL,
            result TEXT NOT NULL CHECK (result IN ('playing', 'won', 'lost')),
            hints INTEGER NOT NULL,
            missed TEXT NOT NULL,
            PRIMARY KEY (player, number)
        ) WITHOUT ROWID""",
    ),
)
