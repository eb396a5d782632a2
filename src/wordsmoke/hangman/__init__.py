"""Hangman: its rules, and a game as an immutable value."""

from wordsmoke.hangman.game import Game, IllegalMove, Outcome, Status, Verdict
from wordsmoke.hangman.rules import new_game

__all__ = ["Game", "IllegalMove", "Outcome", "Status", "Verdict", "new_game"]
