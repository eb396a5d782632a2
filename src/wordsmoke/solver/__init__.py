"""The Hangman solver: advice on a board, help in a game, and what a list is like to guess."""

from wordsmoke.solver.advice import Advice
from wordsmoke.solver.analysis import Analysis, analyze
from wordsmoke.solver.coaching import Remark, hint, review
from wordsmoke.solver.difficulty import by_difficulty
from wordsmoke.solver.solving import solve

__all__ = ["Advice", "Analysis", "Remark", "analyze", "by_difficulty", "hint", "review", "solve"]
