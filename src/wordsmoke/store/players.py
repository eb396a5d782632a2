"""Players in the browser: each one's way through a deck, a round at a time."""

import json
import secrets
import sqlite3
from dataclasses import dataclass
from typing import NamedTuple

from wordsmoke.hangman.game import Status
from wordsmoke.hangman.round import Round
from wordsmoke.store.decks import DeckOptions


class Guess(NamedTuple):
    """What a player typed, and what came of it."""

    text: str
    outcome: str
    message: str


class Attempt(NamedTuple):
    """How one round stands."""

    word: str
    result: Status
    hints: int
    missed: list[str]


class Dealt(NamedTuple):
    """A fresh round, and the word of the deck that it uses up."""

    word: str
    round: Round


@dataclass(frozen=True, slots=True)
class Player:
    """`nickname` is None outside a challenge. `number` is the latest round's, from 1."""

    id: int
    token: str
    deck: int
    nickname: str | None
    turn: int
    deck_size: int
    number: int
    won: int
    options: DeckOptions
    last_guess: Guess | None
    round: Round


def add(
    connection: sqlite3.Connection, deck_id: int, nickname: str | None, dealt: Dealt, now: float
) -> str:
    """Seat a player at their first round. The token returned is the only way to their game."""
    token = secrets.token_urlsafe(16)
    ((player_id,),) = connection.execute(
        "INSERT INTO players (token, deck, nickname, updated, turn, round)"
        " VALUES (?, ?, ?, ?, 0, ?) RETURNING id",
        (token, deck_id, nickname, now, dealt.round.dumps()),
    )
    _begin_attempt(connection, player_id, 1, dealt.word)
    return token


def find(connection: sqlite3.Connection, token: str) -> Player | None:
    row = connection.execute(
        """SELECT players.id, deck, nickname, turn, size,
            (SELECT max(number) FROM attempts WHERE player = players.id),
            (SELECT count(*) FROM attempts WHERE player = players.id AND result = 'won'),
            options, last_guess, round
        FROM players JOIN decks ON decks.id = deck WHERE token = ?""",
        (token,),
    ).fetchone()
    if row is None:
        return None
    player_id, deck, nickname, turn, size, number, won, options, last_guess, stored = row
    guess = Guess(*json.loads(last_guess)) if last_guess else None
    chosen, latest = DeckOptions.loads(options), Round.loads(stored)
    return Player(player_id, token, deck, nickname, turn, size, number, won, chosen, guess, latest)


def record_guess(
    connection: sqlite3.Connection, player: Player, guess: Guess, after: Round, now: float
) -> None:
    """Does nothing if another request has taken the turn since `player` was read."""
    if not _take_turn(connection, player, json.dumps(guess), after, now):
        return
    game = after.game
    # Playing on after death changes nothing: the attempt was lost at that point.
    connection.execute(
        "UPDATE attempts SET result = ?, missed = ?"
        " WHERE player = ? AND number = ? AND result = 'playing'",
        (game.result.value, json.dumps(game.missed), player.id, player.number),
    )


def record_deal(connection: sqlite3.Connection, player: Player, dealt: Dealt, now: float) -> None:
    """Does nothing if another request has taken the turn since `player` was read."""
    if _take_turn(connection, player, None, dealt.round, now):
        _begin_attempt(connection, player.id, player.number + 1, dealt.word)


def record_hint(connection: sqlite3.Connection, player: Player) -> None:
    connection.execute(
        "UPDATE attempts SET hints = hints + 1"
        " WHERE player = ? AND number = ? AND result = 'playing'",
        (player.id, player.number),
    )


def used_words(connection: sqlite3.Connection, player: Player) -> set[str]:
    """The words dealt since the deck was last used up."""
    start = player.number - player.number % player.deck_size
    query = "SELECT word FROM attempts WHERE player = ? AND number > ?"
    return {word for (word,) in connection.execute(query, (player.id, start))}


def attempts(connection: sqlite3.Connection, player_id: int) -> list[Attempt]:
    rows = connection.execute(
        "SELECT word, result, hints, missed FROM attempts WHERE player = ? ORDER BY number",
        (player_id,),
    )
    return [
        Attempt(word, Status(result), hints, json.loads(missed))
        for word, result, hints, missed in rows
    ]


def nicknames(connection: sqlite3.Connection, deck_id: int) -> dict[int, str]:
    """A deck's players by id, in the order that they came."""
    query = "SELECT id, nickname FROM players WHERE deck = ? ORDER BY id"
    return dict(connection.execute(query, (deck_id,)))


def remove(connection: sqlite3.Connection, player_id: int) -> None:
    connection.execute("DELETE FROM players WHERE id = ?", (player_id,))


def _take_turn(
    connection: sqlite3.Connection, player: Player, guess: str | None, after: Round, now: float
) -> bool:
    changed = connection.execute(
        "UPDATE players SET turn = turn + 1, updated = ?, last_guess = ?, round = ?"
        " WHERE id = ? AND turn = ?",
        (now, guess, after.dumps(), player.id, player.turn),
    )
    return changed.rowcount == 1


def _begin_attempt(connection: sqlite3.Connection, player_id: int, number: int, word: str) -> None:
    connection.execute(
        "INSERT INTO attempts VALUES (?, ?, ?, 'playing', 0, '[]')", (player_id, number, word)
    )
