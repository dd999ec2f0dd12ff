from statistics import median

from kenken_tui.core.game import Game
from kenken_tui.core.level import Level
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import deal
from kenken_tui.core.sliding.race import RACE_RECIPE, RACE_RULES, Match, plan_computer_moves
from kenken_tui.core.sliding.rules import RULES


def test_in_a_race_the_pattern_counts_only_in_the_centre():
    puzzle = notation.read("RGBWW/YOPWW/CRGWW/WWWWW/WWWW.:RGB/YOP/CRG")
    assert (Game(RULES, puzzle).is_won, Game(RACE_RULES, puzzle).is_won) == (True, False)


def test_the_computer_wins_at_a_pace_that_rises_with_its_strength():
    puzzles = [deal(RACE_RECIPE, seed) for seed in range(3)]
    tables = {level: [plan_computer_moves(each, level, 0) for each in puzzles] for level in Level}
    for puzzle, table in zip(puzzles, tables[Level.EASY], strict=True):
        assert Game(RACE_RULES, puzzle, table.moves).is_won
        assert (table.made_by(0), table.made_by(table.times[4])) == (0, 5)
    times = [median(table.times[-1] for table in tables[level]) for level in Level]
    assert times == sorted(times, reverse=True)
    assert times[0] > 120 > 20 < times[-1]


def test_a_match_is_the_best_of_five():
    match = Match(Level.EASY, 7, (True, False, False, True))
    assert not match.is_over
    assert (match.after(False).is_over, match.after(False).score) == (True, (2, 3))


def test_the_next_rival_is_stronger_only_after_a_won_match():
    won, lost = (Match(Level.NORMAL, 7, (it, not it, it, it)) for it in (True, False))
    assert (won.next_strength, lost.next_strength) == (Level.HARD, Level.NORMAL)
    assert Match(Level.FIENDISH, 7, won.rounds).next_strength is Level.FIENDISH
