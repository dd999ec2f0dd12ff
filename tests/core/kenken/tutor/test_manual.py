"""The manual's examples are what the tutor says, and it has one for every technique."""

import re

import pytest

from kenken_tui.core.game import Game
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.rules import RULES
from kenken_tui.core.kenken.tutor import hint
from kenken_tui.core.kenken.tutor.techniques import LADDER
from tests.paths import ROOT

PAGE = (ROOT / "docs" / "tutor.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"(?ms)^### ([^\n]+).*?^```text\n(.*?)^```\n\n(.*?)\n\n(?=#)", PAGE)


def test_every_technique_has_an_example_and_is_listed_at_its_level():
    names = [technique.name for technique in LADDER]
    assert [name for name, _, _ in EXAMPLES] == [*names, "suppose", "mistake", "reveal"]
    for technique in LADDER:
        assert re.search(rf"(?m)^\| {technique.level} \|.*\[{technique.name}\]", PAGE)


@pytest.mark.parametrize(("name", "grid", "shown"), EXAMPLES, ids=[name for name, *_ in EXAMPLES])
def test_an_example_is_the_hint_for_its_grid(name, grid, shown):
    reading = formats.read(grid)
    given = hint(reading.puzzle, Game(RULES, reading.puzzle, reading.moves).position)
    steps = [f"{number}. {step.text}" for number, step in enumerate(given.steps, 1)]
    assert shown.split() == " ".join([f"*{given.look}*", *steps]).split()
    assert name in [step.technique for step in given.steps]
