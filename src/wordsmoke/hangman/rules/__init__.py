"""The rule sets, a module each, and starting a game under one."""

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.game import DEFAULT_LIVES, MAX_LIVES, Game
from wordsmoke.plugins import discover
from wordsmoke.text import quoted
from wordsmoke.words.alphabet import alphabet_of

RULES: dict[str, type[Game]] = discover(__name__, __path__, "RULE_SET")


def new_game(
    secret: str, *, rules: str = "classic", lives: int = DEFAULT_LIVES, language: str = "en"
) -> Game:
    """A game with no guesses yet. Raises WordsmokeError for a secret that cannot be played."""
    if rules not in RULES:
        raise WordsmokeError(f"unknown rules {quoted(rules)}; choose from {', '.join(RULES)}")
    if not 1 <= lives <= MAX_LIVES:
        raise WordsmokeError(f"lives must be from 1 to {MAX_LIVES}, not {lives}")
    return RULES[rules]("", lives, alphabet_of(language).language).with_secret(secret)
