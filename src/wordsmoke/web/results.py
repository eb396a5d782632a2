"""The routes that only a challenge's maker can reach: results, their export, and deletion."""

import csv
import io
from collections.abc import AsyncIterator, Iterable
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from functools import partial
from urllib.parse import quote

import anyio.lowlevel
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse

from wordsmoke.hangman.game import Status
from wordsmoke.play.round import Attempt
from wordsmoke.store import decks, sessions
from wordsmoke.store.challenges import Challenge
from wordsmoke.store.decks import StoredDeck
from wordsmoke.text import spreadsheet_cell
from wordsmoke.web import limits
from wordsmoke.web.challenges import lookup, public_view
from wordsmoke.web.deck_jobs import deck_of
from wordsmoke.web.site import Site, site_of

_HEADINGS = ("player", "word", "result", "misses", "hints", "wrong guesses")


@dataclass(slots=True)
class Tally:
    """Misses and hints are those of finished rounds, so that averages compare like with like."""

    won: int = 0
    lost: int = 0
    playing: int = 0
    misses: int = 0
    hints: int = 0

    def add(self, attempt: Attempt) -> None:
        self.won += attempt.result is Status.WON
        self.lost += attempt.result is Status.LOST
        if attempt.result is Status.PLAYING:
            self.playing += 1
        else:
            self.misses += len(attempt.missed)
            self.hints += attempt.hints

    def hardness(self) -> tuple[bool, float, float]:
        finished = self.won + self.lost
        return finished > 0, self.lost / (finished or 1), self.misses / (finished or 1)


async def show(request: Request) -> Response:
    site, (challenge, deck) = site_of(request), await _owned(request)
    expires = await site.read(decks.last_used, challenge.deck) + limits.CHALLENGE_DAYS * limits.DAY
    by_word = {word: Tally() for word in deck_of(deck).words.words}
    by_player = []
    async for nickname, attempts in _attempts_by_player(site, challenge, deck):
        tally = Tally()
        for attempt in attempts:
            tally.add(attempt)
            by_word[attempt.word].add(attempt)
        lost = [attempt.word for attempt in attempts if attempt.result is Status.LOST]
        by_player.append({"nickname": nickname, **asdict(tally), "lost_words": lost})
    hardest = sorted(by_word, key=lambda word: by_word[word].hardness(), reverse=True)
    return JSONResponse(
        {
            **public_view(request, challenge, deck),
            "expires": datetime.fromtimestamp(expires, UTC).isoformat(timespec="seconds"),
            "players": by_player,
            "words": [{"word": word, **asdict(by_word[word])} for word in hardest],
        }
    )


async def export(request: Request) -> Response:
    site, (challenge, deck) = site_of(request), await _owned(request)

    async def lines() -> AsyncIterator[str]:
        yield "\ufeff" + _csv([_HEADINGS])  # without the mark, Excel garbles accents
        async for nickname, attempts in _attempts_by_player(site, challenge, deck):
            yield _csv(
                (nickname, one.word, one.result, len(one.missed), one.hints, " ".join(one.missed))
                for one in attempts
            )

    name = quote(f"{deck.title}.csv", safe="")
    disposition = f"attachment; filename=results.csv; filename*=UTF-8''{name}"
    return StreamingResponse(lines(), 200, {"Content-Disposition": disposition}, "text/csv")


async def delete(request: Request) -> Response:
    site, (challenge, _) = site_of(request), await _owned(request)
    await site.erase(challenge.deck)
    await site.checkpoint()
    return Response(status_code=204)


async def _owned(request: Request) -> tuple[Challenge, StoredDeck]:
    return await site_of(request).read(lookup, "results_key", request.path_params["key"])


async def _attempts_by_player(
    site: Site, challenge: Challenge, deck: StoredDeck
) -> AsyncIterator[tuple[str, list[Attempt]]]:
    """Gives way after each player, so that a large class's results hold up no guess."""
    nicknames = await site.read(sessions.nicknames, challenge.deck)
    for session_id, nickname in nicknames.items():
        first_run = partial(sessions.attempts, limit=deck.size)  # not practice
        yield nickname, await site.read(first_run, session_id)
        await anyio.lowlevel.checkpoint()


def _csv(rows: Iterable[Iterable[object]]) -> str:
    # Quoting every cell keeps a semicolon from starting a new one where that is the separator.
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(spreadsheet_cell(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue()
