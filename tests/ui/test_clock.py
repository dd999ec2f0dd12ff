"""The clock by which games are timed."""

from types import SimpleNamespace

from kenken_tui.ui import clock


async def test_a_long_silence_does_not_count_but_the_time_on_either_side_does(monkeypatch):
    ticks = iter([100, 100.5, 101, 4000, 4000.5])
    monkeypatch.setattr(clock, "time", SimpleNamespace(perf_counter=lambda: next(ticks)))
    waking = clock.WakingClock()
    waking.beat()
    assert [waking.now() for _ in range(4)] == [100.5, 101, 101, 101.5]
