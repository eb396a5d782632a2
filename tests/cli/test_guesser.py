import io
import json

import pytest
from solver_helpers import listing

from wordsmoke.cli.guesser import guess_my_word


@pytest.fixture
def talk(monkeypatch, capsys):
    """The computer knows only ODD, so it asks for D and then O."""

    def run(*lines, lives=7, as_json=False):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
        guess_my_word(listing("odd"), lives=lives, language="en", as_json=as_json)
        return capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "answers", [("3", "2 3", "1"), ("___", "_dd", "odd"), ("3", "no", "undo", "3,2", "O D D")]
)
def test_the_computer_finds_the_word(talk, answers):
    out, err = talk(*answers)
    assert out.endswith("It is ODD! I win, with 0 misses.\n") and not err


@pytest.mark.parametrize(
    ("answers", "objection"),
    [
        (("cat",), "Type the number of letters"),
        (("0",), "from 1 to 200"),
        (("3", "4"), "The places go from 1 to 3"),
        (("3", "yes"), "Type the places of D"),
        (("3", "2 3", "2"), "You said that place 2 is D"),
        (("3", "2 3", "o_d"), "You said that D is at 2 and 3, but here it is at 3"),
        (("3", "odd"), "Fill in only D"),
    ],
)
def test_an_answer_that_cannot_be_is_asked_for_again(talk, answers, objection):
    assert objection in talk(*answers).err


def test_it_says_when_no_known_word_fits(talk):
    assert "No word that I know fits" in talk("3", "no").out


@pytest.mark.parametrize(
    ("word", "verdict"),
    [("cat", "fits every answer"), ("dog", "D is nowhere, but here it is at 1"), ("ox", "has 2")],
)
def test_after_losing_it_checks_the_answers(talk, word, verdict):
    assert verdict in talk("3", "no", word, lives=1).out


def test_json_has_a_line_for_each_question_and_the_end(talk):
    views = [json.loads(line) for line in talk("3", "2 3", "1", as_json=True).out.splitlines()]
    assert [(view["board"], view.get("letter"), view["status"]) for view in views] == [
        ("___", "D", "playing"),
        ("_DD", "O", "playing"),
        ("ODD", None, "won"),
    ]
