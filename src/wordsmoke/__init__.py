"""Hangman and word games. The public API is what each subject package lists in `__all__`."""

from wordsmoke.errors import WordsmokeError

__all__ = ["WordsmokeError", "__version__"]
__version__ = "1.0.0"
