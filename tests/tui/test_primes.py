from dragonsmoke_helpers import shown

from wordsmoke.tui.primes import PrimePage


def test_a_number_or_a_word_is_answered_as_it_is_typed(drive, monkeypatch):
    monkeypatch.setattr("wordsmoke.tui.primes.bundled_words", lambda: ["ab", "baa", "cab"])
    page = PrimePage()

    async def script(pilot):
        await pilot.press("1", "2")
        assert shown(page, "Tiles").split() == ["A", "A", "B", "2", "2", "3"]
        assert shown(page, "#answer").startswith(
            "12: baa\n12 = 2 × 2 × 3 = A × A × B\n\n6: ab (6 below"
        )
        assert "2 of the 6 composites up to 12 have a word\n6: ab; 12: baa" in shown(
            page, "#answer"
        )
        await pilot.press("x")
        assert "not a whole number" in shown(page, "#answer")
        await pilot.press("ctrl+u", "b", "a")
        assert shown(page, "#answer").startswith("The product is 6\nAnagrams: ab\n")

    drive(page, script)
