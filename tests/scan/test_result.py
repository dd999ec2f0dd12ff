"""What a player is told of a scan."""

import pytest

from kenken_tui.scan.result import Scan, ScannedCage, faults_of
from tests.written_puzzles import KK4X4


def test_cages_that_nobody_doubted_make_their_puzzle_with_no_warning():
    scan = Scan(4, tuple(ScannedCage(cage.cells, cage) for cage in KK4X4.cages))
    assert (scan.puzzle, scan.warnings) == (KK4X4, [])


def test_a_scan_that_lacks_a_clue_or_every_cage_is_no_puzzle():
    first, *others = KK4X4.cages
    cages = (ScannedCage(first.cells, None), *(ScannedCage(cage.cells, cage) for cage in others))
    assert (Scan(4, cages).puzzle, Scan(4, ()).puzzle) == (None, None)


@pytest.mark.parametrize(
    ("faults", "line"),
    [("ab", "a; b"), ("abcde", "a; b; c; d; e"), ("abcdefg", "a; b; c; d; e; and 2 more")],
)
def test_five_unread_grids_are_named_and_the_others_counted(faults, line):
    assert faults_of([Scan(4, (), fault=fault) for fault in faults]) == line
