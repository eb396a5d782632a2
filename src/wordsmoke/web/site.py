"""What the routes share: the store, the clock, the workers, and clearing out what has expired."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

import anyio.lowlevel
from starlette.exceptions import HTTPException
from starlette.requests import Request

from wordsmoke.store import challenges, decks, sessions
from wordsmoke.store.database import Database
from wordsmoke.web import limits
from wordsmoke.web.addresses import Addresses
from wordsmoke.web.workers import WorkerPool

_LONG_LIST = 100_000  # characters


@dataclass(frozen=True, slots=True)
class Site:
    """One connection serves every request, so no transaction may span an `await`."""

    database: Database
    addresses: Addresses
    rng: Random
    clock: Callable[[], float] = time.time
    play: WorkerPool = field(default_factory=WorkerPool)  # what a game in progress waits for
    tools: WorkerPool = field(default_factory=WorkerPool)

    def pool_for(self, characters: int) -> WorkerPool:
        """A game on a huge list queues with the tools, where it cannot hold up other games."""
        return self.play if characters <= _LONG_LIST else self.tools

    def fork_rng(self) -> Random:
        """A generator to send to a worker, whose copy of ours would never advance it."""
        return Random(self.rng.getrandbits(128))

    async def erase(self, deck_id: int) -> None:
        """Delete a deck a player at a time, so that a large class holds nobody up."""
        with self.database.transaction() as connection:
            challenges.close(connection, deck_id)
            seated = sessions.nicknames(connection, deck_id)
        for session_id in seated:
            with self.database.transaction() as connection:
                sessions.remove(connection, session_id)
            await anyio.lowlevel.checkpoint()
        with self.database.transaction() as connection:
            decks.remove(connection, deck_id)

    def checkpoint(self) -> None:
        """Deleted rows would otherwise linger in the WAL."""
        with self.database.transaction(write=False) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    async def sweep(self) -> None:
        now = self.clock()
        with self.database.transaction(write=False) as connection:
            expired = decks.unused_since(
                connection,
                games=now - limits.GAME_DAYS * limits.DAY,
                challenges=now - limits.CHALLENGE_DAYS * limits.DAY,
            )
        for deck_id in expired:
            await self.erase(deck_id)
            await anyio.lowlevel.checkpoint()
        self.checkpoint()


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def check_store_size(connection: sqlite3.Connection) -> None:
    if decks.bytes_in_use(connection) > limits.MAX_STORE_BYTES:
        raise HTTPException(409, "The server's store is full. Old games must expire first.")
