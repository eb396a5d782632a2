"""The error that every front end shows as a message instead of a traceback."""


class WordsmokeError(Exception):
    """Input that cannot be used. The text says what happened, where, and what to try."""
