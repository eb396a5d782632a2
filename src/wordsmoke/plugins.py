"""Finding the members of a family, such as the rule sets, so that adding one edits no list."""

from collections.abc import Iterable
from importlib import import_module
from pkgutil import iter_modules
from typing import Any


def discover(package: str, path: Iterable[str], name: str) -> dict[str, Any]:
    """The value called `name` in each module of a package that has one, by the module's name."""
    modules = {one.name: import_module(f"{package}.{one.name}") for one in iter_modules(path)}
    return {key: vars(module)[name] for key, module in modules.items() if name in vars(module)}
