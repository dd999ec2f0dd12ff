"""Killer sudokus, other digits and other operators in the full-screen game."""

from tests.app_driver import ODD_DIGITS, playing
from tests.paths import SAMPLES

FAMILY = SAMPLES / "family"


def odd_digits(app):
    app.kenken.open_text(ODD_DIGITS)


def top_row(player):
    return [player.cell((0, column)) for column in range(4)]


async def test_zero_negative_and_long_digits_are_typed_cleared_and_named_by_value():
    async with playing(odd_digits, (80, 20)) as player:
        await player.press("0 right minus")
        assert "[−_]" in player.cell((0, 1))
        await player.press("2 right 1")
        assert "[1_]" in player.cell((0, 2))
        await player.press("3 right 1 down")
        assert [it.split()[0] for it in top_row(player)] == ["0", "−2", "13", "1"]
        await player.press("left left 0")
        assert "Box 1 already has a 0" in player.text
        await player.press("4")
        assert "4 is out of range: digits are −2, 0, 1 and 13" in player.text
        await player.press("minus up minus backspace")
        assert player.digits[:2] == ((2, 1, 4, 3), (0, 0, 0, 0))
        await player.press("backspace colon")
        await player.type("1,1=")
        await player.press("enter colon")
        await player.type("2,4=-2")
        await player.press("enter")
        assert player.digits[:2] == ((0, 0, 4, 3), (0, 0, 0, 1))


async def test_marks_sets_focus_and_the_mouse_go_by_value():
    async with playing(odd_digits) as player:
        assert "0/(−2) 0/1 0/13" in player.sidebar
        await player.press("a 1 0 1 minus 2 1 3")
        assert "Cell (1,1) marks −2 0 13" in player.sidebar
        assert player.cell((1, 0)) == "₋₂ ₀ • ₁₃"
        assert "Del clear" in player.text
        await player.press("escape f 0")
        assert "spotlight 0" in player.lines[0]
        await player.click_cell((1, 1))
        await player.click("−2  0  1 13")
        assert (player.digits[1][1], player.game.position.marks_at((0, 0))) == (1, {2, 4})
        await player.press("up left space minus 2")
        assert "! −2 is in its box" in player.sidebar


async def test_the_sidebar_and_help_state_only_the_rules_that_are_unusual():
    async with playing(odd_digits) as player:
        assert "One digit divided by the other is 0." in player.sidebar
        rules = (
            "−2, 0, 1 and 13. Each 2×2 box holds every digit. No digit repeats in a cage. With −"
        )
        assert rules in player.sidebar
        await player.press("question_mark")
        await player.press("pagedown")
        assert (
            "For a negative digit, type - first." in player.text,
            "may repeat" in player.text,
        ) == (True, False)
        await player.press("escape")
        await player.paste((FAMILY / "power-mod.txt").read_text())
        assert "% is remainder. ^ is power." in player.sidebar
        assert ("digits run" in player.sidebar, "come first" in player.sidebar) == (False, False)


async def test_a_variant_is_hinted_checked_shared_solved_and_reviewed():
    async with playing(odd_digits) as player:
        await player.press("menu:share")
        assert ("kk2-" in player.text, "There is no web link" in player.text) == (True, True)
        await player.press("escape right 1 3 c")
        await player.wait_for("1 wrong digit")
        await player.press("minus 2 H")
        await player.wait_for("Hint: ")
        await player.press("S")
        await player.wait_for("Solved for you")
        assert [it.split()[0] for it in top_row(player)] == ["0", "−2", "13", "1"]
        await player.press("v")
        await player.finish_work()
        await player.press("home right right right")
        assert "-2 in (1,2)" in player.text


async def test_a_killer_is_found_beside_its_old_reading_resumed_and_followed_by_another():
    old = (FAMILY / "killer.txt").read_text().replace("boxes 2x2\nno repeats\n", "")
    async with playing(lambda app: app.kenken.open_text(old)) as player:
        await player.press("4")
        await player.paste((FAMILY / "killer-clue-grid.txt").read_text())
        assert ("Killer sudoku 4x4" in player.text, "read as a" in player.text) == (True, True)
        await player.press("3 escape g")
        assert "KenKen 4x4" in player.text
        await player.type("/sudoku")
        assert ("KenKen 4x4" in player.text, "╬" in player.text) == (False, True)
        await player.press("enter")
        assert (player.digits[0][0], player.game.puzzle.is_killer_sudoku) == (3, True)
        await player.press("menu:give_up enter")
        await player.wait_for("Cell")
        assert (player.game.played, player.game.puzzle.is_killer_sudoku) == (0, True)
        assert "Killer sudoku 4x4" in player.lines[0]


async def test_the_form_refuses_nonsense_and_remembers_a_variant():
    async with playing(size=(60, 20)) as player:
        made = []
        player.app.kenken.make = lambda recipe: made.append(str(recipe))
        await player.press("1 5 down down right up up up right up up right enter")
        assert "more" not in player.text
        assert "Killer sudoku comes in sizes" in player.text
        await player.press("6 enter 1")
        assert "[killer sudoku]" in player.text
        await player.press("up up up left down left enter")
        await player.type("-1,0,1")
        await player.press("enter")
        assert "% needs digits that are not negative" in player.text
        await player.press("home delete enter")
        assert "the digit 1 is listed twice" in player.text.lower()
        await player.press("right 0 enter 1 enter")
        assert "0,1,10" in player.text
        assert made == ["6x6 easy killer", "3x3 easy with -, *, / and % (digits 0,1,10)"]


async def test_a_figure_that_waits_in_the_sets_never_becomes_a_digit():
    async with playing(odd_digits) as player:
        await player.press("x 1 enter")
        assert all(3 in digits for _, digits in player.game.position.crossed)
        await player.press("1 m right")
        assert not any(map(any, player.digits))
