from tests.app_driver import playing, sliding


async def test_a_sliding_review_shows_where_slides_were_lost_and_the_shorter_way():
    async with playing(sliding("1 2 3\n4 5 6\n0 7 8")) as player:
        await player.press("shift+down shift+up shift+left shift+left v")
        await player.wait_for("2 slides more than par")
        assert "↑↓ Moment" in await player.footer()
        await player.press("down H")
        await player.wait_for("The shortest way")
        await player.press("H escape")
        assert "raised that to 3. The shorter way: 2 tiles ←." in player.sidebar
        assert "H shows it on the board L opens its lesson" in player.sidebar
