"""Alphabets, users' word lists and the bundled words."""

from wordsmoke.words.wordlist import Entry, WordList

__all__ = ["Entry", "WordList"]
