"""What any release stored opens, whole, in this one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from wordsmoke.store import challenges, decks, players
from wordsmoke.store.database import open_database
from wordsmoke.store.journal import Journal
from wordsmoke.store.schema import MIGRATIONS

RELEASED = Path(__file__).with_name("released")


@pytest.fixture(params=range(1, len(MIGRATIONS) + 1))
def database(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((RELEASED / f"version-{request.param}.sql").read_text("utf-8"))
    with closing(open_database(tmp_path / "old.db")) as opened:
        assert opened.warning == ""
        yield opened


def test_statistics_saved_games_and_the_menus_choices(database):
    journal = Journal(database)
    figures = journal.statistics()
    assert (figures.played, figures.won, figures.streak) == (3, 2, 1)
    latest, evil = journal.unfinished()
    game = latest.round.game
    assert (game.board, game.missed, game.lives, latest.round.clue) == (
        "__Ñ_",
        ("X",),
        8,
        "Un chico",
    )
    assert (latest.options.file.column, latest.options.art) == ("Palabra", "flower")
    assert (evil.round.rivals, evil.options.setup.lengths) == (("niño", "nube", "gato"), (4, 4))
    assert (journal.menu_options().theme, journal.menu_options().art) == ("animals", "snowman")


def test_a_challenge_with_its_players_and_results(database):
    with database.transaction() as connection:
        (invitation,) = connection.execute("SELECT invitation FROM challenges").fetchone()
        deck = challenges.find(connection, "invitation", invitation).deck
        assert decks.load(connection, deck).word_list().entries == (("otter", "Swims"),)
        results = {
            nickname: players.attempts(connection, player)
            for player, nickname in players.nicknames(connection, deck).items()
        }
        tokens = connection.execute("SELECT token FROM players ORDER BY id").fetchall()
        boards = [players.find(connection, token).round.game.board for (token,) in tokens]
    assert results == {"Fox": [("otter", "won", 0, ["Z"])], "Wren": [("otter", "playing", 0, [])]}
    assert boards[:2] == ["OTTER", "_TT__"]
