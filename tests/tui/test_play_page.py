import os

import pytest
from textual.widgets import Input, OptionList

from wordsmoke.hangman.dealer import Setup
from wordsmoke.hangman.drawings import ART
from wordsmoke.hangman.options import Options
from wordsmoke.store.journal import Journal
from wordsmoke.store.match import Match
from wordsmoke.tui.board import wrapped
from wordsmoke.tui.keyboard import Key
from wordsmoke.tui.menu import MenuPage
from wordsmoke.tui.play import PlayPage
from wordsmoke.words import Entry, WordList


def page_for(word, clue=None, **options):
    return PlayPage(Match(Journal(), Options(**options), WordList((Entry(word, clue),))))


def screen_text(pilot):
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


async def choose(pilot, label):
    menu = pilot.app.screen.query_one(OptionList)
    menu.highlighted = menu.get_option_index(label)
    await pilot.press("enter")
    await pilot.pause()


def test_keys_and_clicks_play_a_game_and_enter_plays_again(drive):
    page = page_for("cat", "[b]purrs[/b]")

    async def script(pilot):
        await pilot.press("c", "z")
        await pilot.click(next(key for key in page.query(Key) if key.letter == "A"))
        assert all(part in screen_text(pilot) for part in ("A✓", "Z✗", "6 lives", "[b]purrs[/b]"))
        await pilot.press("t", "q")
        assert "You win!" in screen_text(pilot)
        await pilot.press("f4")
        assert "Won (100%)" in screen_text(pilot)
        await pilot.press("escape", "enter")
        assert page.match.game.board == "___"

    drive(page, script)


def test_the_whole_word_is_typed_after_enter(drive):
    page = page_for("cat")

    async def script(pilot):
        await pilot.press("enter", "x", "escape", "enter", *"cob", "backspace", "t", "enter")
        assert page.match.game.missed == ("COT",)

    drive(page, script)


def test_a_loss_shows_the_secret(drive):
    async def script(pilot):
        await pilot.press("z")
        assert "The secret was CAT" in screen_text(pilot)

    drive(page_for("cat", setup=Setup(lives=1)), script)


def test_the_calculator_hides_the_word_from_the_dead_until_they_find_it(drive):
    async def script(pilot):
        await pilot.press("z")
        assert "Play on" in screen_text(pilot)
        assert "OX" not in screen_text(pilot)
        await pilot.press("enter", "o", "x")
        assert "Found at last: OX" in screen_text(pilot)

    drive(page_for("ox", setup=Setup("hp41", lives=1)), script)


def test_the_secret_never_shows_to_player_two(drive):
    page = PlayPage(Match(Journal(), Options(two_player=True)))

    async def script(pilot):
        await pilot.press("4", "enter")
        assert "at least one letter" in screen_text(pilot)
        await pilot.press(*"kiwi")
        assert "kiwi" not in screen_text(pilot).lower()
        await pilot.press("enter", "i")
        assert page.match.game.board == "_I_I"

    drive(page, script)


@pytest.mark.parametrize("art", ART)
def test_a_long_phrase_and_a_big_alphabet_fit_80_by_24(drive, art):
    phrase = "съешь же ещё этих мягких французских булок да выпей чаю " * 2

    async def script(pilot):
        shown = screen_text(pilot)
        assert shown.count("_") == sum(map(str.isalpha, phrase))
        assert all(part in shown for part in ("Я", "7 lives left", "Help"))

    drive(page_for(phrase, art=art), script)


def test_lines_break_between_words():
    lines = wrapped([(cell, "") for cell in "AN OX ATE EVERYTHING"], 6)
    assert ["".join(c for c, _ in line) for line in lines] == ["AN OX", "ATE", "EVERYT", "HING"]


def test_the_menu_remembers_options_and_continues_a_game(drive, tmp_path):
    (tmp_path / "list.txt").write_text("heron\n")

    async def script(pilot):
        await choose(pilot, "Themes and options")
        pilot.app.screen.query_one("#file", Input).focus().value = str(tmp_path / "list.txt")
        await pilot.press("enter")
        await pilot.press("h", "escape")
        await choose(pilot, "Continue")
        assert pilot.app.screen.match.game.board == "H____"
        assert Journal().menu_options().file.path.endswith("list.txt")

    drive(MenuPage(), script)


def test_every_item_of_the_menu_opens_and_comes_back(drive):
    menu = MenuPage()

    async def script(pilot):
        for label in [option.id for option in menu.query_one(OptionList).options][:-1]:
            await choose(pilot, label)
            assert pilot.app.screen is not menu, label
            await pilot.press("escape")
            await pilot.pause()
            assert pilot.app.screen is menu, label

    drive(menu, script)


def test_a_question_mark_hints_and_afterwards_reviews(drive):
    async def script(pilot):
        await pilot.press("?")
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        assert "Try A." in screen_text(pilot)
        await pilot.press("a", "?")
        assert "better guess" in screen_text(pilot)

    drive(page_for("a"), script)


def test_options_take_arrow_keys_and_a_dragged_file_and_tell_of_skipped_lines(drive, tmp_path):
    path = tmp_path / "my list.txt"
    path.write_text("heron\nstork\n12345\ncrane\n")
    dragged = str(path).replace(" ", "\\ ") if os.sep == "/" else f'"{path}"'

    async def script(pilot):
        await choose(pilot, "Themes and options")
        await pilot.press("down")
        pilot.app.focused.value = dragged
        await pilot.press("enter")
        await pilot.pause()
        assert pilot.app.screen.match.game.board == "_____"
        assert any("skipped 1 line" in note.message for note in pilot.app._notifications)

    drive(MenuPage(), script)


def test_a_small_window_keeps_every_key_and_button(drive):
    async def script(pilot):
        await pilot.resize_terminal(60, 20)
        await choose(pilot, "Themes and options")
        assert "Play" in screen_text(pilot)
        await pilot.click("Button")
        await pilot.pause()
        assert "X   Y   Z" in screen_text(pilot)

    drive(MenuPage(), script)


def test_arrow_keys_scroll_a_long_clue(drive):
    async def script(pilot):
        assert "The end" not in screen_text(pilot)
        await pilot.press(*["down"] * 4)
        await pilot.pause()
        assert "The end" in screen_text(pilot)

    drive(page_for("cat", "purrs " * 60 + "The end"), script)
