"""Drawing a puzzle, being told what is wrong with it, and putting it to use."""

from pathlib import Path

import pytest

import kenken_tui
from kenken_tui.core.grid import neighbours
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.sketch import Sketch
from kenken_tui.core.record import Kind
from kenken_tui.screens.kenken.editor.drafts import DRAFT_CODEC
from kenken_tui.storage.drawings import SavedDrawing
from kenken_tui.storage.files.opening import puzzles_in_argument
from tests.app_driver import KK4, kenken, playing
from tests.written_puzzles import KK4X4, TEXTS, sample

ARROWS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
SIGNS = {"+": "plus", "-": "minus", "*": "asterisk", "/": "slash", "?": "question_mark"}
MISTYPED = TEXTS["text"].replace("12*", "18*")


def editor(puzzle=None):
    found = puzzle and puzzles_in_argument(str(puzzle), Kind.KENKEN, to_edit=True)
    return lambda app: app.kenken.edit_found(found) if found else app.kenken.edit()


def walk(cell, left):
    """Through every cell of a cage, stepping back only where there is more to come."""
    left.discard(cell)
    for other in neighbours(cell):
        if other in left:
            rows, columns = other[0] - cell[0], other[1] - cell[1]
            yield ARROWS[rows, columns]
            yield from walk(other, left)
            if left:
                yield ARROWS[-rows, -columns]


def keys_to_draw(puzzle, shifted=True):
    keys = [*str(puzzle.size), "enter"]
    for cage in sorted(puzzle.cages, key=lambda cage: cage.cells):
        steps = list(walk(cage.cells[0], set(cage.cells)))
        keys += [f"shift+{step}" for step in steps] if shifted else ["space"] * bool(steps) + steps
        keys += [*str(cage.target), SIGNS[cage.operator] if steps else "enter"]
    return keys


@pytest.mark.parametrize(("shifted", "hidden", "most"), [(True, False, 75), (False, True, 90)])
async def test_a_6x6_goes_in_with_few_keys_and_is_graded_and_played(shifted, hidden, most):
    puzzle = kenken_tui.generate(6, "normal", hide_operators=hidden, seed=1)
    keys = keys_to_draw(puzzle, shifted)
    assert len(keys) <= most
    async with playing(editor()) as player:
        await player.press(" ".join(keys))
        await player.wait_for("Level: normal")
        await player.press("enter")
        assert set(player.game.puzzle.cages) == set(puzzle.cages)
        player.app.kenken.edit()
        await player.settle()
        assert player.app.page.drawing.is_blank


async def test_it_says_what_is_missing_as_you_go():
    async with playing(editor()) as player:
        await player.press("4 enter shift+right")
        assert "14 cells in no cage No clue at (1,1)" in player.sidebar
        await player.press("9 9")
        assert "99_" in player.board
        assert "cannot" not in player.sidebar
        await player.press("x 3 minus")
        assert (
            "3− at (1,3) has a sign but only one cell ! 99× at (1,1) cannot be made"
            in player.sidebar
        )
        await player.press("shift+down enter ctrl+s")
        assert "needs more" not in player.sidebar
        assert "Every cell needs a cage" in player.text


async def test_a_drag_draws_one_cage_in_one_undo_step_and_takes_cells_from_others():
    async with playing(editor()) as player:
        await player.press("4 enter")
        await player.drag((0, 0), (0, 2))
        await player.press("6 plus")
        await player.drag((1, 1), (0, 1))
        patches = player.app.page.drawing.cages
        assert [(it.cells, it.target) for it in patches if not it.is_loose] == [
            (((0, 0),), 6),
            (((0, 1), (1, 1)), None),
        ]
        await player.press("u u")
        assert "13 cells in no cage No clue" in player.sidebar
        await player.press("u")
        assert "16 cells" in player.sidebar
        await player.press("r r")
        assert "6+" in player.board


async def test_rubbing_out_takes_a_digit_then_the_clue_then_the_cage():
    async with playing(editor()) as player:
        await player.press("4 enter shift+down 1 2 backspace")
        assert "1_" in player.board
        await player.press("backspace")
        assert "No clue at (1,1)" in player.sidebar
        await player.press("backspace")
        assert "16 cells" in player.sidebar


async def test_an_unfinished_drawing_outlives_the_program_and_another_puzzle():
    async with playing(editor()) as player:
        await player.press("5 enter shift+down 1 2")
    async with playing(editor(KK4)) as player:
        await player.press("d 2")
    async with playing(editor(TEXTS["keen"])) as player:
        await player.press("9 u 1 u u r d 3 enter")
        assert player.digits[0][0] == 3
    async with playing() as player:
        await player.press("g")
        await player.type("/unfinished drawing")
        await player.press("enter")
        assert "16×" in player.board
        assert player.cell((0, 0)) == "[2]"
        await player.press("escape down enter")
        assert "5x5" in player.text
        assert "12?" in player.board


@pytest.mark.parametrize("stored", [7, {}, {"digits": [[0]], "patches": [[[[0, 1]], 1, None, ""]]}])
async def test_a_damaged_draft_gives_a_blank_grid(stored):
    def begin(app):
        SavedDrawing(app.database, "", Kind.KENKEN).save(stored, "1x1")
        app.kenken.edit()

    async with playing(begin) as player:
        assert player.app.page.drawing == DRAFT_CODEC.blank


async def test_a_smaller_size_keeps_the_cages_that_fit():
    async with playing(editor(KK4)) as player:
        await player.press("menu:size 0 enter")
        assert "1 to 20" in player.text
        await player.press("backspace 3 enter")
        assert "4 cells in no cage" in player.sidebar


@pytest.mark.parametrize("typo", ["18*", "13*"])
async def test_one_key_accepts_a_repair(typo):
    async with playing(editor(MISTYPED.replace("18*", typo))) as player:
        await player.wait_for("accepts that")
        assert f"{typo[:2]}× at (3,2) may be 12×" in player.sidebar
        await player.press("y")
        await player.wait_for("One solution")
        assert player.app.page.drawing == Sketch.of(KK4X4)


async def test_several_solutions_are_shown_where_they_differ():
    async with playing(editor(sample("two-solutions.txt"))) as player:
        await player.wait_for("Several solutions")
        assert "*" in player.cell((1, 1))


async def test_digits_from_paper_go_straight_to_a_hint():
    async with playing(editor(KK4)) as player:
        await player.press("d 2 4 9 H")
        await player.finish_work()
        assert player.digits[0] == (2, 4, 0, 0)
        assert player.app.page.board.hint


async def test_saving_asks_before_it_replaces_a_file():
    Path("puzzle.txt").write_text("mine")
    async with playing(editor(TEXTS["keen"])) as player:
        await player.press("ctrl+s enter")
        await player.wait_for("already exists")
        await player.press("n")
        assert Path("puzzle.txt").read_text() == "mine"
        await player.press("ctrl+s enter")
        await player.press("y")
        assert "Saved to puzzle.txt" in player.text
        await player.press("menu:share")
        assert TEXTS["id"].strip() in player.text
    assert set(formats.read(Path("puzzle.txt").read_text()).puzzle.cages) == set(KK4X4.cages)


async def test_editing_a_game_without_a_change_goes_on_with_that_game():
    async with playing(kenken()) as player:
        await player.press("2 right p 4 menu:edit")
        game_id = next(iter(player.app.games.unfinished()))
        assert player.cell((0, 0)) == "[2]"
        await player.press("enter")
        assert player.app.page.session.game_id == game_id
        assert player.game.position.marks_at((0, 1)) == {4}


async def test_opening_a_mistyped_puzzle_says_so_and_play_goes_on():
    async with playing(kenken(MISTYPED)) as player:
        await player.wait_for(r"no solution: 18× at \(3,2\) may be 12×")
        await player.press("2 y")
        assert (player.game.puzzle, player.digits[0][0]) == (KK4X4, 2)
        await player.press("right 4")
        assert len(player.app.games.unfinished()) == 1
        await player.paste(sample("two-solutions.txt"))
        await player.wait_for("several solutions")
        await player.press("escape")
        assert "several solutions" not in player.text


async def test_a_typed_file_name_replaces_the_suggested_one():
    async with playing(editor(TEXTS["keen"])) as player:
        await player.press("ctrl+s")
        await player.type('"monday.txt"')  # as Windows copies a path
        await player.press("enter ctrl+s right backspace backspace backspace backspace k enter")
    assert sorted(path.name for path in Path().glob("*monday*")) == ["monday.k", "monday.txt"]


async def test_entering_digits_says_how_to_get_the_hint():
    async with playing(editor(TEXTS["keen"])) as player:
        await player.press("d")
        assert "H Play, with a hint" in player.sidebar


async def test_escape_lifts_the_pen_and_ends_digit_entry_before_it_leaves():
    async with playing(editor(KK4)) as player:
        for key, badge in ("space", "pen down"), ("d", "digits"):
            await player.press(key)
            assert badge in player.lines[0]
            await player.press("escape")
            assert ("Editor" in player.lines[0], badge in player.lines[0]) == (True, False)


async def test_the_sidebars_keys_can_be_clicked():
    async with playing(editor(KK4)) as player:
        await player.wait_for("Add your digits")
        await player.click("Add your digits")
        await player.press("2")
        await player.click("Play, with a hint")
        await player.finish_work()
        assert (player.digits[0][0], bool(player.app.page.board.hint)) == (2, True)


async def test_typing_a_clue_leaves_the_footer_alone_and_a_question_mark_is_help_only_after_it():
    async with playing(editor()) as player:
        await player.press("4 enter shift+right")
        footer = await player.footer()
        await player.press("7")
        assert await player.footer() == footer
        await player.press("question_mark")
        assert "7?" in player.board
        await player.press("question_mark")
        assert "All keys" in player.text
