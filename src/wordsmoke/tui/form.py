"""A page with boxes to fill in, each with its title on its frame."""

from typing import ClassVar, TypeVar

from textual.binding import BindingType
from textual.widget import Widget

from wordsmoke.tui.page import TAB_KEYS, Page

_Box = TypeVar("_Box", bound=Widget)


class FormPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [*TAB_KEYS]
    DEFAULT_CSS = """
    FormPage {
        .boxes { height: 3; }
        Input { width: 1fr; padding: 0 1; border-title-color: $text-muted; }
        Input, SelectCurrent, Checkbox { border: round $panel-lighten-2; background: $background; }
        Input:focus, Select:focus > SelectCurrent, Checkbox:focus { border: round $primary; }
        Input:focus, Checkbox:focus { background-tint: $background 0%; }
        Checkbox > .toggle--button { color: $panel; background: $panel; }
        Checkbox.-on > .toggle--button { color: $success; }
    }
    """


def titled(title: str, box: _Box) -> _Box:
    box.border_title = title
    return box
