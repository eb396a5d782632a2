"""Every route, in one table. The first that matches wins, so the busiest come first."""

from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from wordsmoke.web import assets, challenges, games, lessons, limits, lists, players, results, tools
from wordsmoke.web.answers import calculator, dice, music, polyglot, primes, scores, solver
from wordsmoke.web.catalogues import catalogue_script
from wordsmoke.web.export import routes as export
from wordsmoke.web.pages import page
from wordsmoke.web.tools import tool

Endpoint = Callable[[Request], Awaitable[Response]]
_TEXT, _BYTES = "text/plain", "application/octet-stream"


def post(path: str, endpoint: Endpoint, *, takes_list: bool = False) -> Route:
    most = limits.MAX_UPLOAD if takes_list else limits.MAX_REQUEST
    return Route(path, endpoint, methods=["POST"], max_body_size=most)


def patch(path: str, endpoint: Endpoint) -> Route:
    return Route(path, endpoint, methods=["PATCH"], max_body_size=limits.MAX_REQUEST)


def routes() -> list[BaseRoute]:
    return [*api_routes(), *page_routes()]


def api_routes() -> list[BaseRoute]:
    return [
        # Games
        post("/api/games/{id}/guesses", games.guess),
        post("/api/games/{id}/next", games.next_word),
        post("/api/games/{id}/hint", games.hint),
        post("/api/games/{id}/reveal", games.reveal),
        post("/api/games/{id}/again", games.again),
        Route("/api/games/{id}", games.show),
        post("/api/games", games.start, takes_list=True),
        # Challenges
        post("/api/challenges", challenges.create, takes_list=True),
        Route("/api/challenges/{invitation}", challenges.show),
        Route("/api/challenges/{invitation}/qr.svg", challenges.qr_code),
        Route("/api/challenges/{invitation}/events", challenges.events),
        Route("/api/codes/{code}", challenges.by_code),
        post("/api/challenges/{invitation}/players", players.join),
        Route("/api/players/{id}", players.show),
        Route("/api/results/{key}", results.show),
        patch("/api/results/{key}", results.change),
        Route("/api/results/{key}", results.delete, methods=["DELETE"]),
        Route("/api/results/{key}/results.csv", results.export),
        Route("/api/results/{key}/events", results.events),
        post("/api/results/{key}/trial", players.trial),
        patch("/api/results/{key}/players/{nickname:path}", players.rename),
        Route("/api/results/{key}/players/{nickname:path}", players.remove, methods=["DELETE"]),
        # Live lessons
        post("/api/players/{id}/vote", lessons.vote),
        Route("/api/players/{id}/events", lessons.pupil_events),
        post("/api/results/{key}/lesson", lessons.control),
        Route("/api/results/{key}/lesson/events", lessons.projector_events),
        # Lists
        post("/api/words", tools.file_reader(lists.read_upload), takes_list=True),
        post("/api/export", export.download, takes_list=True),
        post("/api/link", tool(export.link, random=True), takes_list=True),
        # Puzzles
        post("/api/solve", tool(solver.solve), takes_list=True),
        post("/api/solve/position", tool(solver.position), takes_list=True),
        post("/api/score", tool(scores.score)),
        post("/api/rack", tool(scores.rack), takes_list=True),
        post("/api/values", tools.file_reader(scores.read_values), takes_list=True),
        post("/api/primes/exact", tool(primes.exact), takes_list=True),
        post("/api/primes/near", tool(primes.near), takes_list=True),
        post("/api/primes/composites", tool(primes.composites), takes_list=True),
        post("/api/primes/anagrams", tool(primes.anagrams), takes_list=True),
        post("/api/character", tool(dice.characters, random=True)),
        post("/api/party.csv", tool(dice.party_csv, media_type="text/csv"), takes_list=True),
        post("/api/party.md", tool(dice.party_md, media_type="text/markdown"), takes_list=True),
        post("/api/roll", tool(dice.roll, random=True)),
        post("/api/odds", tool(dice.odds)),
        post("/api/music", tool(music.notes)),
        post("/api/music.wav", tool(music.wav, media_type="audio/wav")),
        post("/api/music.mid", tool(music.midi, media_type="audio/midi")),
        post("/api/pitches", tools.file_reader(music.read_pitches), takes_list=True),
        # Machines
        Route("/api/programs/{name}", tools.download),
        post("/api/compile", tool(polyglot.compile_source), takes_list=True),
        post("/api/run", tool(polyglot.run), takes_list=True),
        post("/api/hp41/keys", tool(calculator.press), takes_list=True),
        post("/api/hp41/load", tool(calculator.load), takes_list=True),
        post("/api/hp41/hangman", tool(calculator.hangman, random=True), takes_list=True),
        post("/api/hp41/listing", tool(calculator.listing, media_type=_TEXT), takes_list=True),
        post("/api/hp41/raw", tool(calculator.raw, media_type=_BYTES), takes_list=True),
    ]


def page_routes() -> list[BaseRoute]:
    """What never changes while the server runs. The static site has these as files."""
    return [
        # Pages: each has a template of its name, and perhaps a script
        page("/", "home"),
        page("/play", "play"),
        page("/words", "words"),
        page("/challenge", "challenge"),
        page("/c/{invitation}", "join"),
        page("/c/{invitation}/poster", "poster"),
        page("/c/{invitation}/lesson", "lesson"),
        page("/c/{invitation}/results", "results"),
        page("/results/{key}", "results"),
        page("/solver", "solver"),
        page("/scores", "scores"),
        page("/primes", "primes"),
        page("/character", "character"),
        page("/music", "music"),
        page("/programs", "programs"),
        page("/hp41", "hp41"),
        # Files
        Route("/static/style.css", assets.fixed(assets.stylesheet(), "text/css")),
        Route("/static/js/art.js", assets.fixed(assets.art_script(), "text/javascript")),
        Route("/static/js/catalogues.js", assets.fixed(catalogue_script(), "text/javascript")),
        assets.static_files("/static"),
    ]
