"""Every drawing is kept until the player deletes it."""

import re

import pytest
from textual.geometry import Size

from kenken_tui.core.kenken.sketch import Sketch, SketchCage
from kenken_tui.core.kenken.variant import classic
from kenken_tui.core.record import Kind
from kenken_tui.screens.kenken.editor.drafts import DRAFT_CODEC
from kenken_tui.screens.kenken.editor.painting import thumbnail_of
from kenken_tui.storage.settings import Settings
from kenken_tui.ui.draft import Draft
from kenken_tui.ui.theme import palette_for
from tests.app_driver import playing
from tests.storage.stores import store_in, tamper


def editor(app):
    return app.kenken.edit()


def first_digits(store):
    sketches = (store.load_drawing(DRAFT_CODEC.read, each.id)[1] for each in store.browse())
    return sorted(sketch.digits[0][:2] for sketch in sketches)


def test_two_windows_keep_each_others_drawing(home):
    with store_in(home) as one, store_in(home) as other:
        first = Draft(one, "", DRAFT_CODEC)
        first.change(first.drawing.with_digit((0, 0), 1))
        second = Draft(other, "", DRAFT_CODEC)
        for digit in (2, 3):
            first.change(first.drawing.with_digit((0, 1), digit))
            second.change(second.drawing.with_digit((0, 1), digit + 2))
        assert first_digits(one) == [(1, 3), (1, 5)]


def test_any_number_of_drawings_are_kept_whether_or_not_they_were_used(home):
    with store_in(home) as store:
        for digit in range(1, 7):
            draft = Draft(store, "", DRAFT_CODEC, DRAFT_CODEC.blank.with_digit((0, 0), digit))
            draft.change(draft.drawing.with_digit((0, 1), 1))
        draft.finish()
        assert first_digits(store) == [(digit, 1) for digit in range(1, 7)]
        assert len(store.unfinished()) == 5
        assert Draft(store, "", DRAFT_CODEC).drawing.is_blank


def test_beginning_a_new_drawing_keeps_one_that_was_opened_and_not_changed(home):
    with store_in(home) as store:
        Draft(store, "", DRAFT_CODEC, DRAFT_CODEC.blank.with_digit((0, 0), 1)).begin(
            DRAFT_CODEC.blank
        )
        assert first_digits(store) == [(1, 0)]


def test_a_damaged_drawing_is_set_aside(home):
    with store_in(home) as store:
        Draft(store, "", DRAFT_CODEC).change(DRAFT_CODEC.blank.with_digit((0, 0), 1))
        tamper(home, "UPDATE games SET puzzle = '{}'")
        assert Draft(store, "", DRAFT_CODEC).drawing.is_blank
        assert "set aside" in store.warnings[0]


async def test_a_new_drawing_leaves_the_last_in_my_games_to_go_on_with():
    async with playing(editor) as player:
        await player.press("3 enter shift+right 5 plus n 4 enter")
        assert "kept in My games" in player.text
        await player.press("shift+right 7 plus escape")
        assert "KenKen 4x4 drawing" in player.text
        await player.press("g down")
        assert ("KenKen 3x3 drawing" in player.text, "5+" in player.text) == (True, True)
        await player.press("enter")
        assert ("Editor: KenKen 3x3" in player.text, "5+" in player.board) == (True, True)
        await player.press("2 enter escape")
        assert ("1 of 2" in player.lines[0], "┳2" in player.text) == (True, True)
        await player.press("delete escape e")
        assert player.app.page.drawing.is_blank


async def test_a_pattern_is_listed_and_resumed_from_home():
    async with playing(lambda app: app.sliding.edit()) as player:
        await player.press("2 right 3")
        drawn = player.app.page.drawing
        await player.press("n escape")
        assert "Sliding 4x4 drawing" in player.text
        assert player.app.games.open_drawing_id("", Kind.SLIDING) is None
        await player.press("enter")
        assert player.app.page.drawing == drawn


@pytest.mark.parametrize("room", [Size(50, 20), Size(12, 4)])
def test_an_unfinished_drawings_preview_has_no_letters_and_no_tint_outside_its_cages(room):
    palette = palette_for(Settings().theme, "truecolor")
    sketch = Sketch.covering(classic(4), [SketchCage(((0, 0), (0, 1)), 5)])
    [lines] = thumbnail_of(sketch, room, palette)
    assert not re.search("[A-Za-z]", "".join(line.text for line in lines))
    backgrounds = {each.style.bgcolor.name for line in lines[-3:] for each in line}
    assert backgrounds <= {palette.background.lower(), palette.surface.lower()}
