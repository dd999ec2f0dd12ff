import pytest

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.drills import placed_by, removed_by
from kenken_tui.core.kenken.solver import solve
from tests.app_driver import kenken, playing
from tests.lessons import learning, new_drill

TO_THE_HINT = (
    "down right 3 down 2 right 3 left left 1 p up right right 1 2 up 1 2 "
    "p down left left 2 up 3 right 1"
)

pytestmark = pytest.mark.usefixtures("drill_seeds_in_turn")


async def kenken_drill(player, key):
    await new_drill(player, key)
    return player.app.page.drill


async def type_in(player, cell, digit):
    row, column = player.app.page.board.cursor
    down, right = cell[0] - row, cell[1] - column
    arrows = "down " * down + "up " * -down + "right " * right + "left " * -right
    await player.press(f"{arrows}{digit}")


async def answer(player, drill):
    [first, *_] = drill.answers
    await type_in(player, *min(placed_by(first) or removed_by(first)))


async def test_the_first_puzzle_leads_by_the_hand_from_the_course_to_the_first_lesson():
    async with playing(learning()) as player:
        await player.press("enter down right 1")
        assert ("Not that one" in player.sidebar, "d (3)" in player.sidebar) == (True, True)
        assert not player.app.page.board.position.digit_at((1, 1))
        await player.press(f"up left {TO_THE_HINT}")
        assert "The hint key" in player.sidebar
        while "The last one" not in player.sidebar:
            await player.press("H")
        await type_in(player, (0, 2), 2)
        await type_in(player, (1, 2), 1)
        assert "Solved!" in player.sidebar
        await player.press("enter")
        assert ("Given" in player.lines[0], "The idea" in player.sidebar) == (True, True)
        await player.press("escape")
        assert ("● First puzzle" in player.text, "1 of " in player.lines[0]) == (True, True)


async def test_an_example_is_stepped_through_and_three_right_drills_learn_the_lesson():
    async with playing(learning("cage digits")) as player:
        await player.press("enter enter")
        assert ("Example, 2 of" in player.sidebar, "×" in player.board) == (True, True)
        await player.press("b")
        assert "Example, 1 of" in player.sidebar
        for key in "n", "enter", "enter":
            await answer(player, await kenken_drill(player, key))
            assert "✓ Right" in player.sidebar
        assert ("learned" in player.sidebar, "Enter next: Easy puzzle" in player.text) == (
            True,
            True,
        )
        await player.press("enter")
        await player.wait_for("KenKen 4x4 easy")


async def test_a_wrong_answer_gets_its_reason_and_the_lesson_comes_round_again():
    async with playing(learning("given")) as player:
        drill = await kenken_drill(player, "n")
        [(cell, digit), *_] = placed_by(drill.answers[0])
        await type_in(player, cell, digit % 3 + 1)
        assert "Not that one" in player.sidebar
        assert ("✗" in player.cell(cell), player.app.page.board.position) == (True, drill.position)
        await answer(player, drill)
        assert "●" not in player.lines[0]
        for _ in range(3):
            await answer(player, await kenken_drill(player, "enter"))
        await player.press("escape")
        assert "↻ Given" in player.text
        await player.click("Given")
        await player.wait_for("Your turn")
        await answer(player, player.app.page.drill)
        await player.press("escape")
        assert "● Given" in player.text


async def test_being_told_where_to_look_is_free_and_the_reasons_are_not():
    async with playing(learning("cage fit")) as player:
        drill = await kenken_drill(player, "n")
        await player.press("H")
        assert "Look at" in player.sidebar
        await answer(player, drill)
        assert player.lines[0].count("●") == 1
        await new_drill(player, "enter")
        await player.press("H " * 9)
        assert ("The answer" in player.sidebar, player.lines[0].count("●")) == (True, 1)
        assert "✓" not in player.sidebar


async def test_a_drill_begins_on_an_empty_cell():
    async with playing(learning("cage fit")) as player:
        drills = []
        while not any(it.position.digit_at((0, 0)) for it in drills):
            drills.append(await kenken_drill(player, "n"))
        assert not drills[-1].position.digit_at(player.app.page.board.cursor)


async def test_the_course_and_a_drill_fit_the_smallest_screen():
    async with playing(learning(), size=(60, 20)) as player:
        assert ("[KenKen]  Sliding" in player.text, "First puzzle" in player.text) == (True, True)
        await player.click("Sliding")
        assert ("0 of 5" in player.lines[0], player.text.count("○")) == (True, 5)
        await player.press("left")
        await player.press("down enter")
        await new_drill(player, "n")
        assert "Type a digit to fill the cell. H says where to look." in player.lines[-2]


async def test_a_true_digit_by_other_means_stays_and_the_drill_goes_on():
    async with playing(learning("given")) as player:
        drill = await kenken_drill(player, "n")
        cell = next(it for it in all_cells(3, 3) if len(drill.puzzle.cage_at(it).cells) > 1)
        digit = solve(drill.puzzle).grid[cell[0]][cell[1]]
        await type_in(player, cell, digit)
        assert "That is true" in player.sidebar
        await answer(player, drill)
        assert "✓ Right" in player.sidebar


async def test_l_opens_the_lesson_of_a_hint_and_esc_returns_to_the_game():
    async with playing(kenken()) as player:
        await player.press("L H")
        await player.wait_for("Look at")
        game, technique = player.app.page, player.app.page.board.hint.hint.technique
        await player.press("L")
        assert technique.capitalize() in player.lines[0]
        await player.press("g escape")
        assert (player.app.page is game, "Look at" in player.sidebar) == (True, True)


async def test_help_lists_only_the_keys_that_a_drill_has():
    async with playing(learning("given"), size=(100, 50)) as player:
        drill = await kenken_drill(player, "n")
        await player.press("m w question_mark tab")
        assert ("A digit, or its mark" in player.text, "guess" in player.text) == (True, False)
        assert player.app.page.board.position == drill.position


async def test_esc_closes_a_drills_hint_first_and_the_menu_shows_the_example_again():
    async with playing(learning("cage digits")) as player:
        example = player.board
        await new_drill(player, "n")
        await player.press("H escape")
        assert "Your turn" in player.sidebar
        assert "q Quit" in await player.footer()
        await player.press("menu:example 1 right")
        assert ("The idea" in player.sidebar, player.board) == (True, example)


async def test_skipping_to_a_hints_result_gives_the_answer_away():
    async with playing(learning("given")) as player:
        drill = await kenken_drill(player, "n")
        await player.press("H J")
        await answer(player, drill)
        assert ("without help" in player.sidebar, "●" in player.lines[0]) == (True, False)


async def test_killer_sudoku_has_an_example_and_drills_that_ask_for_a_digit():
    async with playing(learning("killer-sudoku")) as player:
        assert ("the 45 rule" in player.sidebar, "═" in player.board) == (True, True)
        await player.press("enter enter")
        assert "21" in player.sidebar
        await answer(player, await kenken_drill(player, "n"))
        assert ("✓ Right" in player.sidebar, player.lines[0].count("●")) == (True, 1)
