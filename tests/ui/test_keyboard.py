"""Letter keys under Caps Lock and on other layouts."""

from kenken_tui.ui.keyboard import CapsLock
from tests.app_driver import kenken, playing


async def test_capitals_and_other_alphabets_work_as_keys_and_stay_text_in_an_input():
    async with playing(kenken()) as player:
        await player.press("2")
        for undo, redo in ("U", "R"), ("г", "к"), ("Θ", "ρ"), ("shift+u", "r"):
            await player.press(undo)
            assert player.digits[0][0] == 0
            await player.press(redo)
            assert player.digits[0][0] == 2
        await player.press("escape P г Θ U q")
        assert "гΘUq" in player.text


async def test_under_caps_lock_a_hint_and_solve_ask_first_and_j_and_l_move():
    async with playing(kenken()) as player:
        board = player.app.page.board
        await player.press("J L")
        assert board.cursor == (0, 0)
        await player.press("K J J L S")
        assert (board.cursor, "Show the solution?" in player.text) == ((1, 1), True)
        await player.press("N H")
        assert ("Show a hint?" in player.text, player.game.help_used) == (True, set())
        await player.press("enter")
        await player.until(lambda: board.hint)
        await player.press("H")
        assert "Caps Lock" not in player.text
        player.app.post_message(CapsLock(True))
        await player.press("S")
        assert "Caps Lock" in player.text
        await player.press("n S")
        await player.wait_for("Solved for you")
