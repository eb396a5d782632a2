"""The server's own pages and files, with addresses that work in any folder of any host."""

import re

from static_site import ROOT
from static_site.files import Files, files_under
from wordsmoke import programs
from wordsmoke.web import assets
from wordsmoke.web.catalogues import catalogue_script
from wordsmoke.web.export.page import player_page
from wordsmoke.web.pages import render
from wordsmoke.web.routes import page_routes

NEED_A_SERVER = ("/challenge",)  # as does every page with a key in its address
PLAYER = "player.html"
# A static host sends no headers of ours, so each page carries its policy.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "media-src blob:; base-uri 'none'; form-action 'none'"
)
_ADDRESS = re.compile(r'\b(href|src)="(/[^"#?]*)')


def static_files() -> Files:
    files = {name: data for name, data in files_under(assets.STATIC).items() if name[:4] != "css/"}
    return files | {
        "style.css": assets.stylesheet().encode(),
        "js/art.js": assets.art_script().encode(),
        "js/catalogues.js": catalogue_script().encode(),
    }


def pages(static: str, licences: str) -> Files:
    """With what they offer for download. `static` is the folder that has `static_files`."""
    texts = {
        route.path: render("needs-server" if route.path in NEED_A_SERVER else route.name[5:])
        for route in page_routes()
        if (route.name or "").startswith("page:") and "{" not in route.path
    }
    texts["/licences"] = licences
    files = {PLAYER: player_page(None).encode(), "server-guide.txt": _server_guide()}
    files |= {f"programs/{name}": programs.shipped(name) for name in _linked_programs(texts)}
    targets = {f"/{name}": name for name in files} | {f"/api/{name}": name for name in files}
    targets |= {f"/static/{name}": f"{static}/{name}" for name in static_files()}
    targets |= {path: f"{path[1:]}.html" for path in texts} | {"/": "./"}
    for path, text in texts.items():
        files[f"{path[1:] or 'index'}.html"] = _relative(_for_the_site(text), targets).encode()
    return files


def _linked_programs(texts: dict[str, str]) -> set[str]:
    return {name for text in texts.values() for name in re.findall('"/api/programs/(.+?)"', text)}


def _server_guide() -> bytes:
    return (ROOT / "docs" / "teachers.md").read_bytes()


def _for_the_site(page: str) -> str:
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    script = '<script type="module" src="/static/js/site/python.js"></script>'
    for mark, addition in {
        "<html": f' data-static data-player="{PLAYER}"',
        '<meta charset="utf-8">': f"\n  {policy}",
        'blocking="render"></script>': f"\n  {script}",
        ">Odd machines</a>": '\n      <a href="/licences" translate="no">Licences</a>',
    }.items():
        before, found, after = page.rpartition(mark)
        if not found:
            raise SystemExit(f"the pages' shell no longer has {mark}")
        page = before + mark + addition + after
    return page


def _relative(page: str, targets: dict[str, str]) -> str:
    def rewritten(found: re.Match[str]) -> str:
        if found[2] not in targets:
            raise SystemExit(f"a page refers to {found[2]}, which the site does not have")
        return f'{found[1]}="{targets[found[2]]}'

    return _ADDRESS.sub(rewritten, page)
