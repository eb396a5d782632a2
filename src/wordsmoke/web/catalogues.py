"""The catalogues as the pages' scripts read them."""

import gettext
import json
from collections.abc import Iterable

import polib

from wordsmoke.locale.catalogue import ENGLISH, FOLDER, locales, name_of

# Plural rules look only at a small number itself, or else at its last two digits.
_PLURALS_TABLED = 200
IN_PAGES = "page"  # the comment on each message that a page needs


def catalogue_script(wanted: Iterable[str] | None = None) -> str:
    tables = {locale: _table(locale) for locale in wanted or locales()}
    return f"export const CATALOGUES = {json.dumps(tables, ensure_ascii=False)};\n"


def _table(locale: str) -> dict[str, object]:
    rule, messages = "n != 1", {}
    if locale != ENGLISH:
        catalogue = polib.pofile(FOLDER / f"{locale}.po", encoding="utf-8")
        rule = catalogue.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; ")
        messages = {
            entry.msgid: list(entry.msgstr_plural.values()) or entry.msgstr
            for entry in catalogue.translated_entries()
            if entry.comment == IN_PAGES
        }
    forms = "".join(map(str, map(gettext.c2py(rule), range(_PLURALS_TABLED))))
    return {"name": name_of(locale), "forms": forms, "messages": messages}
