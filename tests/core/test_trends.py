import random

from kenken_tui.core.trends import TechniqueTally, technique_lines, trend

LADDER = ["given", "last cell", "pointing", "x-wing"]


def test_a_clear_change_is_named_with_its_size():
    slow, quick = [*range(97, 104)], [*range(77, 84)]
    assert (trend(slow + quick), trend(quick + slow)) == ("20% faster", "25% slower")


def test_thirteen_games_say_nothing():
    assert trend(range(1300, 0, -100)) == ""


def test_chance_is_seldom_taken_for_a_trend():
    dice = random.Random(1)
    said = [trend([dice.lognormvariate(5, 0.4) for _ in range(20)]) for _ in range(500)]
    assert said.count("no clear change") / len(said) > 0.99


def test_techniques_are_named_only_after_enough_games_and_enough_chances():
    game = {
        "given": TechniqueTally(2),
        "last cell": TechniqueTally(9),
        "pointing": TechniqueTally(1, 1),
        "x-wing": TechniqueTally(1),
    }
    assert technique_lines([game] * 4, LADDER) == [
        "Strong and weak techniques will show after 1 more win."
    ]
    assert technique_lines([game] * 5, LADDER) == [
        "Strong: last cell (45 of 45) and given (10 of 10)",
        "Needs practice: pointing (5 of 10)",
    ]


def test_a_technique_missed_one_time_in_four_needs_practice():
    games = [{"pointing": TechniqueTally(3, 1)}] * 5
    assert technique_lines(games, LADDER) == ["Needs practice: pointing (15 of 20)"]
