"""The two ways in which wasmtime fails."""

from wordsmoke.errors import WordsmokeError


class Unavailable(WordsmokeError):
    """wasmtime cannot be loaded, or cannot have what it needs from the system."""


class Trap(WordsmokeError):
    """WebAssembly stopped short. The text is wasmtime's."""
