"""The routes of a game in progress, alone or in a challenge."""

import sqlite3
from typing import Annotated

from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from wordsmoke.locale import tr
from wordsmoke.play.commands import Action, Guess, Reveal
from wordsmoke.play.session import Session, apply, check
from wordsmoke.store import decks, sessions
from wordsmoke.store.decks import StoredDeck
from wordsmoke.store.sessions import StoredSession
from wordsmoke.web import deck_jobs, rooms
from wordsmoke.web.bodies import Text, decode, read_body
from wordsmoke.web.replies import game_reply, json_reply
from wordsmoke.web.site import Site, check_store_size, site_of


class Move(Struct):
    """A move names its turn, so that one sent twice is answered twice but counts once."""

    turn: Annotated[int, Meta(ge=0, le=2**53)]


class NewGuess(Move):
    guess: Text


class NewRun(Move):
    missed: bool = False


async def start(request: Request) -> Response:
    site, body = site_of(request), await read_body(request)
    if deck_jobs.is_quick_request(body):
        deck, session = deck_jobs.new_game(body, site.rng)
    else:
        deck, session = await site.pool_for(len(body)).run(
            deck_jobs.new_game, body, site.fork_rng()
        )
    return game_reply(await site.write(_add, deck, session, site.clock()), 201)


async def show(request: Request) -> Response:
    return game_reply(await _find(request))


async def guess(request: Request) -> Response:
    move = decode(await read_body(request), NewGuess)
    return await _take_turn(request, move.turn, Action.GUESS, move.guess)


async def reveal(request: Request) -> Response:
    return await _take_turn(request, decode(await read_body(request), Move).turn, Action.REVEAL)


async def next_word(request: Request) -> Response:
    return await _take_turn(request, decode(await read_body(request), Move).turn, Action.NEXT)


async def again(request: Request) -> Response:
    move = decode(await read_body(request), NewRun)
    return await _take_turn(request, move.turn, Action.PRACTISE if move.missed else Action.AGAIN)


async def hint(request: Request) -> Response:
    site, stored = site_of(request), await _find(request)
    session = stored.session
    check(session, Action.HINT)
    if not session.round.standing_hint:
        deck = await site.read(decks.load, stored.deck)
        pool = site.pool_for(len(deck.source))
        session = await pool.run(deck_jobs.hinted, deck, session, site.fork_rng())
        await _save(site, stored, session)
    return json_reply({"letter": session.round.hint})


async def _take_turn(request: Request, turn: int, action: Action, text: str = "") -> Response:
    site, stored = site_of(request), await _find(request)
    if stored.session.turn == turn:
        check(stored.session, action)
        after = await _after(site, stored, action, text)
        saved = await _save(site, stored, after)
        stored = stored._replace(session=after) if saved else await _find(request)
    session = stored.session
    if session.turn != turn + 1 or not session.last or session.last[:2] != (action, text):
        raise HTTPException(409, tr("This game has moved on, perhaps in another window."))
    return game_reply(stored)


async def _after(site: Site, stored: StoredSession, action: Action, text: str) -> Session:
    session = stored.session
    if action is Action.REVEAL:
        return apply(session, Reveal(), site.rng)[0]
    if action is not Action.GUESS:
        return await _deal(site, stored, action)
    if rivals := session.round.rivals:
        pool = site.pool_for(sum(map(len, rivals)))
        return (await pool.run(apply, session, Guess(text), site.fork_rng()))[0]
    return apply(session, Guess(text), site.rng)[0]


async def _deal(site: Site, stored: StoredSession, action: Action) -> Session:
    await site.read(check_store_size)
    deck = await site.read(decks.load, stored.deck)
    if deck_jobs.is_quick_deck(deck):
        return deck_jobs.dealt(deck, stored.session, action, site.rng)
    pool = site.pool_for(len(deck.source))
    return await pool.run(deck_jobs.dealt, deck, stored.session, action, site.fork_rng())


async def _find(request: Request) -> StoredSession:
    stored = await site_of(request).read(sessions.find, request.path_params["id"])
    if stored is None:
        raise HTTPException(404, tr("There is no such game. It may have expired or been deleted."))
    if stored.session.paced:
        await site_of(request).read(rooms.check_board_is_dealt, stored.deck)
    return stored


async def _save(site: Site, stored: StoredSession, after: Session) -> bool:
    if after.paced:
        saved, revealed = await site.write(rooms.save_move, site, stored, after)
    else:
        saved, revealed = await site.write(sessions.save, stored, after, site.clock()), False
    # A guess in the middle of a word changes nothing that a teacher sees.
    if after.decided or after.number != stored.session.number or not stored.session.last:
        site.feeds.changed(stored.deck, for_pupils=revealed)
    return saved


def _add(
    connection: sqlite3.Connection, deck: StoredDeck, session: Session, now: float
) -> StoredSession:
    check_store_size(connection)
    return sessions.add(connection, decks.add(connection, deck, now), session, now)
