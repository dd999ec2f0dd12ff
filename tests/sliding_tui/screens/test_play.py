import re

import pytest

from kenken_tui.core.sliding import notation
from sliding_tui.screens import board
from sliding_tui.screens.choices import suggest
from tests.app_driver import playing, sliding
from tests.sliding_tui.games import EIGHT, FIVE, TWO_SLIDES, start_next

FIFTEEN_IN_ONE = "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15"


async def test_a_slide_is_shown_first_and_moves_every_tile_between():
    async with playing(sliding(EIGHT)) as player:
        player.app.change_settings(large_digits=False)
        await player.press("up up")
        assert ("5↓" in player.text, "[6]" in player.text) == (True, True)
        await player.press("space")
        assert player.game.position.tiles == ((8, 0, 7), (2, 6, 4), (3, 5, 1))
        assert "1 slide " in player.lines[0]
        await player.press("down right enter")
        assert "not in the gap's row or column" in player.text
        await player.press("u r shift+left u u")
        assert player.game.position.tiles == player.game.puzzle.board
        assert "0 slides   0 tiles" in player.lines[0]


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_finding_the_pattern_congratulates_and_compares_with_par(by_mouse):
    async with playing(sliding(TWO_SLIDES)) as player:
        await player.wait_for("Par 2 .best possible")
        if by_mouse:
            await player.click_cell((1, 2))
            await player.click_cell((1, 0))
        else:
            await player.press("shift+down left left enter")
        assert "Congratulations!" in player.sidebar
        assert "★★★ 2 slides On par!" in player.sidebar
        await player.until(lambda: re.findall("[A-Z]", player.board) == [*"GBOY"])
        await player.press("menu:restart")
        assert (player.game.played, player.game.puzzle.board[0]) == (0, (1, 2, 3))


async def test_beating_par_is_celebrated():
    async with playing(sliding(TWO_SLIDES)) as player:
        await player.finish_work()
        player.app.page.record.par = 5
        await player.press("shift+down left left enter")
        assert "You beat par by 3!" in player.sidebar


async def test_the_solve_button_plays_the_slides_to_a_win():
    async with playing(sliding(TWO_SLIDES)) as player:
        await player.click("S Solve")
        await player.wait_for("This is the solution")
        assert not re.search("Congratulations|★|On par", player.text)
        assert player.game.moves == [(1, 2), (1, 0)]
        await player.press("menu:restart shift+down left left enter")
        assert re.search("Solved for you Time .* 2 slides Par 2", player.sidebar)


async def test_playback_can_be_held_stepped_sped_up_and_stopped():
    async with playing(sliding(EIGHT)) as player:
        await player.finish_work()
        await player.press("s space colon right right right left")
        assert re.search(r"Slide 2 of \d+ .* held", player.sidebar)
        await player.press("escape")
        assert (player.game.played, "Slide 2" in player.sidebar) == (2, False)
        await player.press("u s")
        await player.wait_for("4 a second")
        await player.press("plus plus plus plus")
        await player.wait_for("Solved for you")
        assert player.game.played == player.app.page.record.par


async def test_an_impossible_puzzle_says_why():
    async with playing(sliding("2 1 3/4 5 6/7 8 0")) as player:
        await player.wait_for("Par none")
        await player.press("shift+right s")
        await player.wait_for("✗")
        assert player.game.played == 1


@pytest.mark.parametrize("glides", [True, False])
async def test_tiles_glide_unless_animation_is_off(monkeypatch, glides):
    monkeypatch.setattr(board, "_GLIDE_SECONDS", 1000)
    async with playing(sliding(EIGHT)) as player:
        player.app.change_settings(animation=glides, large_digits=False)
        await player.press("shift+left")
        x, y = player.spot((2, 1))
        assert player.game.position.tiles[2] == (3, 1, 0)
        assert (
            "1" not in player.lines[y - 1][x - 3 : x + 3] + player.lines[y][x - 3 : x + 3]
        ) == glides


async def test_steps_the_same_way_are_one_slide_on_the_screen_and_on_record():
    async with playing(sliding(FIFTEEN_IN_ONE)) as player:
        await player.finish_work()
        await player.press("shift+left shift+left shift+left")
        assert "1 slide   3 tiles" in player.lines[0]
        assert "★★★ 1 slide On par!" in player.sidebar
        assert player.app.games.results()[0].record.slides == 1


@pytest.mark.parametrize(("is_inverted", "gap"), [(False, (2, 2)), (True, (2, 0))])
async def test_tab_makes_the_arrows_move_tiles_until_it_is_pressed_again(is_inverted, gap):
    async with playing(sliding(EIGHT)) as player:
        player.app.change_settings(invert_arrows=is_inverted, animation=False)
        await player.press("up tab left")
        assert (player.game.position.gap, "[" in player.board) == (gap, False)
    async with playing(sliding(EIGHT)) as player:
        await player.press("enter")
        assert "Tab brings back the cursor" in player.text
        await player.press("tab up up")
        assert (player.game.played, "[" in player.board) == (1, True)


async def test_a_move_is_typed_as_a_cell_and_a_bad_solution_moves_nothing():
    async with playing(sliding(EIGHT)) as player:
        await player.type(":1,2")
        await player.press("enter")
        assert (player.game.moves, player.game.help_used) == ([(0, 1)], set())
        await player.type(":RD")
        await player.press("enter")
        assert ("Move 2, D: No tile" in player.text, player.game.played) == (True, 1)


async def test_a_typed_solution_earns_stars_but_no_time():
    async with playing(sliding(TWO_SLIDES)) as player:
        await player.finish_work()
        await player.type(":DR2")
        await player.press("enter")
        assert "with help ★★★ 2 slides" in player.sidebar


@pytest.mark.parametrize(
    ("detours", "result", "suggestion"),
    [(0, "★★★ 2", "Step up to normal"), (3, "★★☆ 8", "Collect"), (5, "★☆☆ 12", "Collect")],
)
async def test_a_win_gets_stars_and_a_suggestion(detours, result, suggestion):
    async with playing(sliding(TWO_SLIDES)) as player:
        await player.wait_for("★★★ within 6 slides")
        await player.press(
            "g " + "shift+right shift+left " * detours + "shift+down left left enter"
        )
        assert (result in player.sidebar, f"g {suggestion}" in player.sidebar) == (True, True)
        await start_next(player, "g")
        assert player.app.page.record.grade == ("" if detours else "normal")


@pytest.mark.parametrize(
    ("text", "par", "stars", "words"),
    [
        (FIVE, 17, 1, "Try normal"),
        (FIVE, 17, 2, "Race the computer"),
        (FIVE, 50, 3, "Race the computer"),
        (EIGHT, 20, 3, "Try 4x4"),
        (EIGHT, 20, 1, "Race the computer"),
        (FIFTEEN_IN_ONE, 30, 1, "Try 3x3"),
    ],
)
def test_what_is_suggested_once_the_gallery_is_collected(text, par, stars, words):
    assert suggest(notation.read(text), par, stars, [], is_picture=False).words == words


async def test_a_shifted_arrow_takes_over_from_playback():
    async with playing(sliding(EIGHT)) as player:
        await player.finish_work()
        await player.press("S space shift+down up")
        assert (player.game.moves, "held" in player.sidebar) == ([(1, 1)], False)
        assert ("[" in player.board, player.app.page.board.cursor) == (True, (0, 1))


async def test_playback_is_controlled_by_clicking_its_status():
    async with playing(sliding(EIGHT)) as player:
        await player.finish_work()
        await player.press("S space")
        for words in "forward", "forward", "back", "faster":
            await player.click(words)
        assert re.search("Slide 1 of .* 8 a second, held", player.sidebar)


async def test_moves_typed_after_a_win_do_not_make_it_a_helped_one():
    async with playing(sliding("1 2 3/4 5 6/0 7 8")) as player:
        await player.type(":3,3")
        await player.press("enter u")
        await player.type(":LR")
        await player.press("enter")
        assert (player.game.played, player.game.help_used) == (2, set())
