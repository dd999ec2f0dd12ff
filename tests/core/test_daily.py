from datetime import date, timedelta

from kenken_tui.core.daily import kenken_daily, kenken_daily_sizes, sliding_daily


def test_the_kenken_daily_gets_harder_through_the_week():
    week = [kenken_daily(date(2026, 3, 2) + timedelta(days)) for days in range(7)]
    hardness = [(recipe.size, recipe.level.rank) for recipe, _ in week]
    assert hardness == sorted(set(hardness))
    assert len({seed for _, seed in week}) == 7
    assert sliding_daily(date(2026, 3, 4))[1] == 20260304


def test_each_day_has_three_sizes_and_a_size_names_one_puzzle():
    for day in (date(2026, 3, 2) + timedelta(days) for days in range(7)):
        rising, sizes = kenken_daily(day), kenken_daily_sizes(day)
        assert {4, 6, 9} <= set(sizes)
        assert [kenken_daily(day, size)[0].size for size in sizes] == sizes
        assert kenken_daily(day, rising[0].size) == rising
