"""The small player as one page, made from the served game's own templates, styles and scripts."""

import base64
import hashlib
import json
from functools import cache

from markupsafe import Markup

from wordsmoke.play.pack import Json
from wordsmoke.web import assets
from wordsmoke.web.catalogues import catalogue_script
from wordsmoke.web.export.bundler import bundle
from wordsmoke.web.export.tables import tables_script
from wordsmoke.web.pages import templates
from wordsmoke.words.alphabet import ALPHABETS

_SHEETS = ("base", "controls", "drawings", "game", "layout", "report", "tiles")


def encoded(pack: Json) -> str:
    """Safe in a page and in a link's fragment, and not readable at a glance."""
    text = json.dumps(pack, ensure_ascii=False, separators=(",", ":"))
    return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def player_page(pack: Json | None, locale: str | None = None) -> str:
    """With no pack, the page takes one from its link. `locale` overrules the pupil's browser."""
    languages = (str(pack["language"]),) if pack else tuple(ALPHABETS)
    game = (_source("shell.js") + player_script(languages)).replace("</", "<\\/")
    scripts = [_source("too-old.js"), game]  # apart, since an old browser cannot parse the game
    icon = base64.b64encode((assets.STATIC / "icon.svg").read_bytes()).decode()
    return (
        templates()
        .get_template("export/player.html")
        .render(
            pack=encoded(pack) if pack else "",
            locale=locale or "",
            scripts=map(Markup, scripts),
            hashes=map(_hash, scripts),
            style=Markup(assets.stylesheet(_SHEETS)),
            icon=f"data:image/svg+xml;base64,{icon}",
        )
    )


@cache
def player_script(languages: tuple[str, ...], entry: str = "offline/main.js") -> str:
    made = {
        "api.js": _source("offline/api.js").replace('"./', '"./offline/'),  # in place of the server
        "art.js": assets.art_script(),
        "catalogues.js": catalogue_script(),
        "offline/tables.js": tables_script(languages),
    }
    return bundle(entry, lambda path: made.get(path) or _source(path))


def _hash(script: str) -> str:
    return base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()


def _source(path: str) -> str:
    return (assets.STATIC / "js" / path).read_text("utf-8")
