"""What a player is told of their game. Nothing here may hold a secret before its time."""

from wordsmoke.hangman.drawings import CALCULATOR, display_codes
from wordsmoke.hangman.game import Game, Status
from wordsmoke.hangman.narration import ending, lives_left, spoken_board
from wordsmoke.machines import lcd
from wordsmoke.store.players import Player
from wordsmoke.words.alphabet import cells


def player_view(player: Player) -> dict[str, object]:
    game, options, guess = player.round.game, player.options, player.last_guess
    return {
        "id": player.token,
        "turn": player.turn,
        **game.view(),
        "result": game.result.value,
        "hits": game.hits,
        "max_lives": game.max_lives,
        "rules": game.rules,
        "language": game.language,
        "keyboard": player.round.keyboard,
        "title": player.round.topic,
        "clue": player.round.clue if options.clues else None,
        "art": options.art,
        "evil": options.evil,
        "hints": options.hints,
        "nickname": player.nickname,
        "round": player.number,
        "rounds": None if _is_endless(player) else player.deck_size,
        "won": player.won,
        "has_next": has_next(player),
        "verdict": guess and {"outcome": guess.outcome, "message": guess.message},
        "page": _for_the_page(game, options.art),
    }


def has_next(player: Player) -> bool:
    return _is_endless(player) or player.number < player.deck_size


def _is_endless(player: Player) -> bool:
    return player.nickname is None and player.deck_size > 1


def _for_the_page(game: Game, art: str) -> dict[str, object]:
    """Text and shapes that the page would otherwise need rules of its own to work out."""
    return {
        "cells": game.cells,
        "answer": cells(game.secret) if game.over else None,
        "spoken": spoken_board(game),
        "lives": lives_left(game),
        "ending": None if game.status is Status.PLAYING else ending(game),
        "display": _display(game) if art == CALCULATOR else None,
    }


def _display(game: Game) -> list[str]:
    """Each cell's lit segments by letter, then any punctuation after it."""
    return [lcd.segments(cell.code) + cell.mark for cell in lcd.cells(display_codes(game))]
