"""The routes that keep nothing. A worker parses, answers and encodes; the server only relays."""

import json
from collections.abc import Callable
from random import Random

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordsmoke import programs
from wordsmoke.web import answers, limits, lists
from wordsmoke.web.fields import Fields, read_body
from wordsmoke.web.site import site_of

_JSON = "application/json"


async def read_list(request: Request) -> Response:
    body, query = await read_body(request, limits.MAX_UPLOAD), dict(request.query_params)
    return Response(await site_of(request).tools.run(_reading, body, query), media_type=_JSON)


async def download(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in programs.NAMES:
        raise HTTPException(404, f"The programs are {', '.join(programs.NAMES)}.")
    headers = {"Content-Disposition": f"attachment; filename={name}"}
    program = await site_of(request).tools.run(programs.shipped, name)
    return Response(program, 200, headers, "application/octet-stream")


def _tool(
    path: str,
    answer: Callable[..., object],
    *,
    media_type: str = _JSON,
    takes_list: bool = False,
    random: bool = False,
) -> Route:
    async def respond(request: Request) -> Response:
        site = site_of(request)
        body = await read_body(request, limits.MAX_UPLOAD if takes_list else limits.MAX_REQUEST)
        reply = await site.tools.run(_answer, answer, body, site.fork_rng() if random else None)
        return Response(reply, media_type=media_type)

    return Route(path, respond, methods=["POST"])


def _answer(answer: Callable[..., object], body: bytes, rng: Random | None) -> bytes:
    result = answer(Fields(body), rng) if rng else answer(Fields(body))
    return result if isinstance(result, bytes) else json.dumps(result).encode()


def _reading(body: bytes, query: dict[str, str]) -> bytes:
    return json.dumps(lists.read_upload(body, query)).encode()


ROUTES = [
    Route("/api/words", read_list, methods=["POST"]),
    Route("/api/programs/{name}", download),
    _tool("/api/solve", answers.solve, takes_list=True),
    _tool("/api/score", answers.score),
    _tool("/api/rack", answers.rack),
    _tool("/api/primes/exact", answers.exact),
    _tool("/api/primes/near", answers.near),
    _tool("/api/primes/composites", answers.composites),
    _tool("/api/primes/anagrams", answers.anagrams),
    _tool("/api/character", answers.characters, random=True),
    _tool("/api/roll", answers.roll, random=True),
    _tool("/api/odds", answers.odds),
    _tool("/api/music", answers.notes),
    _tool("/api/music.wav", answers.wav, media_type="audio/wav"),
    _tool("/api/music.mid", answers.midi, media_type="audio/midi"),
]
