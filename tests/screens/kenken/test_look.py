"""Whole frames, and the settings that change them."""

import re
import unicodedata

import pytest

from kenken_tui.core.grid import all_cells
from tests.app_driver import KK4_SOLUTION, kenken, keys_for, playing
from tests.paths import ROOT

PUZZLES = ROOT / "assets" / "puzzles"


@pytest.mark.parametrize(
    ("name", "puzzle", "size", "keys"),
    [
        ("kenken-4x4-new", "4x4-easy", (80, 24), ""),
        ("kenken-6x6-marked", "6x6-hard", (80, 24), "m m x x escape w tab a 1"),
        ("kenken-9x9-crowded", "9x9-hard", (80, 24), "m down down right p 2 7 p tab a 1 3 5 tab"),
        ("kenken-5x5-large", "5x5-normal", (120, 36), "m m f 2"),
    ],
)
async def test_the_whole_screen(name, puzzle, size, keys):
    async with playing(kenken(PUZZLES / f"{puzzle}.txt"), size) as player:
        await player.finish_work()
        await player.press(keys)
        await player.check_frame(name)


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
async def test_no_text_reaches_the_right_edge(size):
    async with playing(kenken(), size) as player:
        for keys in (
            "m x",
            "escape H H",
            "escape 4 right 4",
            f"menu:restart left {keys_for(KK4_SOLUTION)}",
        ):
            await player.press(keys)
            await player.finish_work()
            assert {line[-1] for line in player.lines} == {" "}
        assert player.game.is_won


async def test_letters_are_in_every_cell_once_a_cage_or_only_while_a_hint_names_them():
    def letters():
        return "".join(sorted(re.findall("[a-g]", player.board)))

    async with playing(kenken()) as player:
        assert letters() == "abcdefg"
        await player.change_setting("Cage letters")
        assert letters() == ""
        await player.press("H H")
        await player.wait_for(r"[Cc]age\sd")
        assert letters() == "d"
        await player.change_setting("Cage letters")
        assert letters() == "aaabbbccdeeeffgg"


async def test_a_hidden_clock_still_runs_and_is_shown_at_the_end():
    async with playing(kenken()) as player:
        await player.change_setting("Clock")
        assert ":" not in player.lines[0]
        await player.press(keys_for(KK4_SOLUTION))
        assert (":" in player.lines[0], player.app.page.record.seconds > 0) == (True, True)


async def test_hidden_digit_sets_come_back_while_they_are_being_crossed_out():
    async with playing(kenken()) as player:
        await player.change_setting("Digit sets")
        assert "2×2×4" not in player.sidebar
        await player.press("x")
        assert "2×2×4" in player.sidebar


async def test_the_terminal_s_own_background_shows_round_the_board():
    async with playing(kenken()) as player:
        assert not player.style_at(0, 2).bgcolor.is_default
        await player.change_setting("Background")
        assert player.style_at(0, 2).bgcolor.is_default
        assert not player.style_at(*player.spot((0, 0))).bgcolor.is_default


async def test_a_hint_strikes_out_just_the_marks_that_it_then_removes():
    def struck():
        board = player.app.page.board
        left, top = board.region.offset + board.origin
        return {
            (board.image.cell_at(x - left, y - top), unicodedata.digit(player.lines[y][x]))
            for y in range(board.region.y, board.region.bottom)
            for x in range(board.region.right)
            if player.style_at(x, y).strike
        }

    def marks():
        position = player.game.position
        return {(cell, digit) for cell in all_cells(6, 6) for digit in position.marks_at(cell)}

    async with playing(kenken(PUZZLES / "6x6-hard.txt")) as player:
        await player.press("m")
        for _ in range(9):
            await player.press("H")
            await player.finish_work()
            hint = player.app.page.board.hint.hint
            if not hint.move.digits and len(hint.steps) == 1:
                break
            await player.press("H " * (len(hint.steps) + 1))
        await player.press("H")
        shown, before = struck(), marks()
        await player.press("H")
        assert shown == before - marks() != set()


async def test_each_set_of_a_hidden_operator_shows_the_sign_that_makes_it():
    async with playing(kenken("a=2? b=6? c=5? d=4?\na a b\nc c b\nd d b")) as player:
        assert "It could be: 1×2 3−1" in player.sidebar
