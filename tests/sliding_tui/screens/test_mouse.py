from tests.app_driver import playing, sliding
from tests.sliding_tui.games import FIVE

GAP = (3, 3)


async def test_a_dragged_tile_follows_the_mouse_to_the_gap_and_back():
    async with playing(sliding(FIVE)) as player:
        await player.drag((3, 1), (3, 0))
        await player.drag((3, 1), (2, 1))
        assert player.game.moves == []
        await player.drag((3, 1), (3, 2), GAP, (3, 4))
        assert player.game.moves == [(3, 1)]
        await player.drag((2, 1), (3, 1), (2, 1))
        assert player.game.moves == [(3, 1), (2, 1), (3, 1)]
        await player.drag((0, 0), (0, 1))
        assert ("cannot slide" in player.text, player.game.played) == (True, 3)


async def test_the_gap_can_be_dragged_too():
    async with playing(sliding(FIVE)) as player:
        await player.drag(GAP, (3, 2), (2, 2))
        assert player.game.moves == [(3, 2), (2, 2)]


async def test_tiles_slide_under_the_moving_mouse_only_as_a_setting():
    async with playing(sliding(FIVE)) as player:
        await player.hover((3, 2), (2, 2))
        assert player.game.moves == []
        player.app.change_settings(hover_slides=True)
        await player.hover((3, 1), (2, 1), (0, 0), (2, 4))
        await player.click_cell((2, 4))
        assert (player.game.moves, "✗" in player.text) == ([(3, 1), (2, 1), (2, 4)], False)
        await player.press("p")
        player.app.page.board.cell_hovered((2, 0))
        await player.press("p")
        assert player.game.played == 3
