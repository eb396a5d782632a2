"""Listening on a port, and running the application there."""

import asyncio
import errno
import logging
import os
import socket

import uvicorn

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted
from wordsmoke.web.app import create_app
from wordsmoke.web.site import Site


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


def server_for(site: Site) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(site),
        ws="none",
        log_config=None,
        log_level="error",
        access_log=False,  # it would hold the secret links
        server_header=False,
        timeout_keep_alive=60,  # a player thinks between guesses
        timeout_graceful_shutdown=2,
    )
    logging.getLogger("uvicorn.error").addFilter(_is_a_fault)
    return _Server(config, site)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, site: Site) -> None:
        super().__init__(config)
        self._site = site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.feeds.close()  # uvicorn waits for every reply to finish, and a stream never does
        await super().shutdown(sockets)


def _is_a_fault(record: logging.LogRecord) -> bool:
    """A request cut short because the server is stopping deserves no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))
