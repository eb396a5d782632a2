"""The pages. None holds a user's text, so each is rendered once, at the start."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.routing import Route

from wordsmoke.art import DRAWINGS
from wordsmoke.music import SCALES
from wordsmoke.play.setup import choices
from wordsmoke.scores.sets import SCRABBLE
from wordsmoke.web.assets import ART, STATIC, fixed
from wordsmoke.words.alphabet import ALPHABETS


def page(path: str, name: str) -> Route:
    return Route(path, fixed(render(name), "text/html"), name=f"page:{name}")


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
    return environment
