"""The routes that make the one page, and the link."""

from random import Random
from typing import Annotated

import segno
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from wordsmoke.errors import WordsmokeError
from wordsmoke.play.pack import Json, check_packable, pack_of
from wordsmoke.web import deck_jobs, limits
from wordsmoke.web.bodies import convert, decode, fields_of, read_body
from wordsmoke.web.export.page import encoded, player_page
from wordsmoke.web.site import site_of


class NewLink(Struct):
    player: Annotated[str, Meta(max_length=limits.MAX_TEXT)]  # the small player's address


async def download(request: Request) -> Response:
    site = site_of(request)
    page = await site.tools.run(_page, await read_body(request), site.fork_rng())
    headers = {"Content-Disposition": "attachment; filename=hangman.html"}
    return Response(page, 200, headers, "text/html")


def link(body: bytes, rng: Random) -> object:
    address = f"{decode(body, NewLink).player}#{encoded(_pack(body, rng))}"
    if len(address) > limits.MAX_LINK:
        raise WordsmokeError("This list is too long for a link. Download it as one page instead.")
    if len(address.encode()) > limits.MAX_QR:
        return {"link": address, "qr": None}
    rows = segno.make_qr(address, error="l", mask=2).matrix
    return {"link": address, "qr": ["".join(map(str, row)) for row in rows]}


def _page(body: bytes, rng: Random) -> str:
    return player_page(_pack(body, rng))


def _pack(body: bytes, rng: Random) -> Json:
    fields = fields_of(body)
    stored = deck_jobs.asked_deck(convert(fields, deck_jobs.NewDeck), fields)
    check_packable(stored.setup)
    return pack_of(deck_jobs.deck_of(stored), rng)
