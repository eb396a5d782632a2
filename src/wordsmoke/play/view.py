"""What a player may see and do. Nothing here may hold a secret before its time."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from wordsmoke.art.drawing import Scene
from wordsmoke.hangman.game import BLANK, Game, Outcome, Status, Traits
from wordsmoke.message import Message, message
from wordsmoke.play.choice import Mode
from wordsmoke.play.commands import Action
from wordsmoke.play.deck import LONGEST_COUNTED, Notice
from wordsmoke.play.session import Session, refusal
from wordsmoke.play.summary import Summary, summary_of
from wordsmoke.words.alphabet import cells


class CellKind(StrEnum):
    BLANK = "blank"
    FOUND = "found"
    UNFOUND = "unfound"  # shown after a loss
    MARK = "mark"  # punctuation that was never hidden
    SPACE = "space"


class Cell(NamedTuple):
    text: str
    kind: CellKind


class Key(NamedTuple):
    letter: str
    state: str  # "hit", "miss", "hinted" or ""


class Reply(NamedTuple):
    """What came of the last move."""

    outcome: Outcome
    message: Message


@dataclass(frozen=True, slots=True)
class View:
    state: dict[str, object]  # `Game.view()`, which programs read
    status: Status
    result: Status
    over: bool
    traits: Traits
    title: Message
    clue: str | None
    cells: tuple[Cell, ...]
    spoken: tuple[tuple[Message, ...], ...]  # the board for a screen reader, a tuple a word
    keys: tuple[Key, ...]
    hits: tuple[str, ...]
    missed: tuple[str, ...]
    lives: Message
    art: str
    scene: Scene
    reply: Reply | None
    hint: Message | None
    ending: Message | None
    number: int
    size: int | None  # None if there is no end
    won: int
    progress: Message | None
    notices: tuple[Notice, ...]
    summary: Summary | None
    actions: frozenset[Action]

    @property
    def can_play_on(self) -> bool:
        return self.status is Status.LOST and Action.GUESS in self.actions


def view_of(session: Session) -> View:
    game, hint = session.round.game, session.round.standing_hint
    number = session.number + session.past * session.endless
    is_first = session.past + session.number == 1
    dead = game.result is Status.LOST
    misses = game.max_lives if dead else game.lives_lost
    return View(
        state=game.view(),
        status=game.status,
        result=game.result,
        over=game.over,
        traits=game.traits,
        title=_title(session),
        clue=session.round.clue,
        cells=_cells(game),
        spoken=_spoken(game),
        keys=_keys(session.round.keyboard, game, hint),
        hits=game.hits,
        missed=game.missed,
        lives=_lives(game),
        art=session.setup.drawing,
        scene=Scene(misses, game.max_lives, game.board, game.status),
        reply=_reply(session),
        hint=message("hint", key=hint) if hint else None,
        ending=_ending(game),
        number=number,
        size=None if session.endless else session.size,
        won=session.won + session.past_won * session.endless,
        progress=_progress(session, number),
        notices=tuple(one for one in session.notices if is_first or not one.detail),
        summary=summary_of(session),
        actions=frozenset(action for action in Action if not refusal(session, action)),
    )


def _title(session: Session) -> Message:
    if session.mode is Mode.LIST and not session.title:
        return message("your_words")
    return message("label" if session.mode is Mode.BUNDLED else "text", text=session.title)


def _cells(game: Game) -> tuple[Cell, ...]:
    def cell(shown: str, real: str) -> Cell:
        if shown == BLANK and game.status is not Status.WON:
            return Cell(real, CellKind.UNFOUND) if game.over else Cell(BLANK, CellKind.BLANK)
        if shown == " ":
            return Cell(shown, CellKind.SPACE)
        was_hidden = game.traits.hides_everything or shown[0].isalnum()
        return Cell(shown, CellKind.FOUND if was_hidden else CellKind.MARK)

    return tuple(map(cell, game.cells, cells(game.secret)))


def _spoken(game: Game) -> tuple[tuple[Message, ...], ...]:
    words = (list(run) for space, run in groupby(game.cells, " ".__eq__) if not space)
    return tuple(map(_spoken_word, words))


def _spoken_word(word: list[str]) -> tuple[Message, ...]:
    spoken = []
    for cell, run in groupby(word):
        n = len(list(run))
        spoken += [message("blanks", n=n)] if cell == BLANK else [message("cell", cell=cell)] * n
    return tuple(spoken)


def _keys(keyboard: str, game: Game, hint: str | None) -> tuple[Key, ...]:
    states = {hint: "hinted"} | dict.fromkeys(game.missed, "miss") | dict.fromkeys(game.hits, "hit")
    return tuple(Key(letter, states.get(letter, "")) for letter in keyboard)


def _lives(game: Game) -> Message:
    if game.result is not Status.LOST:
        return message("lives_left", n=game.lives)
    return message("dead") if game.status is Status.PLAYING else message("lives_left", n=0)


def _reply(session: Session) -> Reply | None:
    """It is worked out again from the last step, so that no wording is ever stored."""
    game, step = session.round.game, session.last
    if step and step.action is Action.REVEAL:
        return Reply(Outcome.HIT, message("revealed", key=game.bought[-1]))
    if step and step.action is Action.GUESS:
        verdict = game.rewound(len(game.moves) - step.moved).judge(step.text)
        return Reply(verdict.outcome, verdict.coded or message("text", text=verdict.message))
    return None


def _ending(game: Game) -> Message | None:
    if game.status is Status.PLAYING:
        return None
    if not game.over:
        return message("you_die")
    if game.status is Status.LOST:
        return message("you_lose", secret=game.secret)
    return message("you_win" if game.result is Status.WON else "found_at_last", secret=game.secret)


def _progress(session: Session, number: int) -> Message | None:
    if session.mode is Mode.SECRET:
        return None
    if session.endless or session.size is None or session.size > LONGEST_COUNTED:
        return message("word_number", number=number)
    code = "practice_of" if session.practice else "word_of"
    return message(code, number=number, size=session.size)
