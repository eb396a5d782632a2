"""The routes of a game in progress, alone or in a challenge."""

from collections.abc import Set

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from wordsmoke.hangman.game import Status
from wordsmoke.store import decks, players
from wordsmoke.store.decks import Deck
from wordsmoke.store.players import Dealt, Guess, Player
from wordsmoke.web import dealing, limits
from wordsmoke.web.fields import Fields, read_body
from wordsmoke.web.site import Site, check_room, site_of
from wordsmoke.web.views import has_next, player_view

_MAX_TURN = 2**53
_MOVED_ON = "This game has moved on, perhaps in another window."


async def start(request: Request) -> Response:
    site, body = site_of(request), await read_body(request, limits.MAX_UPLOAD)
    if dealing.is_quick_request(body):
        deck = dealing.game_deck(body)
    else:
        deck = await site.lane_for(len(body)).run(dealing.game_deck, body)
    dealt = await deal(site, deck, set())
    with site.database.transaction() as connection:
        check_room(connection)
        now = site.clock()
        token = players.add(connection, decks.add(connection, deck, now), None, dealt, now)
    return JSONResponse(player_view(find_player(site, token)), 201)


async def show(request: Request) -> Response:
    return JSONResponse(player_view(_player_of(request)))


async def guess(request: Request) -> Response:
    """A guess names its turn, so that one sent twice is answered twice but counts once."""
    site, fields = site_of(request), await Fields.of(request)
    text, turn = fields.text("guess"), fields.integer("turn", 0, _MAX_TURN)
    player = _player_of(request)
    if player.turn == turn:
        await _play(site, player, text)
        player = _player_of(request)
    if player.turn != turn + 1 or not player.last_guess or player.last_guess.text != text:
        raise HTTPException(409, _MOVED_ON)
    return JSONResponse(player_view(player))


async def next_round(request: Request) -> Response:
    site, fields = site_of(request), await Fields.of(request)
    turn = fields.integer("turn", 0, _MAX_TURN)
    player = _player_of(request)
    if player.turn == turn:
        await _deal_next(site, player)
        player = _player_of(request)
    if player.turn != turn + 1 or player.last_guess:
        raise HTTPException(409, _MOVED_ON)
    return JSONResponse(player_view(player))


async def hint(request: Request) -> Response:
    site, player = site_of(request), _player_of(request)
    if not player.options.hints:
        raise HTTPException(403, "Hints are turned off for this game.")
    if player.round.game.status is not Status.PLAYING:
        raise HTTPException(409, "There is nothing left to guess.")
    deck = None
    # Advice drawn from one secret, or from a teacher's short list, would give the words away.
    if player.nickname is None and player.deck_size > 1:
        with site.database.transaction(write=False) as connection:
            deck = decks.load(connection, player.deck)
    lane = site.lane_for(len(deck.words) if deck else 0)
    letter = await lane.run(dealing.suggest, player.round, deck)
    with site.database.transaction() as connection:
        players.record_hint(connection, player)
    return JSONResponse({"letter": letter})


async def deal(site: Site, deck: Deck, used: Set[str]) -> Dealt:
    if dealing.is_quick_deck(deck):
        return dealing.deal(deck, used, site.rng)
    return await site.lane_for(len(deck.words)).run(dealing.deal, deck, used, site.fork_rng())


def find_player(site: Site, token: str) -> Player:
    with site.database.transaction(write=False) as connection:
        player = players.find(connection, token)
    if player is None:
        raise HTTPException(404, "There is no such game. It may have expired or been deleted.")
    return player


def _player_of(request: Request) -> Player:
    return find_player(site_of(request), request.path_params["id"])


async def _play(site: Site, player: Player, text: str) -> None:
    before = player.round
    if before.game.over or len(before.game.moves) >= limits.MAX_MOVES:
        raise HTTPException(409, "This round takes no more guesses.")
    if before.rivals:
        lane = site.lane_for(sum(map(len, before.rivals)))
        after, verdict = await lane.run(before.guess, text, site.fork_rng())
    else:
        after, verdict = before.guess(text, site.rng)
    made = Guess(text, verdict.outcome.value, verdict.message)
    with site.database.transaction() as connection:
        players.record_guess(connection, player, made, after, site.clock())


async def _deal_next(site: Site, player: Player) -> None:
    if player.round.game.result is Status.PLAYING:
        raise HTTPException(409, "Finish this word first.")
    if not has_next(player):
        raise HTTPException(409, "There are no more words.")
    with site.database.transaction(write=False) as connection:
        check_room(connection)
        deck, used = decks.load(connection, player.deck), players.used_words(connection, player)
    dealt = await deal(site, deck, used)
    with site.database.transaction() as connection:
        players.record_deal(connection, player, dealt, site.clock())


ROUTES = [
    Route("/api/games/{id}/guesses", guess, methods=["POST"]),
    Route("/api/games/{id}/next", next_round, methods=["POST"]),
    Route("/api/games/{id}/hint", hint, methods=["POST"]),
    Route("/api/games/{id}", show),
    Route("/api/games", start, methods=["POST"]),
]
