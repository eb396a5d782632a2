"""A subset of Python, compiled to Brainfuck and Whitespace."""

from wordsmoke.compiler.errors import CompileError
from wordsmoke.compiler.pipeline import compile_program

__all__ = ["CompileError", "compile_program"]
