"""What every request must pass, and the headers that every reply carries."""

import time
from functools import lru_cache

from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordsmoke.locale import tr
from wordsmoke.locale.catalogue import best_of, using
from wordsmoke.web import limits
from wordsmoke.web.addresses import Addresses

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "media-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-robots-tag", b"noindex"),
]
_READ = {name.encode(): name for name in ("accept-language", "host", "origin", "sec-fetch-site")}
_NEVER_STORED = (b"cache-control", b"no-store")
# Browsers ask each time whether their copy is current, so an upgrade shows at once.
_REVALIDATED = (b"cache-control", b"no-cache")


class TokenBucket:
    """The requests that one address may still make, which refill at a steady rate."""

    def __init__(self) -> None:
        self._spent = 0.0
        self._checked = 0.0

    def take(self, now: float) -> bool:
        refill = (now - self._checked) * limits.REQUESTS_A_SECOND
        self._spent, self._checked = max(0.0, self._spent - refill), now
        if self._spent + 1 > limits.REQUEST_BURST:
            return False
        self._spent += 1
        return True


class Guards:
    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self._app = app
        self._url = addresses.url
        self._answers_to = lru_cache(maxsize=64)(addresses.answers_to)
        self._bucket_of = lru_cache(maxsize=10_000)(lambda _address: TokenBucket())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message["headers"]
                has_etag = any(name == b"etag" for name, _ in own)
                message["headers"] = [*own, *_HEADERS, _REVALIDATED if has_etag else _NEVER_STORED]
            await send(message)

        headers = {
            _READ[name]: value.decode("latin-1")
            for name, value in scope["headers"]
            if name in _READ
        }
        with using(_locale_for(headers.get("accept-language", ""))):
            app = self._refusal(scope, headers) or self._app
            await app(scope, receive, _rewording_413(scope, receive, send_with_headers))

    def _refusal(self, scope: Scope, headers: dict[str, str]) -> Response | None:
        if not self._answers_to(headers.get("host", "")):
            message = tr("This server does not go by that name. Use the address that it printed.")
            return JSONResponse({"error": message}, 421)
        if scope["method"] not in ("GET", "HEAD") and self._from_another_site(headers):
            return JSONResponse({"error": "Other sites cannot send requests here."}, 403)
        address, _ = scope["client"] or (None, None)
        if not self._bucket_of(address).take(time.monotonic()):
            message = f"More than {limits.REQUESTS_A_SECOND:,} requests a second from one address."
            return JSONResponse({"error": message}, 429, {"Retry-After": "1"})
        return None

    def _from_another_site(self, headers: dict[str, str]) -> bool:
        """Browsers always say where a post comes from. A script says nothing, and may pass."""
        if "sec-fetch-site" in headers:  # sent only over HTTPS and to this computer
            return headers["sec-fetch-site"] != "same-origin"
        return headers.get("origin") not in (None, f"http://{headers['host']}", self._url)


@lru_cache(maxsize=64)
def _locale_for(accept_language: str) -> str:
    return best_of(accept_language.split(","))  # browsers list them best first


def _rewording_413(scope: Scope, receive: Receive, send: Send) -> Send:
    """Starlette's body limit answers in plain text, and our refusals are JSON."""
    replaced = False

    async def reworded(message: Message) -> None:
        nonlocal replaced
        if message.get("status") == 413:
            replaced = True
            error = f"That is larger than the limit of {scope[MAX_BODY_SIZE_SCOPE_KEY]:,} bytes."
            await JSONResponse({"error": error}, 413)(scope, receive, send)
        elif not replaced:
            await send(message)

    return reworded
