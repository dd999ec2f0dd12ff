"""The manual's examples are what the tutor says, and it lists every technique."""

import re

import pytest

from kenken_tui.core.game import Game
from kenken_tui.core.kenken import formats, technique_labels
from kenken_tui.core.kenken.rules import RULES
from kenken_tui.core.kenken.tutor import hint, study
from kenken_tui.core.level import Level
from tests.paths import ROOT

PAGE = (ROOT / "docs" / "tutor.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"(?ms)^### ([^\n]+).*?^```text\n(.*?)^```\n\n(.*?)\n\n(?=#)", PAGE)


def test_every_technique_is_listed_at_its_level_with_a_label():
    listed = re.findall(rf"(?m)^\| ([\w -]+) \| ({'|'.join(Level)}) \|", PAGE)
    assert listed == list(study.TECHNIQUES.items())
    assert set(technique_labels._LABELS) == {*study.TECHNIQUES, "mistake", "why not", "reveal"}
    assert EXAMPLES


@pytest.mark.parametrize(("name", "grid", "shown"), EXAMPLES, ids=[name for name, *_ in EXAMPLES])
def test_an_example_is_a_hint_for_its_grid(name, grid, shown):
    reading = formats.read(grid)
    puzzle, position = reading.puzzle, Game(RULES, reading.puzzle, reading.moves).position
    hints = [hint(puzzle, position)]
    if name in study.TECHNIQUES:
        board = study.known_board(puzzle, position)
        hints += [study.hint_for(board, it, position) for it in study.deductions(board, name)]
    assert shown.split() in [written(given).split() for given in hints if given.technique == name]


def written(given):
    steps = [f"{number}. {step.text}" for number, step in enumerate(given.steps, 1)]
    return " ".join([f"*{given.look}*", *steps])
