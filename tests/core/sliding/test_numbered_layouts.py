import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.puzzle import Numbering, in_rows, numbered_puzzle
from kenken_tui.core.sliding.solvability import why_impossible
from kenken_tui.storage.files.sources import sliding_sources
from tests.core.sliding.examples import SHAPES
from tests.paths import SAMPLES

SMALL = ((4, 1, 2), (0, 5, 3), (7, 8, 6))
LARGE = ((5, 1, 2, 3), (9, 6, 7, 4), (13, 10, 11, 8), (0, 14, 15, 12))
KORFS = in_rows([1, 2, 3, 0, *range(4, 16)], 4)
FLAT = "5 1 2 3 9 6 7 4 13 10 11 8 0 14 15 12"
PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/fifteen.html"
POSTED = {
    "flat": [LARGE],
    "flat-commas": [LARGE],
    "flat-list": [LARGE, in_rows([*range(1, 15), 0, 15], 4)],
    "gap-16": [LARGE],
    "gap-first-flat": [KORFS],
    "gap-first-rows": [KORFS],
}


def boards(sources):
    return [source.load().board for source in sources]


def in_file(text):
    Path("p.txt").write_text(text, encoding="utf-8")
    return sliding_sources("p.txt")


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("sliding-layouts/*")), ids=lambda it: it.stem)
def test_boards_read_as_people_post_them_in_a_file_or_as_text(path):
    expected = POSTED.get(path.stem, [SMALL])
    assert boards(sliding_sources(str(path))) == expected
    assert boards(sliding_sources(path.read_text())) == expected


@pytest.mark.parametrize(
    "text",
    [
        "((4, 1, 2), (0, 5, 3), (7, 8, 6))",
        "[[4 1 2]\n [0 5 3]\n [7 8 6]]",
        "[4 1 2; 0 5 3; 7 8 6]",
        "4;1;2;0;5;3;7;8;6",
        "4,1,2,,5,3,7,8,6",
        "4,1,2,9,5,3,7,8,6,",
        "['4', '1', '2', '_', '5', '3', '7', '8', '6']",
        "3,,,\n,4,1,2,\n,,5,3,\n,7,8,6,",
        "4,1,2,\n0,5,3,\n7,8,6",
        "| 4 | 1 | 2 |\n|---|---|---|\n|   | 5 | 3 |\n| 7 | 8 | 6 |",
        "4,,1,2\n,,5,3\n7,,8,6",
        "4.0,1,2\n,5,3\n7.0,8,6",
        "412/053/786",
        "3\n412\n_53\n786",
        "3x3\n4 1 2 0 5 3 7 8 6",
        "3 x 3\n4 1 2\nX 5 3\n7 8 6",
        f"{PAGE}#3x3:4,1,2,0,5,3,7,8,6",
        f"<{PAGE}#3x3%3A4%2C1%2C2%2C0%2C5%2C3%2C7%2C8%2C6>",
    ],
)
def test_more_ways_to_write_one_board(text):
    assert boards(in_file(f"Monday's board\n{text}\n")) == boards(sliding_sources(text)) == [SMALL]


@st.composite
def any_boards(draw):
    """Often with the first rows in order, as one of those can pass for a size or a whole board."""
    rows, columns = draw(st.sampled_from([(2, 2), (3, 2), (4, 2), (2, 4), (2, 9), *SHAPES[::7]]))
    tiles = [*range(1, rows * columns), 0]
    kept = draw(st.sampled_from([0, 0, columns]))
    return in_rows(tiles[:kept] + draw(st.permutations(tiles[kept:])), columns)


@settings(max_examples=100)
@given(any_boards(), st.sampled_from(" ,;\t"), st.sampled_from([*"0._x", "", "top"]), st.booleans())
def test_any_separator_gap_and_size_line_give_the_same_board(board, between, gap, has_size):
    rows, columns = len(board), len(board[0])
    gap = str(rows * columns) if gap == "top" or (between, gap) == (" ", "") else gap
    lines = [between.join(str(tile or gap) for tile in row) for row in board]
    text = "\n".join([f"{rows}{between}{columns}"] * has_size + lines)
    assert boards(in_file(text)) == [board]


def test_a_top_row_that_could_be_the_size_of_the_rest_is_a_row():
    assert notation.read("2 3/1 4/5 6/7 0").board == ((2, 3), (1, 4), (5, 6), (7, 0))
    assert notation.read("2 x 3/1 4 5/6 7 8").board == ((2, 0, 3), (1, 4, 5), (6, 7, 8))


def test_rows_that_end_in_a_slash_are_one_board():
    assert boards(in_file("1 2 3 4/\n5 6 0 7/")) == [((1, 2, 3, 4), (5, 6, 0, 7))]


def test_a_list_goes_on_past_a_bad_line_and_may_number_its_lines():
    first, bad, last = in_file(f"# Korf's\n{FLAT}\n{FLAT[:-3]}\n16 {FLAT}\n")
    assert (first.name, first.load().board, last.load().board) == ("p.txt:2", LARGE, LARGE)
    with pytest.raises(Exception, match="line 3: A line of 15 numbers"):
        bad.load()
    assert boards(in_file(f"{json.dumps(SMALL)}\n412053786\n")) == [SMALL, SMALL]


def test_the_goal_is_written_with_the_board():
    puzzle = numbered_puzzle(KORFS, Numbering.GAP_FIRST)
    assert puzzle.pattern == in_rows(list(range(16)), 4)
    assert notation.read(notation.write(puzzle)) == puzzle
    assert notation.read("4x4:1,2,3,0,4,5,6,7,8,9,10,11,12,13,14,15 : Gap-First\n") == puzzle


def test_a_board_that_only_the_other_goal_can_solve_says_so():
    assert "use --goal gap-first" in why_impossible(numbered_puzzle(KORFS))
    assert "--goal gap-last" in why_impossible(numbered_puzzle(LARGE, Numbering.GAP_FIRST))
    assert why_impossible(notation.read("1 2 3/0 8 4/7 6 5")).endswith(
        "use --goal spiral, or end it with :spiral"
    )


@pytest.mark.parametrize(
    "goal",
    ["1 2/0 3", "1 2 3/8 0 4/7 6 5", "1 2/0 3/5 4", "1 2 3 4/10 11 0 5/9 8 7 6",
     "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"],
)  # fmt: skip
def test_a_spiral_winds_clockwise_and_is_written_with_the_board(goal):
    puzzle = notation.read(f"{goal} : Spiral")
    assert (puzzle.pattern, notation.write(puzzle)) == (puzzle.board, f"{goal}:spiral")


@pytest.mark.parametrize("dash", "–—−")
def test_a_dash_is_a_gap(dash):
    assert notation.read(f"4 1 2\n{dash} 5 3\n7 8 6").board == SMALL


@pytest.mark.parametrize("cell", ["#N/A", "#REF!", "#DIV/0!", "#NAME?", "#VALUE!"])
@pytest.mark.parametrize("board", ["1,2,3\n4,{},6\n7,0,8", "{}\t2\t3\n4\t5\t6\n7\t0\t8"])
def test_a_spreadsheets_error_is_named(board, cell):
    text = board.format(cell)
    for read in lambda: notation.read(text), lambda: boards(in_file(text)):
        with pytest.raises(PuzzleError, match=f"'{re.escape(cell)}' in .* spreadsheet's error"):
            read()


def test_a_comment_that_looks_like_a_spreadsheets_error_is_still_a_comment():
    assert boards(in_file("#N/A\n412053786 #TODO!")) == [SMALL]
