"""Reading a request: its body within a limit, and the fields of its JSON by type."""

import json
import re
from collections.abc import Collection
from typing import Self, TypeVar

import anyio
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import printable
from wordsmoke.web import limits

_Choice = TypeVar("_Choice", bound=str)
_SURROGATE = re.compile("[\ud800-\udfff]")


async def read_body(request: Request, limit: int) -> bytes:
    too_large = HTTPException(413, f"That is larger than the limit of {limit:,} bytes.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        with anyio.fail_after(limits.UPLOAD_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The request never finished arriving.") from None
    return bytes(body)


class Fields:
    """A JSON object from a client. A null field counts as absent."""

    def __init__(self, body: bytes) -> None:
        try:
            values = json.loads(body)
        except (ValueError, RecursionError):
            values = None
        if not isinstance(values, dict):
            raise WordsmokeError("The request must be a JSON object.")
        self._values = {name: value for name, value in values.items() if value is not None}

    @classmethod
    async def of(cls, request: Request) -> Self:
        return cls(await read_body(request, limits.MAX_REQUEST))

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def text(self, name: str, default: str | None = None, *, limit: int = limits.MAX_TEXT) -> str:
        value = self._values.get(name, default)
        if not isinstance(value, str) or _SURROGATE.search(value):
            raise WordsmokeError(f'"{name}" must be text.')
        if len(value) > limit:
            raise WordsmokeError(f'"{name}" can have at most {limit:,} characters.')
        return value

    def label(self, name: str, *, limit: int) -> str:
        """Text that others will be shown: on one line, with nothing that reorders it."""
        return printable(" ".join(self.text(name, "", limit=limit).split()))

    def integer(self, name: str, low: int, high: int, default: int | None = None) -> int:
        value = self._values.get(name, default)
        if type(value) is not int or not low <= value <= high:
            raise WordsmokeError(f'"{name}" must be a whole number from {low:,} to {high:,}.')
        return value

    def flag(self, name: str, default: bool) -> bool:
        value = self._values.get(name, default)
        if not isinstance(value, bool):
            raise WordsmokeError(f'"{name}" must be true or false.')
        return value

    def choice(
        self, name: str, choices: Collection[_Choice], default: _Choice | None = None
    ) -> _Choice:
        value = self._values.get(name, default)
        for choice in choices:
            if choice == value:
                return choice
        raise WordsmokeError(f'"{name}" must be one of {", ".join(choices)}.')

    def array(self, name: str, *, limit: int) -> list[object]:
        value = self._values.get(name)
        if not isinstance(value, list) or not 0 < len(value) <= limit:
            raise WordsmokeError(f'"{name}" must be a list of 1 to {limit:,} items.')
        return value
