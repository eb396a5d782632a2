"""The drawings, a folder each: the picture in characters, and its SVG, stylesheet and script."""

from wordsmoke.art.drawing import Drawing
from wordsmoke.plugins import discover

DRAWINGS: dict[str, Drawing] = dict(
    sorted(discover(__name__, __path__, "DRAWING").items(), key=lambda named: named[1].order)
)
