"""Where the server can be reached, and under which names it answers."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from wordsmoke.errors import WordsmokeError
from wordsmoke.text import quoted


@dataclass(frozen=True, slots=True)
class Addresses:
    """Origins: for this computer, for its network if it listens there, and the user's own."""

    local: str
    network: str | None = None
    url: str | None = None

    def answers_to(self, host: str) -> bool:
        """Whether a Host header is ours. A stranger's name that leads here is DNS rebinding."""
        name = _hostname(f"//{host}")
        machine = socket.gethostname().lower()
        given = [_hostname(origin) for origin in (self.local, self.url) if origin]
        return name in ("localhost", machine, f"{machine}.local", *given) or _is_address(name)

    def for_links(self, host: str = "") -> str | None:
        """The origin to hand out to other devices, if any, for a visitor who came to `host`."""
        name = _hostname(f"//{host}")
        # A visitor who came in by a network address has shown that it works.
        proven = f"http://{host}" if _is_address(name) and not _is_this_computer(name) else None
        return self.url or proven or self.network


def addresses_of(host: str, bound: str, port: int, url: str | None) -> Addresses:
    """For a server that was asked for `host` and is bound to the IP address `bound`."""
    if ip_address(bound).is_unspecified:
        found = best_address(_network_addresses())
        return Addresses(_origin("127.0.0.1", port), found and _origin(found, port), url)
    local = _origin(host, port)
    return Addresses(local, None if ip_address(bound).is_loopback else local, url)


def checked_origin(url: str) -> str:
    """`url` without its final slash, if it is a site's address and no more."""
    origin = url.removesuffix("/").lower()
    scheme, _, rest = origin.partition("://")
    if scheme not in ("http", "https") or not _hostname(origin) or set(rest) & set("/?#@ "):
        raise WordsmokeError(f"{quoted(url)} is not an address such as https://words.example.org")
    return origin


def best_address(candidates: list[str]) -> str | None:
    """The likeliest to be the room's network. 172.x is often only a bridge to containers."""
    usable = [a for a in candidates if not a.startswith(("127.", "169.254."))]
    return min(usable, key=lambda a: (a[:8] != "192.168.", a[:4] == "172."), default=None)


def _network_addresses() -> list[str]:
    import ifaddr  # which cannot load in a browser

    return [str(one.ip) for adapter in ifaddr.get_adapters() for one in adapter.ips if one.is_IPv4]


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    with suppress(ValueError):
        return bool(ip_address(name))
    return False


def _is_this_computer(name: str) -> bool:
    return ip_address(name).is_loopback or ip_address(name).is_unspecified
