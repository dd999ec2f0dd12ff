import tomllib
from pathlib import Path

import pytest

from kenken_tui.core.errors import PuzzleError
from kenken_tui.storage.files.assets import bundled_patterns, bundled_puzzles, find_pattern
from tests.paths import ROOT


def test_a_dozen_puzzles_come_smallest_and_easiest_first():
    sources = bundled_puzzles()
    names = [source.name for source in sources]
    sizes = [source.load().puzzle.size for source in sources]
    assert len(sources) >= 12
    assert sizes == sorted(sizes) == [int(name.partition("x")[0]) for name in names]
    assert names.index("9x9 hard") < names.index("9x9 fiendish")


def test_every_pattern_of_the_gallery_is_found_by_its_name():
    assert len(bundled_patterns()) >= 12
    for pattern in bundled_patterns():
        assert find_pattern(pattern.name.upper().replace("-", " ")) == pattern


def test_a_players_own_pattern_is_named_after_its_file():
    Path("mine.txt").write_text("Two stripes\r\n# top first\r\nr r\r\nG G\r\n", encoding="utf-16")
    pattern = find_pattern("mine.txt")
    assert (pattern.name, pattern.tiles) == ("mine", ((1, 1), (2, 2)))


def test_a_mistyped_row_is_not_taken_for_a_title():
    Path("mine.txt").write_text("Rrxr\nGGGG\nBBBB\n")
    with pytest.raises(PuzzleError, match=r"mine\.txt: 'x' in row 1"):
        find_pattern("mine.txt")


def test_an_unknown_name_gets_the_list():
    with pytest.raises(PuzzleError, match=r"'hart'.*heart"):
        find_pattern("hart")


def test_a_wheel_gets_all_the_assets_but_the_readmes_pictures():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    included = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    folders = {f"assets/{each.name}" for each in (ROOT / "assets").iterdir() if each.is_dir()}
    assert included == {each: f"kenken_tui/{each}" for each in folders - {"assets/pictures"}}
