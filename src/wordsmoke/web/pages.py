"""Pages and their assets. None holds a user's text, so all are put together once, at the start."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordsmoke.hangman.drawings import ART
from wordsmoke.music import SCALES
from wordsmoke.scores.sets import SCRABBLE
from wordsmoke.words.alphabet import ALPHABETS
from wordsmoke.words.themes import THEMES

_TEMPLATES = Path(__file__).with_name("templates")
_STATIC = Path(__file__).with_name("static")
_TYPES = {".js": "text/javascript", ".svg": "image/svg+xml"}
_SLOT = re.compile(r"\{\{ (\S+) \}\}")

# Each page has a template of its name, and perhaps a script.
PAGES = {
    "/": ("home", "Hangman and word games"),
    "/play": ("play", "Play"),
    "/words": ("words", "Your words"),
    "/challenge": ("challenge", "Make a challenge"),
    "/c/{invitation}": ("join", "Challenge"),
    "/c/{invitation}/poster": ("poster", "Join in"),
    "/results/{key}": ("results", "Results"),
    "/solver": ("solver", "Solver"),
    "/scores": ("scores", "Word scores"),
    "/primes": ("primes", "Prime words"),
    "/character": ("character", "Character roller"),
    "/music": ("music", "Word music"),
    "/programs": ("programs", "Odd machines"),
}


def routes() -> Iterator[Route]:
    for path, (name, title) in PAGES.items():
        yield _fixed(path, render(name, title).encode(), "text/html")
    sheets = sorted(_STATIC.glob("css/*.css"))  # sent as one, in the order of their names
    yield _fixed("/static/style.css", b"".join(map(Path.read_bytes, sheets)), "text/css")
    for file in _STATIC.rglob("*"):
        if file.suffix in _TYPES:
            path = f"/static/{file.relative_to(_STATIC).as_posix()}"
            yield _fixed(path, file.read_bytes(), _TYPES[file.suffix])


def render(name: str, title: str) -> str:
    """A page inside the shell. `{{ x }}` stands for a value given here, or for the template x."""
    module = f"js/pages/{name}.js"
    script = f'<script type="module" src="/static/{module}"></script>' * (_STATIC / module).exists()
    values = {"title": title, "script": script, **_menus()}

    def fill(template: str) -> str:
        text = (_TEMPLATES / template).read_text("utf-8").strip()
        return _SLOT.sub(lambda slot: values[slot[1]] if slot[1] in values else fill(slot[1]), text)

    values["page"] = fill(f"{name}.html")
    return fill("parts/shell.html")


def _menus() -> dict[str, str]:
    return {
        "themes": "".join(
            f'<option value="{name}" data-language="{one.language}">{escape(one.title)}</option>'
            for name, one in THEMES.items()
        ),
        "theme_languages": _languages(theme.language for theme in THEMES.values()),
        "languages": _languages(sorted(ALPHABETS, key=lambda code: ALPHABETS[code].name)),
        "tile_sets": _languages(SCRABBLE),
        "scales": _options({name: name.capitalize() for name in SCALES}),
        "drawings": "".join(
            f'<label><input type="radio" name="art" value="{name}"><span>{title}</span></label>'
            for name, title in ART.items()
        ),
    }


def _languages(codes: Iterable[str]) -> str:
    return _options({code: ALPHABETS[code].name for code in codes})


def _options(titles: Mapping[str, str]) -> str:
    return "".join(f'<option value="{key}">{escape(text)}</option>' for key, text in titles.items())


def _fixed(path: str, body: bytes, media_type: str) -> Route:
    # Browsers ask each time whether their copy is current, so an upgrade shows at once.
    headers = {"ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"', "Cache-Control": "no-cache"}

    async def send(request: Request) -> Response:
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(None, 304, headers)
        return Response(body, 200, headers, media_type)

    return Route(path, send)
