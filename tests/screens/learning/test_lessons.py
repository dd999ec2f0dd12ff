import pytest

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken.drills import placed_by, removed_by
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.sliding.method import make_plan
from kenken_tui.shell.games.learning import supply
from tests.players import kenken, playing

TO_THE_HINT = (
    "down right 3 down 2 right 3 left left 1 p up right right 1 2 up 1 2 "
    "p down left left 2 up 3 right 1"
)


@pytest.fixture(autouse=True)
def seeds_in_turn(monkeypatch):
    monkeypatch.setattr(supply, "fresh_seed", iter(range(99)).__next__)


def learning(lesson=""):
    return lambda app: app.action_learn(lesson)


async def new_drill(player, key):
    await player.press(key)
    await player.wait_for("Your turn")
    return player.app.page.scene.drill


async def type_in(player, cell, digit):
    page = player.app.page
    row, column = getattr(page, "scene", page).pad.cursor.cell
    down, right = cell[0] - row, cell[1] - column
    arrows = "down " * down + "up " * -down + "right " * right + "left " * -right
    await player.press(f"{arrows}{digit}")


async def answer(player, drill):
    [first, *_] = drill.answers
    await type_in(player, *min(placed_by(first) or removed_by(first)))


async def test_the_first_puzzle_leads_by_the_hand_from_the_course_to_the_first_lesson():
    async with playing(learning()) as player:
        await player.press("enter down right 1")
        assert ("✗ Cage d (3)" in player.panel, "1" in player.cell((1, 1))) == (True, False)
        await player.press(f"up left {TO_THE_HINT}")
        assert "The hint key" in player.panel
        while "The last one" not in player.panel:
            await player.press("H")
        await type_in(player, (0, 2), 2)
        await type_in(player, (1, 2), 1)
        assert "Solved!" in player.panel
        await player.press("enter")
        assert ("Given" in player.lines[0], "The idea" in player.panel) == (True, True)
        await player.press("escape")
        assert ("● First puzzle" in player.text, "1 of " in player.lines[0]) == (True, True)


async def test_an_example_is_stepped_through_and_three_right_drills_learn_the_lesson():
    async with playing(learning("cage digits")) as player:
        await player.press("enter enter")
        assert ("Example, 2 of" in player.panel, "×" in player.board) == (True, True)
        await player.press("b")
        assert "Example, 1 of" in player.panel
        for key in "d", "enter", "enter":
            await answer(player, await new_drill(player, key))
            assert "✓ Right" in player.panel
        assert ("learned" in player.panel, "Enter next: Easy puzzle" in player.text) == (True, True)
        await player.press("enter")
        await player.wait_for("KenKen 4x4 easy")


async def test_a_wrong_answer_gets_its_reason_and_the_lesson_comes_round_again():
    async with playing(learning("given")) as player:
        drill = await new_drill(player, "d")
        [(cell, digit), *_] = placed_by(drill.answers[0])
        await type_in(player, cell, digit % 3 + 1)
        assert "Not that one" in player.panel
        assert f"{digit % 3 + 1}" not in player.cell(cell)
        await answer(player, drill)
        assert "●" not in player.lines[0]
        for _ in range(3):
            await answer(player, await new_drill(player, "enter"))
        await player.press("escape")
        assert "↻ Given" in player.text
        await player.click("Given")
        await player.wait_for("Your turn")
        await answer(player, player.app.page.scene.drill)
        await player.press("escape")
        assert "● Given" in player.text


async def test_being_told_where_to_look_is_free_and_the_reasons_are_not():
    async with playing(learning("cage fit")) as player:
        drill = await new_drill(player, "d")
        await player.press("H")
        assert "Look at" in player.panel
        await answer(player, drill)
        assert player.lines[0].count("●") == 1
        await new_drill(player, "enter")
        await player.press("H " * 9)
        assert ("The answer" in player.panel, player.lines[0].count("●")) == (True, 1)
        assert "✓" not in player.panel


async def test_a_drill_begins_on_an_empty_cell():
    async with playing(learning("cage fit")) as player:
        drills = []
        while not any(it.position.digit_at((0, 0)) for it in drills):
            drills.append(await new_drill(player, "d"))
        assert not drills[-1].position.digit_at(player.app.page.scene.pad.cursor.cell)


async def test_the_course_and_a_drill_fit_the_smallest_screen():
    async with playing(learning(), size=(60, 20)) as player:
        assert "Expert    " + "○" * 9 in player.text
        await player.press("down enter")
        await new_drill(player, "d")
        assert "A digit fills the cell. H says where to look." in player.lines[-2]


async def test_a_true_digit_by_other_means_stays_and_the_drill_goes_on():
    async with playing(learning("given")) as player:
        drill = await new_drill(player, "d")
        cell = next(it for it in all_cells(3, 3) if len(drill.puzzle.cage_at(it).cells) > 1)
        digit = solve(drill.puzzle).grid[cell[0]][cell[1]]
        await type_in(player, cell, digit)
        assert "That holds" in player.panel
        await answer(player, drill)
        assert "✓ Right" in player.panel


async def test_l_opens_the_lesson_of_a_hint_and_esc_returns_to_the_game():
    async with playing(kenken()) as player:
        await player.press("L H")
        await player.wait_for("Look at")
        game, technique = player.app.page, player.app.page.hints.reader.hint.technique
        await player.press("L")
        assert technique.capitalize() in player.lines[0]
        await player.press("n escape")
        assert (player.app.page is game, "Look at" in player.panel) == (True, True)


async def test_a_sliding_lesson_plays_its_example_and_counts_a_short_answer():
    async with playing(learning("row end")) as player:
        while "Done, in" not in player.panel:
            await player.press("enter")
        drill = await new_drill(player, "enter")
        for move in make_plan(drill).moves:
            await player.click_cell(move)
        assert ("The method takes" in player.panel, player.lines[0].count("●")) == (True, 1)
        await new_drill(player, "enter")
        await player.press("H " * 40)
        assert ("get it alone" in player.panel, player.lines[0].count("●")) == (True, 1)
