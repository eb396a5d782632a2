"""What the fast engines share: running WebAssembly on wasmtime."""

from wordsmoke.errors import WordsmokeError


def is_fast(engine: str) -> bool:
    if engine not in ("fast", "reference"):
        raise WordsmokeError('the engine must be "fast" or "reference"')
    return engine == "fast"
