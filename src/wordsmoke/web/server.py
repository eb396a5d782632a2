"""Listening on a port, and running the application there."""

import asyncio
import errno
import logging
import os
import socket
from functools import partial
from typing import cast

import uvicorn
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import Receive, Scope, Send

from wordsmoke.errors import WordsmokeError
from wordsmoke.locale import tr
from wordsmoke.text import quoted
from wordsmoke.web import limits
from wordsmoke.web.app import create_app
from wordsmoke.web.connections import Connection, Connections
from wordsmoke.web.guards import Guards
from wordsmoke.web.site import Site

# asyncio accepts as many as its backlog before any can be turned away, and each takes a file.
# So it is given a small one, and the system's own queue is lengthened afterwards.
_ACCEPTED_AT_ONCE = 12
_BACKLOG = 4_096
_TICKS_A_SECOND = 10  # uvicorn's


def listen(host: str, port: int) -> socket.socket:
    """A socket that already accepts connections, so that its address can be announced."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise WordsmokeError(f"{quoted(host)} is not a known host name or address") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise WordsmokeError(f"port {port} is in use; choose another with --port") from None
        cause = os.strerror(error.errno or 0).lower()
        raise WordsmokeError(f"cannot listen on {quoted(host)}, port {port}: {cause}") from None
    # asyncio does this only for sockets of its own making. Without it a reply's body can wait
    # 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server_for(site: Site, most_connections: int = limits.MAX_CONNECTIONS) -> uvicorn.Server:
    held = Connections(most_connections, Guards(_too_busy, site.addresses))
    config = uvicorn.Config(
        create_app(site),
        http=cast(type[asyncio.Protocol], partial(Connection, held)),
        ws="none",
        backlog=_ACCEPTED_AT_ONCE,
        log_config=None,
        log_level="error",
        access_log=False,  # it would hold the secret links
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    logging.getLogger("uvicorn.error").addFilter(_is_a_fault)
    return _Server(config, site, held)


async def _too_busy(scope: Scope, receive: Receive, send: Send) -> None:
    busy, headers = tr("The server is busy. Try again soon."), {"Retry-After": "5"}
    headers["Connection"] = "close"
    if scope["path"].startswith("/api/"):
        await JSONResponse({"error": busy}, 503, headers)(scope, receive, send)
    else:
        await PlainTextResponse(busy, 503, headers | {"Refresh": "5"})(scope, receive, send)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, site: Site, held: Connections) -> None:
        super().__init__(config)
        self._site = site
        self._held = held

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(_BACKLOG)

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_A_SECOND == 0:
            self._held.close_stalled()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.feeds.close()  # uvicorn waits for every reply to finish, and a stream never does
        await super().shutdown(sockets)


def _is_a_fault(record: logging.LogRecord) -> bool:
    """A request cut short because the server is stopping deserves no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))
