"""The files that pages load: those in `static/`, and those that are joined from many."""

import hashlib
import mimetypes
from collections.abc import Awaitable, Callable, Container, Iterable
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from wordsmoke import art

STATIC = Path(__file__).with_name("static")
ART = Path(art.__file__).parent


def stylesheet(only: Container[str] | None = None) -> str:
    sheets = [file for file in sorted(STATIC.glob("css/*.css")) if not only or file.stem in only]
    return _joined([*sheets, *_of_each_drawing("drawing.css")])


def art_script() -> str:
    """One module, which exports a function under each drawing's name."""
    return _joined(_of_each_drawing("drawing.js"))


def static_files(path: str) -> Mount:
    # Windows' registry may call a script plain text, which a browser then refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    return Mount(path, StaticFiles(directory=STATIC))


def fixed(text: str, media_type: str) -> Callable[[Request], Awaitable[Response]]:
    """An endpoint for text that is made once, at the start."""
    body = text.encode()
    headers = {"ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"'}

    async def send(request: Request) -> Response:
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(None, 304, headers)
        return Response(body, 200, headers, media_type)

    return send


def _of_each_drawing(name: str) -> list[Path]:
    return [ART / drawing / name for drawing in art.DRAWINGS]


def _joined(files: Iterable[Path]) -> str:
    return "\n".join(file.read_text("utf-8") for file in files)
