"""A subset of Python, compiled to Brainfuck and Whitespace."""
