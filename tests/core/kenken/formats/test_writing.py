import random
import re
import shutil
import subprocess

import pytest
from hypothesis import given, settings

from kenken_tui.core.errors import GameError, PuzzleError
from kenken_tui.core.grid import filled_with
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.formats import drawing, letter_grid
from kenken_tui.core.kenken.puzzle import Puzzle
from tests.paths import SHARED, needs_shared
from tests.written_puzzles import (
    KK4X4,
    SHARE_ID,
    TEXTS,
    any_puzzle,
    keen_puzzle,
    keen_puzzles,
    puzzles,
)

KEEN = shutil.which("sgt-keen") or shutil.which("sgt-keen", path="/usr/games")


def one_cage(size, clue):
    return formats.read(f"a={clue}\n" + ("a" * size + "\n") * size).puzzle


@pytest.mark.parametrize("to", formats.WRITERS)
def test_the_sample_is_written_as_its_files_have_it(to):
    assert formats.write(KK4X4, to) + "\n" == TEXTS[to]


@settings(max_examples=25)
@given(puzzles)
def test_what_is_written_reads_back(puzzle):
    for to in ("text", "grid"):
        assert formats.read(formats.write(puzzle, to)).puzzle == puzzle
    share_id = formats.write(puzzle, "id")
    assert set(formats.read(share_id).puzzle.cages) == set(puzzle.cages)
    assert re.fullmatch("[-0-9A-Za-z]+", share_id)
    assert formats.write(Puzzle(puzzle.size, puzzle.cages[::-1]), "id") == share_id


@pytest.mark.parametrize("size", [2, 4, 7, 12])
def test_a_letter_grid_reads_back_with_its_digits(size):
    dice = random.Random(size)
    for seed, share in enumerate([0.1, 0.5, 1]):
        puzzle, span = any_puzzle(size, seed=seed, largest=2), range(size)
        digits = tuple(
            tuple(dice.randint(1, size) * (dice.random() < share) for _ in span) for _ in span
        )
        reading = formats.read(letter_grid.write(puzzle, digits))
        assert (reading.puzzle, reading.position.digits) == (puzzle, digits)


def test_a_drawn_cell_stays_six_wide_and_reads_back():
    puzzle = any_puzzle(12, seed=1, largest=2)
    digits = filled_with(12, 12, 12)
    text = drawing.draw(puzzle, digits)
    assert {len(line) for line in text.splitlines()} == {12 * 7 + 1}
    assert "| 12aa |" in text
    assert drawing.read_digits(puzzle, text) == digits
    assert formats.read(f"{letter_grid.write_legend(puzzle)}\n\n{text}").puzzle == puzzle


@pytest.mark.parametrize(
    ("share_id", "grid"),
    [
        ("kk1-1-1Lr5i", "a=1+\na"),
        ("kk1-2-Wg8YmK5", "a=1- b=2/\na a\nb b"),
        ("kk1-3-0y0jIb1Bq", "a=6? b=36x\na a a\nb b b\nb b b"),
    ],
)
def test_an_id_means_the_same_in_every_version(share_id, grid):
    puzzle = formats.read(grid).puzzle
    assert formats.read(share_id).puzzle == puzzle
    assert formats.write(puzzle, "id") == share_id


def test_an_id_holds_the_largest_puzzle_and_the_largest_target():
    for puzzle in (
        any_puzzle(20, seed=1, largest=1),
        one_cage(20, f"{2432902008176640000**20}*"),
    ):
        assert set(formats.read(formats.write(puzzle, "id")).puzzle.cages) == set(puzzle.cages)


def test_an_id_that_is_cut_short_or_mistyped_is_refused():
    for index, letter in enumerate(SHARE_ID):
        other = "7" if letter != "7" else "8"
        for text in (SHARE_ID[:index], SHARE_ID[:index] + other + SHARE_ID[index + 1 :]):
            with pytest.raises(PuzzleError):
                formats.read(text)


@settings(max_examples=30)
@given(keen_puzzles)
def test_a_keen_id_reads_back(puzzle):
    assert set(formats.read(formats.write(puzzle, "keen")).puzzle.cages) == set(puzzle.cages)


@pytest.mark.skipif(not KEEN, reason="sgt-keen is not installed")
@pytest.mark.parametrize("size", range(3, 10))
def test_keen_accepts_our_ids(size):
    keen_id = formats.write(keen_puzzle(size, seed=size), "keen")
    ran = subprocess.run([KEEN, "--generate", "1", keen_id], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout.strip()) == (0, keen_id)


@needs_shared
def test_keens_own_ids_are_written_back_letter_for_letter():
    for line in (SHARED / "keen" / "9du.txt").read_text().split():
        assert formats.write(formats.read(line).puzzle, "keen") == line


def test_a_long_run_of_open_edges_is_read_as_keen_reads_it():
    assert formats.read("5:yo,a75").puzzle == one_cage(5, "75+")


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (any_puzzle(2, seed=1), "sizes 3 to 9"),
        (any_puzzle(10, seed=1), "sizes 3 to 9"),
        (one_cage(3, "18?"), "hidden operators"),
        (formats.read("0- 1,2,3\n6x 4,5,6\n6+ 7,8,9").puzzle, "two cells"),
        (one_cage(5, "75+"), "25 or more edges"),
        (one_cage(5, f"{120**5}*"), "too large"),
    ],
)
def test_what_keen_cannot_read_is_not_written(puzzle, reason):
    with pytest.raises(GameError, match=reason):
        formats.write(puzzle, "keen")
