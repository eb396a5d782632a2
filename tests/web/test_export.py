"""The game as one page: it agrees with `Session`, and works wherever it is put."""

import html
import json
import re
import unicodedata
from base64 import urlsafe_b64decode
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from play_helpers import Player, deck
from playwright.sync_api import expect

from wordsmoke.hangman import IllegalMove
from wordsmoke.play.commands import Action, Guess, Reveal
from wordsmoke.play.pack import pack_of
from wordsmoke.web.export.page import encoded, player_page, player_script
from wordsmoke.web.replies import page_json
from wordsmoke.words import theme
from wordsmoke.words.alphabet import ALPHABETS

SECRETS = {
    "en": ["puddle", "ice-cream van", "R2D2's café", "Straße", "cœur", "кот", "Øre"],
    "es": ["mañana", "¿qué tal?"],
    "de": ["Straße", "Bär"],
    "tr": ["ışık", "istek"],
    "vi": ["mẹ", "mật ấm"],
    "ro": ["țară", "şarpe"],
    "cy": ["llaeth", "dŵr"],
    "el": ["καλημέρα", "ήλιος"],
    "ru": ["ёжик", "чай"],
    "hy": ["արև"],
    "he": ["שָׁלוֹם", "מים"],
    "ar": ["سلام", "أُمّ"],
    "fa": ["کتاب"],
    "hi": ["किताब", "कक्षा", "ज़मीन"],
    "th": ["กิน", "ผีเสื้อ"],
    "ko": ["사과", "닭"],
    "ja": ["ラーメン", "がっこう"],
    "zh": ["熊猫"],
}
STRAYS = [*"aeßœıñ7 к", "", "kiwi", "कुतुब", "กัน", "mè", "삭", "ll", "strasse", "cafe"]
REPLAY = """([text, steps]) => {
  const pack = offline.readPack(text);
  let run = offline.start(pack);
  const views = [offline.viewOf(pack, run)];
  for (const [name, fields] of steps) {
    run = offline.MOVES[name](pack, run, fields);
    views.push(offline.viewOf(pack, run));
  }
  return views.map(({ page, verdict }) => ({ ...page, outcome: verdict?.outcome ?? null }));
}"""
ENTRY = """
import { readPack as read } from "./offline/pack.js";
import { MOVES as moves, start as begin } from "./offline/run.js";
import { viewOf as view } from "./offline/view.js";
globalThis.offline = { readPack: read, MOVES: moves, start: begin, viewOf: view };
"""


@pytest.fixture(scope="module")
def script(browser):
    from wordsmoke.web.export import page as exporting

    with pytest.MonkeyPatch.context() as patch:
        source = exporting._source
        patch.setattr(exporting, "_source", lambda path: ENTRY if path == "test" else source(path))
        page = browser.new_page()
        page.evaluate(player_script(tuple(SECRETS), "test"))
    yield page
    page.close()


def guesses_at(word):
    parts = [word[i:j] for i in range(len(word)) for j in range(i + 1, min(i + 4, len(word) + 1))]
    apart = unicodedata.normalize("NFD", word)
    bare = "".join(c for c in apart if not unicodedata.category(c).startswith("M"))
    return [*parts, word, word.upper(), apart, bare, word[::-1]]


def seen_by_python(player):
    view = player.view
    page = json.loads(json.dumps(page_json(view)))
    page["actions"] = [one for one in page["actions"] if one in ("again", "next", "practise")]
    return page | {"outcome": view.reply and view.reply.outcome}


@pytest.mark.parametrize("language", SECRETS)
@settings(max_examples=12)
@given(data=st.data())
def test_the_page_plays_as_a_session_does(script, language, data):
    word = data.draw(st.sampled_from(SECRETS[language]))
    choices = {name: data.draw(st.booleans()) for name in ("lower_case", "first_letter")}
    dealt = deck(f"{word}: a {word}!", language=language, lives=5, art="flower", **choices)
    player, steps = Player(dealt), []
    expected = [seen_by_python(player)]
    typed = st.sampled_from([None, *guesses_at(word), *STRAYS, *ALPHABETS[language].letters[:8]])
    for text in data.draw(st.lists(typed, min_size=6, max_size=16)):
        if player.view.over:
            missed = player.view.result == "lost"
            player.deal(Action.PRACTISE if missed else Action.AGAIN)
            steps.append(["again", {"missed": missed}])
        elif text is None and Action.REVEAL not in player.view.actions:
            with pytest.raises(IllegalMove):
                player.do(Reveal())
            continue
        else:
            player.do(Reveal() if text is None else Guess(text))
            steps.append(["reveal", {}] if text is None else ["guesses", {"guess": text}])
        expected.append(seen_by_python(player))
    views = script.evaluate(REPLAY, [encoded(pack_of(dealt, Random(0))), steps])
    for view, wanted in zip(views, expected, strict=True):
        # Python remembers a cluster as a move, and says so in other words.
        ignored = {"verdict"} if "on the board already" in str(view["verdict"]) else set()
        assert {name: wanted[name] for name in view.keys() - ignored} == {
            name: view[name] for name in view.keys() - ignored
        }


def test_200_words_are_under_300_kb_and_cannot_be_read_at_a_glance(cli, tmp_path):
    entries = [entry for name in ("animals", "food", "jobs") for entry in theme(name).entries][:200]
    (tmp_path / "w.txt").write_text("".join(f"{word}\t{clue}\n" for word, clue in entries), "utf-8")
    done = cli("export", "--words", tmp_path / "w.txt", "-o", tmp_path / "w.html")
    page = (tmp_path / "w.html").read_text("utf-8")
    assert (done.returncode, "200 words" in done.stderr) == (0, True)
    assert len(page.encode()) < 300_000
    assert "elephant" in dict(entries) and "elephant" not in page.lower()


@pytest.mark.parametrize(
    ("flag", "named"),
    [("--evil", "evil setter"), ("--rules=hp41", "hp41 rules"), ("--art=hp41", "HP-41")],
)
def test_what_it_cannot_do_is_refused_by_name(cli, tmp_path, flag, named):
    done = cli("export", "--theme=food", flag, "-o", tmp_path / "w.html")
    assert (done.returncode, named in done.stderr, list(tmp_path.iterdir())) == (1, True, [])


def play_word(frame, guess):
    frame.get_by_label("Whole word").fill(guess)
    frame.get_by_label("Whole word").press("Enter")


def test_a_teacher_downloads_it_and_a_pupil_plays_it_from_a_disk(visit, tmp_path):
    teacher = visit("/words")
    teacher.get_by_label("Paste or type").fill("otter - </script><b>swims\nheron - wades")
    teacher.get_by_role("spinbutton", name="Lives").fill("1")
    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="Download as one page").click()
    download.value.save_as(tmp_path / "w.html")

    pupil, asked = visit((tmp_path / "w.html").as_uri()), []
    pupil.on("request", lambda request: asked.append(request.url))
    for number in (1, 2):
        expect(pupil.locator("#progress")).to_contain_text(f"Word {number} of 2")
        assert pupil.locator("#clue span").text_content() in ("</script><b>swims", "wades")
        play_word(pupil, "otter")
        expect(pupil.locator("#ending")).to_be_visible()
        pupil.reload()
        pupil.get_by_role("button", name="Next word" if number == 1 else "Practise").click()
    expect(pupil.locator("#clue span")).to_have_text("wades")
    play_word(pupil, "heron")
    pupil.get_by_label("Your name").fill("Wren")
    for part in ("Wren", "You found 1 of 2 words.", "✗ heron: missed"):
        expect(pupil.locator("#report-text")).to_contain_text(part)
    assert {url for url in asked if not url.startswith("data:")} == {pupil.url}


def test_the_next_pupil_on_a_device_can_start_again_but_not_by_accident(visit, tmp_path):
    (tmp_path / "w.html").write_text(player_page(pack_of(deck("otter"), Random(0))), "utf-8")
    page = visit((tmp_path / "w.html").as_uri())
    page.keyboard.type("z")
    page.get_by_role("button", name="New game").dblclick()
    expect(page.locator("#missed")).to_contain_text("Z")
    page.get_by_role("button", name="Start again?").click()
    expect(page.locator("#missed")).to_be_empty()
    page.reload()
    expect(page.locator("#lives")).to_contain_text("7 lives")


def test_an_older_browser_is_told_so(visit, tmp_path):
    (tmp_path / "w.html").write_text(player_page(pack_of(deck("otter"), Random(0))), "utf-8")
    page = visit((tmp_path / "w.html").as_uri(), locale="de")
    expect(page.locator("#too-old-de")).to_be_hidden()
    page.add_init_script("CSS.supports = () => false")
    page.reload()
    expect(page.locator("#too-old-de")).to_be_visible()


def test_a_bundled_lists_title_is_in_the_chosen_language(cli, tmp_path):
    cli("export", "--theme=animals", "--locale=es", "-o", tmp_path / "w.html")
    pack = re.search('data-pack="(.*?)"', (tmp_path / "w.html").read_text("utf-8"))[1]
    assert json.loads(urlsafe_b64decode(f"{pack}=="))["title"] == "Animales"


def test_it_plays_in_a_sandboxed_frame_in_the_chosen_language(visit, tmp_path):
    page = player_page(pack_of(deck("gato", art="flower"), Random(0)), "es")
    frame = f'<iframe sandbox="allow-scripts" width=700 height=600 srcdoc="{html.escape(page)}">'
    (tmp_path / "platform.html").write_text(f"<meta charset=utf-8>{frame}", "utf-8")
    game = visit((tmp_path / "platform.html").as_uri()).frame_locator("iframe")
    game.get_by_role("button", name="Consejo").click()
    expect(game.locator("#verdict")).to_contain_text("Prueba")
    game.get_by_label("Palabra entera").fill("gato")
    game.get_by_label("Palabra entera").press("Enter")
    expect(game.locator("#verdict")).to_contain_text("¡Has ganado!")


def test_a_link_carries_its_list_and_one_that_is_too_long_or_cut_says_so(visit, api, tmp_path):
    (tmp_path / "p.html").write_text(player_page(None), "utf-8")
    player = (tmp_path / "p.html").as_uri()

    def words(count):
        return {
            "entries": [{"word": f"word {n}", "clue": "a clue"} for n in range(count)],
            "player": player,
        }

    made = api.send_json("link", **words(3))
    assert len(made["qr"]) == len(made["qr"][0])
    assert api.send_json("link", **words(60))["qr"] is None
    assert "too long for a link" in api.refusal("link", **words(400))[1]
    expect(visit(made["link"]).locator("#progress")).to_contain_text("Word 1 of 3")
    expect(visit(made["link"][:-9]).get_by_text("cut short")).to_be_visible()


def test_a_link_of_the_first_format_still_opens(visit, tmp_path):
    (tmp_path / "p.html").write_text(player_page(None), "utf-8")
    fragment = Path(__file__).with_name("pack-1.txt").read_text("ascii").strip()
    page = visit(f"{(tmp_path / 'p.html').as_uri()}#{fragment}")
    play_word(page, "manana no")
    play_word(page, "mañana sí")
    expect(page.locator("#verdict")).to_contain_text("You win! The secret was MAÑANA SÍ")
    expect(page.locator("#lives")).to_have_text("6 lives left")
