"""A drawing has its rules: they are chosen with its size, and go wherever it goes."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings

from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.sketch import ClueDoubt, Sketch
from kenken_tui.core.kenken.variant import Variant, classic, killer, read_values
from kenken_tui.scan import read_picture
from kenken_tui.screens.kenken.editor.drafts import DRAFT_CODEC
from kenken_tui.screens.kenken.editor.launch import edit_sketch
from tests.app_driver import playing
from tests.core.kenken.random_puzzles import solved_variant_puzzles
from tests.screens.kenken.editor.test_editor import editor, keys_to_draw
from tests.written_puzzles import sample


def family(name):
    return formats.read(sample(f"family/{name}.txt")).puzzle


def drawing_on(variant):
    return lambda app: edit_sketch(app, Sketch.covering(variant).grown((0, 0), (0, 1)))


async def test_a_killer_is_drawn_with_bare_sums_and_keeps_its_rules_wherever_it_goes():
    puzzle = family("killer")
    keys = ["enter" if key == "plus" else key for key in keys_to_draw(puzzle)[2:]]
    async with playing(editor()) as player:
        await player.press("4 down right enter " + " ".join(keys))
        await player.wait_for("Level: easy")
        assert "Each 2x2 box holds every digit. No digit repeats in a cage." in player.sidebar
        await player.press("ctrl+s enter menu:print enter")
        await player.wait_for("Saved(?! to puzzle)")
        await player.press("menu:share")
        assert formats.write(puzzle, "id") in player.text
        await player.press("escape enter")
        assert player.game.puzzle == puzzle
        assert "Killer sudoku 4x4 drawing" in [it.record.title for it in player.app.games.browse()]
    assert formats.read(Path("puzzle.txt").read_text()).puzzle == puzzle
    assert read_picture(next(Path().glob("*.pdf")).read_bytes())[0].puzzle == puzzle


async def test_clues_may_be_zero_or_negative_and_use_any_operator():
    async with playing(drawing_on(Variant((-13, 0, 1, 2)))) as player:
        for keys, clue in [
            ("minus 1 3 9 backspace x", "-13x"),
            ("minus minus", "-13-"),
            ("1 minus", "1-"),
            ("0 percent_sign", "0%"),
            ("circumflex_accent", "0^"),
            ("vertical_line", "0|"),
        ]:
            await player.click_cell((0, 0))
            await player.press(keys)
            assert player.app.page.drawing.cages[0].finished.clue == clue
        assert "0| at (1,1) cannot be made" in player.sidebar


async def test_digits_advance_the_cursor_row_by_row_and_backspace_goes_back():
    async with playing(drawing_on(Variant((1, 2, 3, 10)))) as player:
        await player.click_cell((0, 0))
        await player.press("d 1 0 1 2 0 3 2 backspace right 1 backspace 3")
        assert player.app.page.drawing.digits[:2] == ((4, 1, 2, 0), (3, 0, 3, 0))


async def test_digits_are_typed_by_their_values():
    async with playing(drawing_on(Variant((-2, 0, 1, 144)))) as player:
        await player.press("left left d minus 2 0 1 enter 1 4")
        assert "14_" in player.board
        await player.press("4")
        assert player.app.page.drawing.digits[0] == (1, 2, 3, 4)
        await player.press("7")
        assert "digits are -2, 0, 1 and 144" in player.text
        await player.press("u")
        assert player.app.page.drawing.digits[0] == (1, 2, 3, 0)


async def test_resizing_keeps_the_rules_that_still_make_sense_and_says_so_of_others():
    async with playing(drawing_on(killer(read_values("from-zero", 4)))) as player:
        await player.press("menu:size 1 2 enter")
        assert player.app.page.drawing.variant == killer(read_values("from-zero", 12))
        await player.press("menu:size 5 enter")
        assert player.app.page.drawing.variant == Variant((0, 1, 2, 3, 4), repeats=False)
        assert "A 5x5 grid cannot have boxes" in player.text
        await player.press("menu:size down right enter")
        assert "cannot have boxes" in player.text
        assert "Size and rules" in player.text


async def test_the_digits_may_be_a_list_as_long_as_the_size():
    async with playing(drawing_on(classic(3))) as player:
        await player.press("menu:size 4 down down left down right enter enter")
        assert "Size 4 needs 4 digits, not 3" in player.text
        await player.press("end comma 9 enter")
        assert player.app.page.drawing.variant == Variant((1, 2, 3, 9), (2, 2))


@settings(max_examples=20)
@given(solved_variant_puzzles())
def test_a_stored_drawing_comes_back_with_its_rules(solved):
    sketch = Sketch.of(*solved)
    assert DRAFT_CODEC.read(json.loads(json.dumps(DRAFT_CODEC.write(sketch)))) == sketch


def test_a_drawing_stored_with_no_rules_is_classic():
    stored = {"digits": [[0, 2], [0, 0]], "patches": [[[[0, 0], [0, 1]], 3, "+", ""]]}
    sketch = DRAFT_CODEC.read(stored)
    assert (sketch.variant, sketch.cages[0].finished.clue) == (classic(2), "3+")


@pytest.mark.parametrize(
    ("sentence", "doubt"),
    [
        ("the cage 3+ at (1,1) is doubtful", ClueDoubt()),
        ("the clue at (1,1) looks like 8+, and was repaired to 3+", ClueDoubt("8+")),
    ],
)
def test_a_doubt_that_was_stored_as_a_sentence_opens_and_is_stored_without_it(sentence, doubt):
    stored = {"digits": [[0, 0], [0, 0]], "patches": [[[[0, 0], [0, 1]], 3, "+", sentence]]}
    sketch = DRAFT_CODEC.read(stored)
    assert sketch.cages[0].doubt == doubt
    written = json.dumps(DRAFT_CODEC.write(sketch))
    assert "(1,1)" not in written
    assert DRAFT_CODEC.read(json.loads(written)) == sketch
