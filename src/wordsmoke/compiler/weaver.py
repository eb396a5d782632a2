"""Interleaves the two programs. Each language takes the other's characters for comments."""


def weave(brainfuck: str, whitespace: str) -> str:
    """Both programs in their own order, with the commands spread evenly among the blanks."""
    cuts = [len(brainfuck) * n // len(whitespace) for n in range(len(whitespace) + 1)]
    return "".join(brainfuck[cuts[n] : cuts[n + 1]] + blank for n, blank in enumerate(whitespace))
