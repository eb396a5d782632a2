from dragonsmoke_helpers import shown

from wordsmoke.tui.primes import PrimePage


def test_each_question_is_answered_as_it_is_typed(drive, monkeypatch):
    monkeypatch.setattr("wordsmoke.tui.primes.bundled_words", lambda: ["ab", "baa", "cab"])
    page = PrimePage()

    async def script(pilot):
        await pilot.press("1", "2")
        assert shown(page, "#answer").startswith("12: baa\n\n6: ab (6 below")
        await pilot.press("shift+tab", "enter", "down", "enter")
        assert shown(page, "#answer").startswith("2 of the 6 composites")
        page.query_one("Select").value = "Anagrams of"
        await pilot.pause()
        assert "not a word" in shown(page, "#answer")
        await pilot.press("ctrl+u", "b", "a")
        assert shown(page, "#answer").endswith("6.\n\nab")

    drive(page, script)
