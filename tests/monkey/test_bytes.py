"""Raw bytes, bursts and resizes. MONKEY_EVENTS=100000 makes a long run, and MONKEY_SEED another."""

import os
import random
import re
from itertools import cycle

import pytest

pytest.importorskip("termios", reason="needs a pseudo-terminal")


from kenken_tui.storage.languages import languages
from tests.app_driver import KK4
from tests.command_line import kenken, sliding
from tests.monkey.monkey import Monkey
from tests.paths import SAMPLES
from tests.screen_classes import every_screen

EVENTS = int(os.environ.get("MONKEY_EVENTS", 120))
SEED = int(os.environ.get("MONKEY_SEED", 0))
ENOUGH_FOR_EVERY_SCREEN = 100_000
EVENTS_A_LAUNCH = (30, 30, 500)
"""Short launches stay near their first screen, and so find the dialogs that only it has."""
MOST_FAULTS = 10
PLAIN_STARTS = (["kenken_tui", KK4], ["kenken_tui"], ["sliding_tui"])
PLANTED = """
import runpy, time
from kenken_tui.ui.page import Page
Page.on_key = lambda _: {}
runpy.run_module("tests.monkey.watched", run_name="__main__")
"""


def other_starts():
    """Each command and each plain flag that either program's help lists, if it is full-screen."""
    yield ["kenken_tui", "--size", "9"]
    yield ["kenken_tui", SAMPLES / "layouts" / "two-letter-grids.txt"]
    yield ["kenken_tui", "edit", SAMPLES / "layouts" / "two-letter-grids.txt"]
    yield ["sliding_tui", "edit", "heart"]
    yield ["sliding_tui", "R./BG:R/G"]
    yield ["sliding_tui", "1 2/0 3"]  # One slide wins it, and the name and the review follow.
    yield ["sliding_tui", "--classic", "--board", "2x2"]
    yield ["kenken_tui", "--digits=-12,-1,0,1,13,233"]
    for package, program in (("kenken_tui", kenken), ("sliding_tui", sliding)):
        listed = r"^  ([a-z]+(?= +[A-Z])|--[a-z-]+(?=  ))"
        for word in re.findall(listed, program("--help").out, re.MULTILINE):
            # With no terminal, those that need one say so.
            if "needs a terminal" in program(word).err:
                yield [package, word]


@pytest.mark.timeout(120 + EVENTS)
def test_no_bytes_crash_or_freeze_any_screen(tmp_path):
    is_long, faults = max(EVENTS_A_LAUNCH) <= EVENTS, 0
    monkey = Monkey(random.Random(SEED), tmp_path, languages=languages() if is_long else ["en"])
    starts = [*PLAIN_STARTS, *(other_starts() if is_long else ())]
    lengths = EVENTS_A_LAUNCH if is_long else [1 + EVENTS // len(starts)]
    for command in cycle(starts):
        try:
            monkey.play(command, monkey.chance.choice(lengths))
        except AssertionError as story:  # a long run goes on, to find the other faults too
            faults += 1
            print(story, flush=True)
        print(f"{monkey.events} events, the last in {command}", flush=True)
        if monkey.events >= EVENTS or faults == MOST_FAULTS:
            break
    print(f"Looks at each screen: {dict(monkey.screens)}")
    assert faults == 0
    assert {"HomeScreen", "KenKenScreen"} <= {*monkey.screens}
    if EVENTS >= ENOUGH_FOR_EVERY_SCREEN:
        assert every_screen() - {*monkey.screens} == set()


@pytest.mark.parametrize(
    ("fault", "verdict", "patience"), [("1 / 0", "crashed", 40), ("time.sleep(99)", "froze", 1)]
)
def test_the_monkey_notices_a_planted_fault(tmp_path, fault, verdict, patience):
    monkey = Monkey(random.Random(1), tmp_path, ["-c", PLANTED.format(fault)])
    with pytest.raises(AssertionError, match=f"The game {verdict}"):
        monkey.play(["kenken_tui"], 100, patience)
