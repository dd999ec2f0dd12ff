import random

from kenken_tui.core.usual_times import MeasuredWin, speed_trend, usual_seconds


def win(effort=60, seconds=120, size="6x6", variant=""):
    return MeasuredWin(size, "normal", variant, effort, seconds)


def test_the_usual_time_is_scaled_to_the_puzzle_and_needs_five_like_wins():
    like = [win(50, seconds) for seconds in (80, 90, 100, 110, 900)]
    unlike = [win(200), win(20), win(variant="killer-sudoku")]
    assert usual_seconds(win(60), like + unlike) == 120
    assert usual_seconds(win(60), like[1:] + unlike) is None


def test_other_sizes_count_only_until_there_are_five_wins_of_this_one():
    smaller = [win(seconds=60, size="5x5")] * 9
    assert [usual_seconds(win(), smaller + [win()] * count) for count in (4, 5)] == [60, 120]


def test_the_usual_time_follows_the_latest_wins():
    assert usual_seconds(win(), [win(seconds=300)] * 40 + [win()] * 8) == 120


def test_a_chart_needs_ten_wins_and_a_change_needs_fourteen():
    wins = [win(seconds=100)] * 7 + [win(seconds=80)] * 7
    assert (speed_trend(wins[5:]), speed_trend(wins[4:]).change) == (None, None)
    assert speed_trend(wins) == ([1.25] * 7 + [0.8] * 7, -0.2)


def test_moving_to_puzzles_that_suit_the_player_is_not_progress():
    """This player takes half as long for the same effort on a 5x5, and never changes."""
    dice = random.Random(1)

    def play(size, pace):
        effort = dice.randint(45, 70)
        return win(effort, effort * pace * dice.lognormvariate(0, 0.3), size)

    careers = ([play(*it) for it in [("6x6", 4)] * 10 + [("5x5", 2)] * 10] for _ in range(100))
    assert sum(speed_trend(wins).change < 0 for wins in careers) <= 2
