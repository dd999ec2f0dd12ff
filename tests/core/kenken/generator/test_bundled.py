import pytest

from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.kenken.tutor import grade
from kenken_tui.core.level import Level
from tests.paths import ROOT

PATHS = sorted((ROOT / "assets" / "puzzles").glob("*.txt"))


def test_the_bundled_puzzles_cover_sizes_3_to_9_and_every_level():
    sizes, levels = zip(*(path.stem.split("-") for path in PATHS), strict=True)
    assert set(sizes) == {f"{size}x{size}" for size in range(3, 10)}
    assert set(levels) == set(Level)


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_a_bundled_puzzle_is_unique_and_is_what_its_name_says(path):
    puzzle = formats.read(path.read_text(encoding="utf-8")).puzzle
    assert solve(puzzle).status is Status.UNIQUE
    assert path.stem == f"{puzzle.size}x{puzzle.size}-{grade(puzzle)}"
