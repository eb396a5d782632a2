"""The solver's public names, which are defined in `wordsmoke.solver`."""

from wordsmoke.solver import Advice, Analysis, Remark, analyze, by_difficulty, hint, review, solve

__all__ = ["Advice", "Analysis", "Remark", "analyze", "by_difficulty", "hint", "review", "solve"]
