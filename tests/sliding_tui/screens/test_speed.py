import re
from itertools import count

from kenken_tui.core.sliding.method import make_plan
from kenken_tui.core.sliding.notation.typed_moves import read_moves
from kenken_tui.core.sliding.puzzle import Numbering
from tests.app_driver import playing, sliding
from tests.sliding_tui.games import EIGHT, TWO_SLIDES, dealing, make_moves, start_next, win


async def test_five_games_give_an_average_that_drops_the_best_and_the_worst():
    async with playing() as player:
        for seed, seconds in enumerate([100, 20, None, 30, 10]):
            dealing((2, 3), classic=True, seed=seed)(player.app)
            await player.settle()
            await player.finish_work()
            if seconds is None:
                await player.press("menu:give_up")
                assert "Average of 5 needs 2 more games" in player.sidebar
                continue
            player.app.page.record.seconds = seconds
            await win(player)
        time, pace = re.search(
            r"Time (1\d\.\d\d) .* (\d\.\d\d) tiles a second", player.sidebar
        ).groups()
        tiles = int(re.search(r"(\d+) tiles", player.lines[0])[1])
        assert abs(float(pace) - tiles / float(time)) < 0.01
        assert re.search(r"Average of 5 5\d\.\d\d Average of 12 needs 7 more games", player.sidebar)
        assert player.app.page.board_layout.sidebar.max_scroll_y == 0
        assert re.search(r"Times 1\d\.\d\d 3\d\.\d\d DNF", player.sidebar)
        assert time in player.lines[0]
        await player.press("menu:times")
        assert re.search(rf"(?s)Average of 100 .* 5\. +{time} +5\d\.\d\d .* 3\. +DNF", player.text)


async def test_space_deals_at_once_and_splits_are_compared_from_the_fourth_win(monkeypatch):
    # In some deals, the slide that finishes the first row wins, and there are no splits.
    monkeypatch.setattr("sliding_tui.screens.launcher.fresh_seed", count(2).__next__)
    async with playing(dealing((3, 2), classic=True), ignore_enter_seconds=99) as player:
        for _ in range(3):
            await win(player)
            assert re.search(r"Row 1 [\d.]+ Last two rows [\d.]+ Average", player.sidebar)
            await start_next(player, "space")
        player.app.page.record.seconds = 50
        await win(player)
        assert re.search(r"Row 1 .* [45]\d\.\d\d slower", player.sidebar)


async def test_dealing_another_in_mid_solve_is_a_dnf_but_quitting_is_not():
    async def begin_next():
        dealing((3, 2), classic=True, seed=next(seeds))(player.app)
        await player.settle()
        await make_moves(player, make_plan(player.game.puzzle).moves[:1])

    seeds = iter(range(9))
    async with playing(dealing((3, 2), classic=True, seed=9)) as player:
        await begin_next()
        assert "DNF" not in player.text  # The first was only looked at.
        await begin_next()
        assert "Times DNF" in player.sidebar
    async with playing() as player:
        await begin_next()
        assert (len(player.app.games.results()), len(player.app.games.unfinished())) == (1, 2)


async def test_space_keeps_the_goal_whose_times_are_kept_apart():
    async with playing(dealing((2, 3), classic=True)) as player:
        await player.press("space")
        assert "Space deals only after a result" in player.text
        await player.press("menu:give_up")
        dealing((2, 3), classic=True, numbering=Numbering.SPIRAL)(player.app)
        await player.settle()
        assert ("2x3 spiral goal" in player.lines[0], "DNF" in player.sidebar) == (True, False)
        await player.press("menu:give_up")
        await start_next(player, "space")
        assert player.game.puzzle.numbering is Numbering.SPIRAL
        await player.press("escape g")
        assert len(re.findall("× +DNF", player.text)) == 2
        player.app.action_statistics()
        await player.wait_for(r"not won \(DNF\)")


async def test_a_players_own_solution_is_copied_as_slides():
    async with playing(sliding("1 2 3/0 5 6/4 7 8")) as player:
        await player.press("menu:your_solution")
        assert "Your solution" not in player.text
        await make_moves(player, read_moves("ULL", player.game.puzzle, player.game.position))
        await player.press("menu:your_solution c")
        assert player.app.clipboard == "UL2"


async def test_f_colours_numbers_by_fringe_and_back():
    def alike(first, second):
        spots = (player.spot(each) - (2, 0) for each in (first, second))
        return len({player.style_at(*spot) for spot in spots}) == 1

    two, four, seven = (1, 0), (1, 2), (0, 2)
    async with playing(sliding(EIGHT)) as player:
        assert (alike(two, four), alike(two, seven)) == (False, False)
        await player.press("menu:fringe_colours")
        assert (alike(two, four), alike(two, seven), alike(two, (1, 1))) == (True, True, False)
    async with playing(sliding(TWO_SLIDES)) as player:
        await player.press("menu:fringe_colours")
        assert player.app.settings.fringe_colors
