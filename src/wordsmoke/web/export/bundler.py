"""Joining our ES modules into one script, since a page on a disk may not import any.

It knows only the forms that they use: named and namespace imports, and exported declarations.
"""

import json
import posixpath
import re
from collections.abc import Callable

_IMPORT = re.compile(r'^import (?:\* as )?(\w+|\{[^}]*\}) from "(.+)";\n', re.M)
_EXPORT = re.compile(r"^export ((?:async )?(?:const|function|class) ([\w$]+))", re.M)


def bundle(entry: str, source_of: Callable[[str], str]) -> str:
    """An expression that runs `entry` and gives its exports."""
    scripts: dict[str, str] = {}

    def link(importer: str, found: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(importer), found[2]))
        add(path)
        return f"const {found[1].replace(' as ', ': ')} = modules[{json.dumps(path)}];\n"

    def add(path: str) -> None:
        if path not in scripts:
            linked = _IMPORT.sub(lambda found: link(path, found), source_of(path))
            names = ", ".join(name for _, name in _EXPORT.findall(linked))
            body = _EXPORT.sub(r"\1", linked)
            scripts[path] = f"(() => {{\n{body}return {{ {names} }};\n}})()"

    add(entry)
    run = "".join(f"modules[{json.dumps(path)}] = {script};\n" for path, script in scripts.items())
    return (
        f'(() => {{\n"use strict";\nconst modules = {{}};\n{run}return modules["{entry}"];\n}})()'
    )
