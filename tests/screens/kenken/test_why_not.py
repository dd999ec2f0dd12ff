from kenken_tui.core.game import Help
from tests.app_driver import kenken, playing


async def test_i_and_a_digit_show_the_reason_as_help_and_write_nothing():
    async with playing(kenken()) as player:
        await player.press("i escape")
        assert ("Why not" in player.text, player.game.help_used) == (False, set())
        await player.press("p i up backspace left left 3")
        await player.wait_for(r"Why not 3 in \(4,3\)\?")
        assert "(3+)" in player.sidebar and "write it down" not in player.text
        await player.press("J H")
        assert "Why not" not in player.text
        assert (player.game.played, player.game.help_used) == (0, {Help.HINT})
        await player.press("i 1")
        await player.wait_for("Why not 1")
        await player.press("i 2")
        await player.wait_for("There is no short")
