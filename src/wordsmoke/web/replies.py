"""A View as JSON, with its messages put into words."""

import msgspec
from starlette.responses import Response

from wordsmoke.art import DRAWINGS
from wordsmoke.locale import key_name, say, say_board, tr
from wordsmoke.locale.catalogue import ENGLISH, using
from wordsmoke.message import Message
from wordsmoke.play.summary import Summary
from wordsmoke.play.view import View, view_of
from wordsmoke.store.sessions import StoredSession


def json_reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def game_reply(stored: StoredSession, status: int = 200) -> Response:
    return json_reply(game_json(stored), status)


def game_json(stored: StoredSession) -> dict[str, object]:
    """What programs read is always in English. Only `page` is in the reader's language."""
    view = view_of(stored.session)
    with using(ENGLISH):
        documented = _documented(stored, view)
    return documented | {"page": page_json(view)}


def _documented(stored: StoredSession, view: View) -> dict[str, object]:
    session, setup, reply = stored.session, stored.session.setup, view.reply
    return {
        "id": stored.token,
        "turn": session.turn,
        **view.state,
        "result": view.result,
        "hits": view.hits,
        "max_lives": view.scene.lives,
        "rules": setup.rules,
        "language": session.round.game.language,
        "keyboard": "".join(key.letter for key in view.keys),
        "title": say(view.title),
        "clue": view.clue,
        "art": view.art,
        "evil": setup.evil,
        "hints": setup.hints,
        "nickname": stored.nickname,
        "round": view.number,
        "rounds": view.size,
        "won": view.won,
        "has_next": session.has_next,
        "verdict": reply and {"outcome": reply.outcome, "message": say(reply.message)},
        "notices": [" ".join(say(part) for part in notice if part) for notice in view.notices],
        "summary": view.summary and view.summary.view(),
    }


def page_json(view: View) -> dict[str, object]:
    """All that the page shows, so that it needs no rules of its own."""
    drawing = DRAWINGS[view.art]
    return {
        "title": say(view.title),
        "verdict": view.reply and say(view.reply.message),
        "cells": view.cells,
        "direction": "rtl" if view.right_to_left else "ltr",
        "speech": view.speech and view.speech._asdict(),
        "keys": [(letter, key_name(letter), state) for letter, state in view.keys],
        "missed": list(map(key_name, view.missed)),
        "spoken": say_board(view.spoken),
        "lives": say(view.lives),
        "hint": _said(view.hint),
        "ending": _said(view.ending),
        "progress": _said(view.progress),
        "notices": [[_said(part) for part in notice] for notice in view.notices],
        "summary": view.summary and _summary(view.summary),
        "actions": sorted(view.actions),
        "play_on": view.can_play_on,
        "takes_words": view.traits.takes_words,
        "scene": {"misses": view.scene.misses, "detail": drawing.detail(view.scene)},
        "picture": tr(drawing.description, **view.scene.figures()),
        "wide": drawing.wide,
    }


def _summary(summary: Summary) -> dict[str, object]:
    lines = [
        (attempt.word, attempt.result, "; ".join(map(say, remarks)))
        for attempt, remarks in summary.lines
    ]
    return {"heading": say(summary.heading), "lines": lines}


def _said(message: Message | None) -> str | None:
    return say(message) if message else None
