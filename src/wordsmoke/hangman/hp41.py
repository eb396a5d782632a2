"""The rules as the HP-41CX calculator plays them."""

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.game import Game, Outcome, Status, Verdict
from wordsmoke.words.alphabet import Alphabet, cells

MAX_LENGTH = 8
PLAY_ON = ""  # the move that R/S makes after YOU DIE

# Character codes that the display draws as a growing man: nothing, head, neck, legs, arms.
_MAN = (32, 0, 96, 6, 4, 5, 1)
_DEAD_MAN = 2


class HP41(Game):
    """Every character is hidden, a repeated miss costs again, and the dead may play on."""

    rules = "hp41"
    longest_secret = MAX_LENGTH

    @classmethod
    def playable(cls, secret: str, alphabet: Alphabet) -> str:
        shown = alphabet.capitals("".join(filter(str.isprintable, secret)))
        if not shown.strip():
            raise WordsmokeError(f"A word needs 1 to {MAX_LENGTH} characters.")
        if len(cells(shown)) > MAX_LENGTH:
            raise WordsmokeError("WORD TOO LONG")
        return shown

    def _key(self, cell: str) -> str:
        return self._alphabet.key(cell) or cell

    def _is_miss(self, move: str) -> bool:
        return move != PLAY_ON and super()._is_miss(move)

    def _judge(self, text: str) -> Verdict:
        if self.status is Status.LOST:  # whatever was keyed at YOU DIE is thrown away
            return Verdict(Outcome.FREE, "Playing on, dead, until the word is found.", PLAY_ON)
        keyed = cells(self._alphabet.capitals(text))
        if not keyed or not keyed[0].isprintable():
            return Verdict(Outcome.FREE, "Type one character.")
        key = self._key(keyed[0])
        if key in self.hits:
            return Verdict(Outcome.FREE, "That one is on the board already. No life lost.")
        return self._hit_or_miss(key)

    @property
    def lives(self) -> int:
        """The lives left. Playing on after death brings a whole new set."""
        return self.max_lives * (1 + self.moves.count(PLAY_ON)) - len(self.missed)

    @property
    def result(self) -> Status:
        return Status.LOST if PLAY_ON in self.moves else self.status

    @property
    def over(self) -> bool:
        return self.status is Status.WON

    @property
    def man(self) -> int:
        """The character code that follows the noose."""
        if self.status is Status.WON:
            return _MAN[0]
        if self.result is Status.LOST:
            return _DEAD_MAN
        return man_after(len(self.missed), self.max_lives)

    @property
    def display(self) -> str:
        """The calculator's text, with `{n}` for character code n."""
        text = "YOU DIE" if self.status is Status.LOST else self.board
        return f"{text}  @" + ("" if self.man == _MAN[0] else f"{{{self.man}}}")

    def view(self) -> dict[str, object]:
        return {**super().view(), "display": self.display}


def man_after(misses: int, lives: int) -> int:
    """The man's character code, scaled so that he is whole with one life left."""
    if misses >= lives:
        return _DEAD_MAN
    return _MAN[misses and max(1, misses * (len(_MAN) - 1) // (lives - 1))]
