from kenken_tui.core.game import Rules
from kenken_tui.core.history import Act, Event, History
from kenken_tui.core.timeline import Timeline

ENDLESS = Rules(lambda _: 0, lambda _, total, move: total + move, lambda *_: False)


def moves_at(*times):
    events = (Event(seconds, Act.MOVE, played, 1) for played, seconds in enumerate(times, 1))
    return Timeline(History(ENDLESS, None, tuple(events)))


def test_each_frame_lasts_until_the_next():
    assert moves_at(2, 7, 8).waits() == [2, 5, 1, 0]


def test_a_game_without_times_is_untimed():
    assert (moves_at(None, None).is_timed, moves_at(None, 1).is_timed) == (False, True)


def test_a_stall_is_three_times_the_usual_wait_and_at_least_15_seconds():
    assert moves_at(1, 2, 3, 17, 32).stalls(range(6)) == [(15, 4)]
    assert moves_at(10, 20, 30, 59, 89).stalls(range(6)) == [(30, 4)]


def test_the_wait_after_a_move_that_came_with_the_puzzle_is_no_stall():
    assert moves_at(None, 100, 101, 102, 103).stalls(range(6)) == []
