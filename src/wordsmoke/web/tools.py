"""The routes that keep nothing. A worker parses, answers and encodes; the server only relays."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from random import Random

from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from wordsmoke import programs
from wordsmoke.web.bodies import read_body
from wordsmoke.web.site import site_of

_JSON = "application/json"
_PIECE = 65_536  # bytes


class _InPieces(Response):
    """asyncio copies what a socket cannot take yet, and large copies fragment the heap."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        for start in range(0, len(self.body), _PIECE):
            piece = self.body[start : start + _PIECE]
            await send({"type": "http.response.body", "body": piece, "more_body": True})
            await asyncio.sleep(0)  # or a lost connection would go unnoticed
        await send({"type": "http.response.body", "body": b""})


async def download(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in programs.NAMES:
        raise HTTPException(404, f"The programs are {', '.join(programs.NAMES)}.")
    headers = {"Content-Disposition": f"attachment; filename={name}"}
    program = await site_of(request).tools.run(programs.shipped, name)
    return Response(program, 200, headers, "application/octet-stream")


def tool(
    answer: Callable[..., object], *, media_type: str = _JSON, random: bool = False
) -> Callable[[Request], Awaitable[Response]]:
    """An endpoint for a function of the request's body and, if `random`, of a generator."""

    async def respond(request: Request) -> Response:
        site, body = site_of(request), await read_body(request)
        reply = await site.tools.run(_answer, answer, body, site.fork_rng() if random else None)
        return _InPieces(reply, media_type=media_type)

    return respond


def file_reader(read: Callable[..., object]) -> Callable[[Request], Awaitable[Response]]:
    """An endpoint whose body is a user's file, with its name and any options in the query."""

    async def respond(request: Request) -> Response:
        site, body = site_of(request), await read_body(request)
        reply = await site.tools.run(_read, read, body, request.query_params, site.isolate)
        return _InPieces(reply, media_type=_JSON)

    return respond


def _read(read: Callable[..., object], body: bytes, query: QueryParams, isolate: bool) -> bytes:
    return json.dumps(read(body, query, isolate=isolate)).encode()


def _answer(answer: Callable[..., object], body: bytes, rng: Random | None) -> bytes:
    result = answer(body, rng) if rng else answer(body)
    return result if isinstance(result, bytes) else json.dumps(result).encode()
