"""From how each edge looks to the cages."""

import numpy as np
import pytest

from kenken_tui.core.kenken.formats.walls import inner_edges, walls_of
from tests.scan.layouts import PUZZLE, layout_of
from tests.written_puzzles import any_puzzle


@pytest.mark.parametrize("seed", range(10))
def test_noisy_walls_give_back_their_cages(seed):
    puzzle = any_puzzle(6, seed)
    walls = walls_of(puzzle)
    layout = layout_of(puzzle, walls + np.random.default_rng(seed).normal(0, 0.12, len(walls)))
    assert set(layout.cages.values()) == {cage.cells for cage in puzzle.cages}


def test_clues_keep_cages_apart_where_a_wall_is_fainter_than_a_line():
    edges, walls = list(inner_edges(3)), list(walls_of(PUZZLE))
    walls[edges.index(((0, 1), (0, 2)))] = 0.45
    walls[edges.index(((1, 1), (1, 2)))] = 0.55
    assert set(layout_of(PUZZLE, walls).cages.values()) == {cage.cells for cage in PUZZLE.cages}
