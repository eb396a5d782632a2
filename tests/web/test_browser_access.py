"""Every page, with something on it: light on a desktop, and dark on the narrowest phone."""

from pathlib import Path

import pytest
from web_helpers import NEVER_THERE

from wordsmoke.web.pages import PAGES

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
LOOKS = [("light", 1280, 800), ("dark", 320, 640)]
FIND_VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"], preload: false }))
    .violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""

# What shows that a page has its contents, after any press of a button.
READY = {
    "/words": "#reading",
    "/c/{invitation}": "#door form",
    "/c/{invitation}/poster": "#poster",
    "/results/{key}": "#players table",
    "/play": "#setup",
    "/solver": "#advice table",
    "/scores": "#best li",
    "/primes": "#found table",
    "/character": "#sheet li",
    "/music": "#stave li",
}
PRESS = {"/words": "#read", "/scores": "#racking button", "/primes": "#searching .primary"}


@pytest.fixture
def faults_of(require):
    require(AXE.exists(), "axe-core (npm install)")

    def check(page):
        page.wait_for_selector("[aria-busy]", state="detached")
        page.evaluate(AXE.read_text("utf-8"))
        faults = []
        for scheme, width, height in LOOKS:
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_selector(f"[data-scheme={scheme}]")
            faults += page.evaluate(FIND_VIOLATIONS)
            if page.evaluate("document.documentElement.scrollWidth") > width:
                faults.append(f"wider than {width} px")
        return faults

    return check


@pytest.mark.parametrize("path", [*PAGES, "/nowhere"])
def test_a_page_has_no_faults(visit, api, faults_of, path):
    challenge = api.challenge(title="W" * 100)
    api.guess(api.join(challenge, "W" * 30), NEVER_THERE)
    page = visit(path.format(**challenge))
    if path == "/words":
        page.fill("#pasted", "rhythm - the beat\nisland\n42\n")
    if path in PRESS:
        page.click(PRESS[path])
    page.wait_for_selector(READY.get(path, "h1"))
    assert faults_of(page) == []


@pytest.mark.parametrize("guesses", ["az", NEVER_THERE], ids=["under way", "lost"])
def test_a_game_has_no_faults(visit, api, faults_of, guesses):
    secret = "antidisestablishmentarianism, it's said"
    game = api.guess(api.start(secret=secret, clue="long"), guesses)
    page = visit("/play")
    page.evaluate("id => sessionStorage.setItem('game', JSON.stringify(id))", game["id"])
    page.reload()
    page.wait_for_selector("#board .tile")
    assert faults_of(page) == []
