"""Dice notation, exact odds, and characters for role-playing games."""

from wordsmoke.dice.characters import Character, roll_characters
from wordsmoke.dice.counting import Odds, odds
from wordsmoke.dice.rolling import Die, Roll, roll

__all__ = ["Character", "Die", "Odds", "Roll", "odds", "roll", "roll_characters"]
