"""An HP-41CX at the level of instructions, which runs listings and .raw files."""

from wordsmoke.machines.hp41.calculator import Calculator
from wordsmoke.machines.hp41.operations import Unsupported
from wordsmoke.machines.hp41.program import Program

__all__ = ["Calculator", "Program", "Unsupported"]
