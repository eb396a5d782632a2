"""The routes of a challenge that its players may use, and the one that makes it."""

import io
import sqlite3
import unicodedata

import segno
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from wordsmoke.errors import WordsmokeError
from wordsmoke.store import challenges, decks, players
from wordsmoke.store.challenges import Challenge
from wordsmoke.store.decks import Deck
from wordsmoke.web import dealing, games, limits
from wordsmoke.web.fields import Fields, read_body
from wordsmoke.web.site import check_room, site_of
from wordsmoke.web.views import player_view

GONE = "There is no such challenge. Check the link; it may also have expired or been deleted."
_INVISIBLE = ("Cf", "Mn", "Zs")  # Unicode's categories for joiners, marks and spaces


async def create(request: Request) -> Response:
    site, body = site_of(request), await read_body(request, limits.MAX_UPLOAD)
    deck = await site.tools.run(dealing.challenge_deck, body)
    with site.database.transaction() as connection:
        check_room(connection)
        if challenges.count(connection) >= limits.MAX_CHALLENGES:
            message = f"This server holds its limit of {limits.MAX_CHALLENGES:,} challenges."
            raise HTTPException(409, f"{message} Delete one, or wait for some to expire.")
        challenge = challenges.add(connection, decks.add(connection, deck, site.clock()))
    return JSONResponse(
        {**public_view(request, challenge, deck), "key": challenge.results_key}, 201
    )


async def show(request: Request) -> Response:
    return JSONResponse(public_view(request, *_invited(request)))


async def qr_code(request: Request) -> Response:
    link = public_view(request, *_invited(request))["link"]
    # Choosing among the eight masks takes far longer than drawing, and any of them scans.
    code, picture = segno.make_qr(str(link), error="m", mask=2), io.BytesIO()
    code.save(picture, kind="svg", scale=8, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def join(request: Request) -> Response:
    site, fields = site_of(request), await Fields.of(request)
    nickname = fields.label("nickname", limit=limits.MAX_NICKNAME)
    if all(unicodedata.category(character) in _INVISIBLE for character in nickname):
        raise WordsmokeError("Type a nickname first.")
    dealt = await games.deal(site, _invited(request)[1], set())
    challenge, _ = _invited(request)  # it may have been deleted during the deal
    with site.database.transaction() as connection:
        _check_seat(connection, challenge, nickname)
        token = players.add(connection, challenge.deck, nickname, dealt, site.clock())
    return JSONResponse(player_view(games.find_player(site, token)), 201)


def public_view(request: Request, challenge: Challenge, deck: Deck) -> dict[str, object]:
    """What anyone with the invitation may know."""
    host = request.headers["host"]
    shared = site_of(request).addresses.for_links(host)
    return {
        "invitation": challenge.invitation,
        "link": f"{shared or f'http://{host}'}/c/{challenge.invitation}",
        "reachable": shared is not None,
        "title": deck.title,
        "rounds": deck.size,
        "max_lives": deck.options.lives,
        "art": deck.options.art,
    }


def _invited(request: Request) -> tuple[Challenge, Deck]:
    invitation = request.path_params["invitation"].lower()
    with site_of(request).database.transaction(write=False) as connection:
        challenge = challenges.find(connection, "invitation", invitation)
        if challenge is None:
            raise HTTPException(404, GONE)
        return challenge, decks.load(connection, challenge.deck)


def _check_seat(connection: sqlite3.Connection, challenge: Challenge, nickname: str) -> None:
    check_room(connection)
    taken = players.nicknames(connection, challenge.deck).values()
    if len(taken) >= limits.MAX_PLAYERS:
        raise HTTPException(409, f"This challenge has its limit of {limits.MAX_PLAYERS:,} players.")
    if nickname.casefold() in map(str.casefold, taken):
        raise HTTPException(409, "Someone has that nickname already. Add an initial, perhaps.")


ROUTES = [
    Route("/api/challenges", create, methods=["POST"]),
    Route("/api/challenges/{invitation}", show),
    Route("/api/challenges/{invitation}/qr.svg", qr_code),
    Route("/api/challenges/{invitation}/players", join, methods=["POST"]),
]
