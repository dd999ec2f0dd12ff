import threading

import pytest

from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken import generator
from kenken_tui.core.kenken.generator import generate
from kenken_tui.ui import workers
from tests.app_driver import kenken, playing


@pytest.fixture(autouse=True)
def no_delay(monkeypatch, nothing_made_ahead):
    monkeypatch.setattr(workers, "PREFETCH_DELAY_SECONDS", 0.001)


async def prepared(player, work):
    begun = threading.Event()

    def noted(stop):
        begun.set()
        return work(stop)

    maker = workers.Prefetcher(player.app)
    maker.prepare("tea", noted)
    await player.until(begun.is_set)
    return maker


def take(maker, key):
    return maker.prefetched_or(key, lambda _: "afresh")(lambda: False)


@pytest.mark.parametrize(("key", "first"), [("tea", "ready"), ("coffee", "afresh")])
async def test_what_was_made_is_handed_over_once_and_only_for_its_key(key, first):
    async with playing() as player:
        maker = await prepared(player, lambda _: "ready")
        await player.finish_work()
        maker.prepare("tea", lambda _: "again")
        assert [take(maker, key), take(maker, "tea")] == [first, "afresh"]


async def test_work_whose_timer_went_off_just_as_the_key_changed_is_not_done(monkeypatch):
    async with playing() as player:
        due, set_timer = [], player.app.set_timer
        monkeypatch.setattr(
            player.app, "set_timer", lambda _, begin: due.append(begin) or set_timer(60)
        )
        maker = workers.Prefetcher(player.app)
        maker.prepare("coffee", lambda _: "coffee")
        maker.prepare("tea", lambda _: "tea")
        for begin in due:
            begin()
            await player.finish_work()
        assert take(maker, "tea") == "tea"


async def test_work_that_is_not_ready_in_time_is_stopped():
    ended = threading.Event()

    def endless(stop):
        while not stop():
            ended.wait(0.002)
        ended.set()

    async with playing() as player:
        assert take(await prepared(player, endless), "tea") == "afresh"
        await player.until(ended.is_set)


async def test_another_kenken_is_the_one_that_was_made_during_the_game(monkeypatch):
    """One is begun before the puzzle is graded, and may well be finished after the right one."""
    made = {}

    def noted(recipe, seed, **_):
        made[recipe.level] = puzzle = generate(recipe, seed)
        return puzzle

    monkeypatch.setattr(generator, "generate", noted)
    async with playing(kenken()) as player:
        await player.wait_for("4x4 easy")
        await player.until(lambda: "easy" in made)
        await player.finish_work()
        ready = made["easy"]
        await player.press("menu:give_up enter")
        assert player.game.puzzle is ready


async def test_a_failure_is_not_shown():
    def fail(_):
        raise GameError("No tea today")

    async with playing() as player:
        maker = await prepared(player, fail)
        await player.finish_work()
        assert ("No tea" in player.text, take(maker, "tea")) == (False, "afresh")


async def test_a_key_makes_searches_wait_unless_it_starts_one(monkeypatch):
    waits = []
    monkeypatch.setattr(workers, "THROTTLE", throttle := workers.WorkerThrottle())
    monkeypatch.setattr("kenken_tui.app.THROTTLE", throttle)
    async with playing(kenken()) as player:
        await player.wait_for("4x4 easy")
        await player.finish_work()
        monkeypatch.setattr(workers, "_KEY_SECONDS", 60)
        monkeypatch.setattr(workers.time, "sleep", waits.append)
        await player.press("right")
        throttle.wait()
        assert waits.pop() > 30
        await player.press("s")
        waits.clear()
        throttle.wait()
        assert waits == []
