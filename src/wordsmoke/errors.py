"""The error that every front end shows as a message instead of a traceback."""

from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from wordsmoke.message import Argument, Message


class WordsmokeError(Exception):
    """Input that cannot be used. The text says what happened, where, and what to try."""

    coded: "Message | None" = None  # the same text, for an edge that words it another way

    @classmethod
    def of(cls, code: str, /, **args: "Argument") -> Self:
        # Every command imports this module, and most never need the wording.
        from wordsmoke.locale import say
        from wordsmoke.message import Message

        message = Message(code, args)
        error = cls(say(message))
        error.coded = message
        return error
