"""The pages. None holds a user's text, so each is rendered once, at the start."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.routing import Route

from wordsmoke import programs
from wordsmoke.art import DRAWINGS
from wordsmoke.dice.games import GAMES
from wordsmoke.dice.options import MAX_NAME
from wordsmoke.hangman.game import DEFAULT_LIVES, MAX_LIVES
from wordsmoke.locale import tr
from wordsmoke.locale.catalogue import locales, using
from wordsmoke.machines import slices
from wordsmoke.machines.hp41 import keys, program
from wordsmoke.music import SCALES
from wordsmoke.play.setup import choices
from wordsmoke.scores.sets import PRIMES, SCRABBLE
from wordsmoke.scores.values import MAX_VALUE
from wordsmoke.web import limits
from wordsmoke.web.assets import ART, STATIC, fixed
from wordsmoke.web.limits import MAX_PARTY
from wordsmoke.words.alphabet import ALPHABETS


def page(path: str, name: str) -> Route:
    return Route(path, fixed(render(name), "text/html"), name=f"page:{name}")


@cache
def render(name: str) -> str:
    script = f"js/pages/{name}.js"
    template = templates().get_template(f"{name}.html")
    return template.render(script=script if (STATIC / script).exists() else None)


@cache
def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([STATIC.with_name("templates"), ART]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        CHOICES=choices(), DRAWINGS=DRAWINGS, ALPHABETS=ALPHABETS, SCALES=SCALES, SCRABBLE=SCRABBLE
    )
    environment.globals.update(
        GAMES=GAMES, PRIMES=PRIMES, MAX_NAME=MAX_NAME, MAX_PARTY=MAX_PARTY, MAX_VALUE=MAX_VALUE
    )
    environment.globals.update(DEFAULT_LIVES=DEFAULT_LIVES, MAX_LIVES=MAX_LIVES)
    environment.globals.update(HP41_KEYS=keys, HP41_MAX_BYTES=program.MAX_BYTES)
    environment.globals.update(PROGRAMS=programs.NAMES, SLICES=slices, LIMITS=limits)
    environment.globals.update(TOO_OLD=_too_old())
    return environment


def _too_old() -> dict[str, str]:
    """In every language, since such a browser cannot run the script that translates a page."""
    said = {}
    for locale in locales():
        with using(locale):
            said[locale] = tr(
                "This browser is too old. Use Safari 15, Chrome 89, Firefox 89 or a later one."
            )
    return said
