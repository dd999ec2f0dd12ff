"""Selecting, marking, the spotlight, crossing out and guessing, on this grid:

a a b b      a 16x   b 7+
c a b d      c 4+    d 4
c e f f      e 12x   f 8x
e e g g      g 3+
"""

import pytest

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.level import Level
from tests.app_driver import kenken, playing

CAGE_A = [(0, 0), (0, 1), (1, 1)]


def marks(player):
    position = player.game.position
    return {it: sorted(position.marks_at(it)) for it in all_cells(4, 4) if position.marks_at(it)}


def in_cage_a(*digits):
    return {cell: list(digits) for cell in CAGE_A}


def signed(player, sign):
    screen = player.lines
    return [cell for cell in all_cells(4, 4) if sign in player.cell(cell, screen)]


async def cells_visited(player, keys):
    names = []
    for key in keys.split():
        await player.press(key)
        names.append(player.sidebar.split()[1])
    return " ".join(names)


async def test_four_keys_mark_three_digits_in_a_cage_with_no_mode_to_leave():
    async with playing(kenken()) as player:
        await player.press("a 1 2 4")
        assert (marks(player), signed(player, "•")) == (in_cage_a(1, 2, 4), CAGE_A)
        await player.press("u")
        assert marks(player) == in_cage_a(1, 2)
        await player.press("right 4")
        assert (player.digits[0], signed(player, "•")) == ((0, 4, 0, 0), [])


async def test_a_digit_marks_the_selected_cells_that_lack_it_before_it_rubs_out_any():
    async with playing(kenken()) as player:
        await player.press("space 2 a 2")
        assert marks(player) == in_cage_a(2)
        await player.press("2")
        assert marks(player) == {}


async def test_a_selection_begun_with_space_lasts_until_a_move_after_a_digit():
    async with playing(kenken()) as player:
        await player.press("space right right space tab")
        await player.click_cell((3, 3))
        await player.press("space left 1 2")
        assert marks(player) == {(0, 0): [1, 2], (0, 2): [1, 2], (3, 3): [1, 2]}
        await player.press("up 4 space escape a right 2")
        assert player.digits[2] == (0, 0, 4, 2)


async def test_a_selection_is_cleared_in_one_step_and_escape_lets_it_go():
    async with playing(kenken()) as player:
        await player.press("2 shift+right shift+down 1 4")
        before = player.game.position
        assert marks(player) == {(0, 1): [1, 4], (1, 1): [1, 4]}
        await player.press("backspace")
        assert (marks(player), player.digits[0]) == ({}, (0, 0, 0, 0))
        await player.press("u escape")
        assert (player.game.position, signed(player, "•")) == (before, [])


async def test_the_mouse_selects_by_dragging_ctrl_clicking_and_double_clicking():
    async with playing(kenken()) as player:
        await player.drag((3, 0), (3, 1), (2, 1))
        assert signed(player, "•") == [(2, 1), (3, 0), (3, 1)]
        await player.click_cell((0, 3), ctrl=True)
        await player.click_cell((3, 1), ctrl=True)
        assert signed(player, "•") == [(0, 3), (2, 1), (3, 0)]
        await player.click_cell((1, 1), times=2)
        assert signed(player, "•") == CAGE_A
        await player.click_cell((3, 3))
        assert signed(player, "•") == []


async def test_tab_goes_round_the_unfinished_cages_to_their_first_empty_cells():
    async with playing(kenken()) as player:
        await player.press("2 down left 4")
        assert await cells_visited(player, "tab tab tab tab tab tab shift+tab shift+tab") == (
            "(3,2) (3,3) (4,3) (1,2) (1,3) (2,1) (1,3) (1,2)"
        )


async def test_the_cursor_wraps_at_every_edge():
    async with playing(kenken()) as player:
        assert await cells_visited(player, "up left down right") == "(4,1) (4,4) (1,4) (1,1)"


async def test_enter_or_a_double_click_takes_a_lone_mark_and_no_other():
    async with playing(kenken()) as player:
        await player.press("a 2 4 escape enter")
        assert player.digits[0] == (0, 0, 0, 0)
        await player.press("2 right enter")
        assert player.digits[0] == (2, 4, 0, 0)
        await player.click_cell((1, 1), times=2)
        assert player.digits[1] == (0, 2, 0, 0)


async def test_e_enters_every_lone_mark_and_one_cell_cage_in_one_undo_step():
    async with playing(kenken()) as player:
        await player.press("p 2 right 2 4 down left left 1 up 3")
        before = player.game.position
        await player.press("e")
        assert player.digits[:2] == ((2, 0, 0, 3), (0, 0, 0, 4))
        assert (marks(player), "Entered 3 digits." in player.text) == ({(0, 1): [4]}, True)
        await player.press("u")
        assert player.game.position == before


async def test_e_skips_what_typing_would_refuse_and_says_why():
    async with playing(kenken()) as player:
        await player.press("down p 4 e")
        assert player.digits[1] == (0, 0, 0, 4)
        assert "Entered 1 digit. Skipped (2,1). Row 2 already has a 4." in player.text
        await player.press("e")
        assert "Nothing to enter" in player.text
        await player.press("2 e")
        assert "Nothing entered. Skipped (2,1). Cage c (4+) cannot make 4" in player.text
        assert (player.digits[1], signed(player, "!")) == ((0, 0, 0, 4), [(1, 0)])
        await player.change_setting("Illegal digits")
        await player.press("e")
        assert player.digits[1] == (2, 0, 0, 4)


async def test_the_spotlight_picks_out_a_digit_and_its_marks_wherever_the_cursor_goes():
    def underlined():
        board = player.app.page.board.region
        return sorted(
            player.lines[y][x]
            for y in range(board.y, board.bottom)
            for x in range(board.x, board.right)
            if player.style_at(x, y).underline and player.lines[y][x] != " "
        )

    async with playing(kenken(), size=(60, 20)) as player:
        await player.press("2 up left a 1 2 up f 2 up")
        assert (underlined(), "spotlight 2" in player.lines[0]) == (["2", "₂", "₂"], True)
        assert player.game.played == 3
        await player.press("escape")
        assert (underlined(), "spotlight" in player.lines[0]) == ([], False)


@pytest.mark.parametrize("width", range(80, 140, 12))
async def test_down_goes_to_the_next_set_when_all_are_on_one_line(width):
    async with playing(kenken(), (width, 36)) as player:
        await player.press("x down x")
        assert "1×4×4 2×2×4✗" in player.sidebar


@pytest.mark.parametrize("crossing", ["x x", "x enter", "x right left space", "x 1"])
async def test_a_set_is_crossed_out_and_one_key_trims_the_marks_to_those_left(crossing):
    async with playing(kenken()) as player:
        await player.press(f"a 1 2 4 escape {crossing} escape")
        assert "1×4×4✗ 2×2×4 " in player.sidebar
        await player.press("m")
        assert marks(player) == in_cage_a(2, 4)
        await player.press("u u")
        assert ("✗" in player.sidebar, marks(player)) == (False, in_cage_a(1, 2, 4))


async def test_trimming_reaches_every_cage_with_a_crossed_set():
    async with playing(kenken()) as player:
        await player.press("a 1 2 4 escape x x escape up x m")
        assert marks(player) == in_cage_a(2, 4)


async def test_a_click_crosses_out_a_set_and_another_brings_it_back():
    async with playing(kenken()) as player:
        await player.click("2×2×4")
        assert "1×4×4 2×2×4✗" in player.sidebar
        await player.click("2×2×4")
        assert ("✗" in player.sidebar, player.game.played) == (False, 2)


async def test_guesses_look_tentative_nest_and_are_dropped_one_at_a_time():
    async with playing(kenken(), size=(60, 20)) as player:
        await player.press("2 w right 4 w down 2 right space 3 escape")
        assert (signed(player, "?"), "guess 2" in player.lines[0]) == (
            [(0, 1), (1, 1), (1, 2)],
            True,
        )
        await player.press("z")
        assert (signed(player, "?"), player.digits[1], marks(player)) == ([(0, 1)], (0,) * 4, {})
        await player.press("z")
        assert (player.digits[0], "guess" in player.lines[0]) == ((2, 0, 0, 0), False)
        await player.press("u y")
        assert (player.digits[0], signed(player, "?")) == ((2, 4, 0, 0), [])


async def test_guesses_and_crossed_sets_are_there_when_the_game_is_resumed():
    async with playing(kenken()) as player:
        await player.press("x x escape w 2 w right 4")
        left = player.game.position
    async with playing(kenken()) as player:
        assert (player.game.position, "guess 2" in player.lines[0]) == (left, True)
        await player.press("z z")
        assert (player.digits[0], "1×4×4✗" in player.sidebar) == ((0, 0, 0, 0), True)


@pytest.mark.parametrize(("setting", "shown"), [("", True), ("right", True), ("left", False)])
async def test_a_mark_that_its_line_forbids_is_shown_unless_illegal_digits_are_not(setting, shown):
    async with playing(kenken()) as player:
        await player.change_setting("Illegal digits", setting)
        await player.press("2 left space 2 3 escape")
        assert (signed(player, "!") == [(0, 3)], "2 is in its row" in player.sidebar) == (
            shown,
        ) * 2


async def test_a_hard_6x6_is_solved_with_marks_in_109_keys():
    keys = """
        down down a 1 6 up shift+tab 2 left a 4 6 tab up 4 right 2 up 4 down left left a 3 6 tab
        up 1 up enter tab 5 right 6 right enter down left 3 left 6 down tab enter down enter right
        right 3 up a 1 5 right 2 down down left 6 down left 6 left a 2 5 up 1 right 3 shift+tab 5
        right 4 right 2 down 4 shift+tab 3 up up 4 right 1 right 5 up up up 1 left 3 up 2 tab enter
        down enter right 5 up right 1 tab right enter left enter
    """
    async with playing(lambda app: app.kenken.make(Recipe(6, Level.HARD), 11)) as player:
        await player.wait_for("KenKen 6x6 hard")
        await player.press(keys)
        assert (len(keys.split()), "★ Solved" in player.sidebar) == (109, True)
