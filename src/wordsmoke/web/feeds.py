"""Pushing a challenge's changes to its open pages, as server-sent events.

An event tells how things stand, and is numbered with the challenge's version. So a page that has
missed some needs no replay: the first event of its next stream brings it up to date.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

import anyio
import msgspec
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from wordsmoke.store.database import StoreError
from wordsmoke.web import limits

_HEADERS = [(b"content-type", b"text/event-stream"), (b"x-accel-buffering", b"no")]
_HEARTBEAT = b":\n\n"
_FAREWELL_SECONDS = 1

Page = Literal["poster", "results", "projector"]
Audience = int | Page
_PAGES: tuple[Page, ...] = get_args(Page)
# From the version last sent, or -1, to the present one and its data. None if it is the same.
News = Callable[[int], Awaitable[tuple[int, object] | None]]


class Gone(Exception):
    """What a stream was about has been deleted."""


@dataclass(eq=False, slots=True)
class _Listener:
    scope: anyio.CancelScope
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    replaced: bool = False


@dataclass(slots=True)
class Channel:
    """One challenge's streams by audience, which is a pupil's seat or a kind of page.

    It lasts only while there is a stream, and so does its alarm. What its streams have in common
    is `shared` until the next change.
    """

    listeners: dict[Audience, list[_Listener]] = field(default_factory=dict)
    shared: Any = None
    _alarm: asyncio.Task[None] | None = None

    def set_alarm(self, job: Callable[[], Coroutine[None, None, None]] | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.create_task(job()) if job else None


class Feeds:
    def __init__(self) -> None:
        self._channels: dict[int, Channel] = {}

    def count(self) -> int:
        return sum(1 for _ in self._everyone())

    def channel(self, deck: int) -> Channel:
        """For one of its own streams."""
        return self._channels[deck]

    def changed(self, deck: int, *, for_pupils: bool = False) -> None:
        """Most changes, such as a vote, are news only to the teacher's pages."""
        if not (channel := self._channels.get(deck)):
            return
        channel.shared = None
        for audience in channel.listeners if for_pupils else _PAGES:
            for listener in channel.listeners.get(audience, ()):
                listener.woken.set()

    def close(self) -> None:
        """The server is stopping. Pages will ask again."""
        for listener in self._everyone():
            listener.scope.cancel()

    def add(self, deck: int, audience: Audience, listener: _Listener) -> None:
        same = self._channels.setdefault(deck, Channel()).listeners.setdefault(audience, [])
        same.append(listener)
        # The oldest gives way: it is the likeliest to be a device that fell asleep.
        for old in same[: -limits.MAX_WATCHERS if audience in _PAGES else -1]:
            if not old.replaced:
                old.replaced, old.scope.deadline = True, anyio.current_time() + _FAREWELL_SECONDS
                old.woken.set()

    def remove(self, deck: int, audience: Audience, listener: _Listener) -> None:
        listeners = self._channels[deck].listeners
        listeners[audience].remove(listener)
        if not listeners[audience]:
            del listeners[audience]
        if not listeners:
            self._channels.pop(deck).set_alarm(None)

    def _everyone(self) -> Iterator[_Listener]:
        for channel in self._channels.values():
            for same in channel.listeners.values():
                yield from same


class EventStream(Response):
    """Changes that come within `pause` seconds of an event are sent as one."""

    def __init__(
        self, feeds: Feeds, deck: int, audience: Audience, news: News, pause: float = 0
    ) -> None:
        self._feeds, self._deck, self._audience = feeds, deck, audience
        self._news, self._pause = news, pause

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(body: bytes) -> None:
            await send({"type": "http.response.body", "body": body, "more_body": True})

        async def until_page_has_gone() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            tasks.cancel_scope.cancel()

        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(until_page_has_gone)
            listener = _Listener(tasks.cancel_scope)
            self._feeds.add(self._deck, self._audience, listener)
            try:
                await self._relay(listener, write)
            except Gone:
                await write(_event("gone"))
            except StoreError:
                pass  # the page asks again, and is told
            finally:
                self._feeds.remove(self._deck, self._audience, listener)
                tasks.cancel_scope.cancel()
        await send({"type": "http.response.body", "body": b""})

    async def _relay(self, listener: _Listener, write: Callable[[bytes], Awaitable[None]]) -> None:
        sent = -1
        while not listener.replaced:
            listener.woken.clear()
            if news := await self._news(sent):
                sent, data = news
                await write(b"id: %d\ndata: %b\n\n" % (sent, msgspec.json.encode(data)))
                if self._pause:
                    await asyncio.sleep(self._pause)
            while not await _woken_soon(listener):
                await write(_HEARTBEAT)
        await write(_event("replaced"))


async def _woken_soon(listener: _Listener) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.HEARTBEAT_SECONDS):
            await listener.woken.wait()
    return listener.woken.is_set()


def _event(name: str) -> bytes:
    return f"event: {name}\ndata: null\n\n".encode()
