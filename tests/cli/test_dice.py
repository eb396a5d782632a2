from dragonsmoke_helpers import wordsmoke


def test_a_roll_may_be_several_arguments_and_repeats_with_a_seed():
    command = ("roll", "2D6", "+", "d4", "-", "1", "--seed", 3)
    thrown = wordsmoke(*command, "--json").json
    faces = [die["face"] for die in thrown["dice"]]
    assert wordsmoke(*command).out == "2d6+d4-1: {} {} {} -1 = {}\n".format(*faces, sum(faces) - 1)


def test_odds_are_a_chart_or_exact_counts():
    lines = wordsmoke("odds", "2d6").out.splitlines()
    assert max(lines, key=lambda line: line.count("█")).split()[:3] == ["7", "6", "16.7%"]
    assert wordsmoke("odds", "2d6", "--json").json["totals"][-1] == {
        "total": 12,
        "ways": 1,
        "chance": 1 / 36,
        "at_least": 1 / 36,
    }


def test_bad_dice_get_one_line():
    assert wordsmoke("roll", "0d0").refused("at least one die")
    assert wordsmoke("odds", "1000000000d6").refused("too many dice")


def test_a_subtracted_term_is_not_an_option():
    assert wordsmoke("roll", "3d1", "-1", "-d1").out == "3d1-1-d1: 1 1 1 -1 -1 = 1\n"
    assert wordsmoke("odds", "d4", "-1").out.startswith("d4-1: 0 to 3")
    assert wordsmoke("roll", "3d6", "--jsn").status == 2


def test_d00_is_percentile_dice():
    assert wordsmoke("odds", "d00").out.startswith("d00: 1 to 100")
