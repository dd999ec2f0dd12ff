from kenken_tui.core.record import Kind
from kenken_tui.core.sliding.method import make_plan
from sliding_tui.screens.game import SlidingScreen
from tests.app_driver import playing
from tests.sliding_tui.games import dealing


def frame(player):
    """Where its top-left corner is on the screen."""
    return next((y, line.index("┌")) for y, line in enumerate(player.lines) if "┌" in line)


async def test_both_kinds_of_hint_build_in_the_frame_and_it_never_moves():
    async with playing(dealing((4, 4), (2, 2), seed=5)) as player:
        await player.finish_work()
        page, first = player.app.page, frame(player)
        place = page.board.pattern_corner
        assert (
            page.routes.known(player.game.position).place(page.puzzle, page.game.position) != place
        )
        for keys in ["H", "enter", "enter", *"H" * 20]:
            if not player.game.is_won:
                assert frame(player) == first
                await player.press(keys)
                await player.finish_work()
        assert player.game.position.found_at == place


async def test_the_frame_follows_the_player_and_is_the_same_on_resuming_and_in_the_review(
    monkeypatch,
):
    monkeypatch.setattr(SlidingScreen, "_find_par", lambda _: None)  # which is slow
    async with playing(dealing(seed=5)) as player:
        player.app.change_settings(animation=False)
        first = frame(player)
        for move in make_plan(player.game.puzzle, (1, 1)).moves[:-3]:
            player.app.page.play(move)
        await player.settle()
        moved, game_id = frame(player), player.app.page.session.game_id
        assert (moved != first, player.app.page.board.pattern_corner) == (True, (1, 1))
    async with playing(lambda app: app.sliding.resume(game_id)) as player:
        assert frame(player) == moved
        await player.press("H")
        await player.wait_for("make the slide")
        assert (frame(player), player.app.page.board.hint.advice.plan.place) == (moved, (1, 1))
        await player.press("menu:restart")
        assert frame(player) == first
        player.app.open_review(Kind.SLIDING, game_id)
        await player.press("home")
        assert frame(player) == first
        await player.press("end left")
        assert frame(player) == moved


async def test_the_frame_shows_where_solve_builds_until_that_is_stopped():
    async with playing(dealing((4, 4), (2, 2), seed=5)) as player:
        await player.finish_work()
        first = frame(player)
        await player.press("S space")
        assert frame(player) != first
        await player.press("escape")
        assert frame(player) == first
