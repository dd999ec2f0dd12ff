"""Every drawing is kept until the player deletes it."""

from kenken_tui.core.record import Kind
from kenken_tui.screens.kenken.editor.medium import MEDIUM
from kenken_tui.shell.games.draft import Draft
from tests.players import playing
from tests.storage.stores import store_in, tamper


def editor(app):
    return app.kenken.edit()


def first_digits(shelf):
    sketches = (shelf.load_drawing(MEDIUM.read, each.id)[1] for each in shelf.browse())
    return sorted(sketch.digits[0][:2] for sketch in sketches)


def test_two_windows_keep_each_others_drawing(home):
    with store_in(home) as one, store_in(home) as other:
        first = Draft(one, "", MEDIUM)
        first.change(first.drawing.with_digit((0, 0), 1))
        second = Draft(other, "", MEDIUM)
        for digit in (2, 3):
            first.change(first.drawing.with_digit((0, 1), digit))
            second.change(second.drawing.with_digit((0, 1), digit + 2))
        assert first_digits(one) == [(1, 3), (1, 5)]


def test_any_number_of_drawings_are_kept_whether_or_not_they_were_used(home):
    with store_in(home) as shelf:
        for digit in range(1, 7):
            draft = Draft(shelf, "", MEDIUM, MEDIUM.blank.with_digit((0, 0), digit))
            draft.change(draft.drawing.with_digit((0, 1), 1))
        draft.finish()
        assert first_digits(shelf) == [(digit, 1) for digit in range(1, 7)]
        assert len(shelf.unfinished()) == 5
        assert Draft(shelf, "", MEDIUM).drawing.is_blank


def test_beginning_a_new_drawing_keeps_one_that_was_opened_and_not_changed(home):
    with store_in(home) as shelf:
        Draft(shelf, "", MEDIUM, MEDIUM.blank.with_digit((0, 0), 1)).begin(MEDIUM.blank)
        assert first_digits(shelf) == [(1, 0)]


def test_a_damaged_drawing_is_set_aside(home):
    with store_in(home) as shelf:
        Draft(shelf, "", MEDIUM).change(MEDIUM.blank.with_digit((0, 0), 1))
        tamper(home, "UPDATE games SET puzzle = '{}'")
        assert Draft(shelf, "", MEDIUM).drawing.is_blank
        assert "set aside" in shelf.warnings[0]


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
        assert ("1 of 2" in player.lines[0], "┬2" in player.text) == (True, True)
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
