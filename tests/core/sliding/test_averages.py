import pytest

from kenken_tui.core.sliding.averages import UNFINISHED, average_of, best_average_of, fine_time


def test_an_average_drops_the_best_and_the_worst():
    assert average_of(5, [1, 2, 3, 4]) is None
    assert average_of(5, [0, 1, 20, 30, 40, UNFINISHED]) == 30
    assert average_of(5, [1, 2, 3, UNFINISHED, UNFINISHED]) == UNFINISHED
    assert best_average_of(5, [9, 1, 2, 3, 4, 5, 70, 80]) == 3


@pytest.mark.parametrize(("count", "dropped"), [(5, 1), (12, 1), (50, 3), (100, 5)])
def test_an_average_survives_as_many_dnfs_as_it_drops(count, dropped):
    times = [*[1] * dropped, *[10] * (count - 2 * dropped), *[UNFINISHED] * dropped]
    assert average_of(count, times) == 10
    assert average_of(count, [*times[1:], UNFINISHED]) == UNFINISHED


def test_times_are_given_to_a_hundredth():
    times = 7.254, 59.996, 67.2, UNFINISHED, None
    assert [*map(fine_time, times)] == ["7.25", "1:00.00", "1:07.20", "DNF", "-"]
