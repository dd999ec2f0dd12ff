import re

from kenken_tui.core.sliding.notation.typed_moves import read_moves
from tests.players import playing, sliding
from tests.sliding_tui.games import EIGHT, TWO_SLIDES, dealing, make_moves, win


async def test_five_games_give_an_average_that_drops_the_best_and_the_worst():
    async with playing() as player:
        for seed, seconds in enumerate([100, 20, None, 30, 10]):
            dealing((2, 3), classic=True, seed=seed)(player.app)
            await player.settle()
            await player.finish_work()
            if seconds is None:
                await player.press("menu:give_up")
                assert "Average of 5 after 2 more" in player.sidebar
                continue
            player.app.page.record.seconds = seconds
            await win(player)
        time, pace = re.search(
            r"Time (1\d\.\d\d) .* (\d\.\d\d) moves a second", player.sidebar
        ).groups()
        tiles = int(re.search(r"(\d+) tiles", player.lines[0])[1])
        assert abs(float(pace) - tiles / float(time)) < 0.01
        assert re.search(r"Average of 5 5\d\.\d\d Average of 12 after 7 more", player.sidebar)
        assert player.app.page.board_layout.sidebar.max_scroll_y == 0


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
