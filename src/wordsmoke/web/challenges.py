"""The routes of a challenge that its players may use, and the one that makes it."""

import io
import sqlite3
import unicodedata
from typing import Annotated, Literal

import segno
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from wordsmoke.errors import WordsmokeError
from wordsmoke.store import challenges, decks, sessions
from wordsmoke.store.challenges import Challenge
from wordsmoke.store.decks import StoredDeck
from wordsmoke.text import on_one_line
from wordsmoke.web import deck_jobs, limits
from wordsmoke.web.bodies import decode, read_body
from wordsmoke.web.replies import game_reply
from wordsmoke.web.site import check_store_size, site_of

GONE = "There is no such challenge. Check the link; it may also have expired or been deleted."
_INVISIBLE = ("Cf", "Mn", "Zs")  # Unicode's categories for joiners, marks and spaces


class NewPlayer(Struct):
    nickname: Annotated[str, Meta(max_length=limits.MAX_NICKNAME)] = ""


async def create(request: Request) -> Response:
    site, body = site_of(request), await read_body(request)
    deck = await site.tools.run(deck_jobs.new_challenge, body)
    challenge = await site.write(_add, deck, site.clock())
    return JSONResponse(
        {**public_view(request, challenge, deck), "key": challenge.results_key}, 201
    )


async def show(request: Request) -> Response:
    return JSONResponse(public_view(request, *await _invited(request)))


async def qr_code(request: Request) -> Response:
    link = public_view(request, *await _invited(request))["link"]
    # Choosing among the eight masks takes far longer than drawing, and any of them scans.
    code, picture = segno.make_qr(str(link), error="m", mask=2), io.BytesIO()
    code.save(picture, kind="svg", scale=8, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def join(request: Request) -> Response:
    site = site_of(request)
    nickname = on_one_line(decode(await read_body(request), NewPlayer).nickname)
    if all(unicodedata.category(character) in _INVISIBLE for character in nickname):
        raise WordsmokeError("Type a nickname first.")
    challenge, deck = await _invited(request)
    session = deck_jobs.first_session(deck, site.rng)

    def seat(connection: sqlite3.Connection) -> sessions.StoredSession:
        _check_seat(connection, challenge, nickname)
        return sessions.add(connection, challenge.deck, session, site.clock(), nickname)

    return game_reply(await site.write(seat), 201)


def public_view(request: Request, challenge: Challenge, deck: StoredDeck) -> dict[str, object]:
    """What anyone with the invitation may know."""
    host = request.headers["host"]
    shared = site_of(request).addresses.for_links(host)
    return {
        "invitation": challenge.invitation,
        "link": f"{shared or f'http://{host}'}/c/{challenge.invitation}",
        "reachable": shared is not None,
        "title": deck.title,
        "rounds": deck.size,
        "max_lives": deck.setup.lives,
        "art": deck.setup.drawing,
    }


def lookup(
    connection: sqlite3.Connection, by: Literal["invitation", "results_key"], token: str
) -> tuple[Challenge, StoredDeck]:
    challenge = challenges.find(connection, by, token)
    if challenge is None:
        raise HTTPException(404, GONE)
    return challenge, decks.load(connection, challenge.deck)


async def _invited(request: Request) -> tuple[Challenge, StoredDeck]:
    invitation = request.path_params["invitation"].lower()
    return await site_of(request).read(lookup, "invitation", invitation)


def _add(connection: sqlite3.Connection, deck: StoredDeck, now: float) -> Challenge:
    check_store_size(connection)
    if challenges.count(connection) >= limits.MAX_CHALLENGES:
        message = f"This server holds its limit of {limits.MAX_CHALLENGES:,} challenges."
        raise HTTPException(409, f"{message} Delete one, or wait for some to expire.")
    return challenges.add(connection, decks.add(connection, deck, now))


def _check_seat(connection: sqlite3.Connection, challenge: Challenge, nickname: str) -> None:
    check_store_size(connection)
    taken = sessions.nicknames(connection, challenge.deck).values()
    if len(taken) >= limits.MAX_PLAYERS:
        raise HTTPException(409, f"This challenge has its limit of {limits.MAX_PLAYERS:,} players.")
    if nickname.casefold() in map(str.casefold, taken):
        raise HTTPException(409, "Someone has that nickname already. Add an initial, perhaps.")
