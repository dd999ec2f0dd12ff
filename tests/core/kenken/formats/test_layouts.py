"""The layouts that people post, alone and many to a file, and those that are refused."""

import base64
import json

import pytest

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken import formats
from kenken_tui.core.text_lines import lines_of
from kenken_tui.paper import writers
from kenken_tui.storage.files.sources import kenken_sources
from tests.paths import SAMPLES
from tests.written_puzzles import HABITS, KK4X4, LAYOUTS, TEXTS, any_puzzle, keen_puzzle, sample

REFERENCE = set(formats.read(LAYOUTS["reference.txt"]).puzzle.cages)
A1, BLOCKS, CLUE_GRID = (LAYOUTS[f"{name}.txt"] for name in ("a1", "blocks", "clue-grid"))
BARE, COLONS = LAYOUTS["grid-then-clues.txt"], LAYOUTS["grid-then-legend-colon.txt"]


def cages_in(text):
    return [set(source.load().puzzle.cages) for source in kenken_sources(text)]


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_is_the_same_puzzle_however_it_was_saved(name):
    for habit, saved in HABITS.items():
        reading = formats.read(saved(LAYOUTS[name].rstrip() + "\n"))
        assert (set(reading.puzzle.cages), reading.moves) == (REFERENCE, ()), habit


@pytest.mark.parametrize(
    "text",
    [
        "# 1\n" + A1,
        "# 4\n" + A1,
        "7\n" + A1,
        A1.replace(" ", ","),
        CLUE_GRID.replace(".", "-"),
        CLUE_GRID + "3 1 4 2\n2 4 1 3\n4 3 2 1\n1 2 3 4\n",
        BLOCKS[BLOCKS.index("T") :],
        json.dumps({"data": BLOCKS}, indent=2),
        base64.encodebytes(json.dumps({"data": BLOCKS}).encode()).decode(),
        BARE.removeprefix("4\n"),
        "Q1\n" + BARE,
        "No 7\n" + COLONS.replace(": ", " ="),
        BARE.replace("AABC", "A A B C").replace("DEBC", "D E B C"),
        "Sunday\n" + COLONS.replace("d4bc", "d 4 b c").replace("ggf4", "g g f 4"),
        LAYOUTS["cages.csv"].replace(',"', ';"') + ",,,\n",
        "sep=,\nclue,cells\n" + LAYOUTS["cages.csv"].replace("\n", "\nWeek 3,,\n,,\n", 1),
        "sep=;\nKENKEN;;\n;;\n" + formats.write(formats.read(A1).puzzle, "id").replace("-", "–"),
    ],
    ids=lambda text: text[:12],
)
def test_near_variations_read_too(text):
    assert cages_in(text) == [REFERENCE]


def test_a_clue_grid_may_hide_its_operators():
    hidden = formats.read(CLUE_GRID.replace("*", "").replace("+", "").replace("3-", "3")).puzzle
    assert [cage.clue for cage in hidden.cages][:3] == ["4?", "3?", "6?"]


@pytest.mark.parametrize("between", ["", "\n", "\n# 2.\n", "\nPuzzle number 2\n"])
@pytest.mark.parametrize("count", [2, 3])
def test_every_layout_may_be_many_to_a_file(between, count):
    for name, text in (LAYOUTS | TEXTS).items():
        if text.strip().count("\n") or "Puzzle" not in between:
            cages = REFERENCE if name in LAYOUTS else set(KK4X4.cages)
            assert cages_in(between.join([text.rstrip() + "\n"] * count)) == [cages] * count, name
    assert cages_in(sample("layouts/two-letter-grids.txt")) == [REFERENCE] * 2


@pytest.mark.parametrize("to", writers.WRITERS)
def test_all_that_we_write_reads_back_singly_and_many_to_a_file(to):
    puzzles = [keen_puzzle(size, seed=size) for size in (3, 9, 4)]
    if to not in ("keen", "link"):
        puzzles += [any_puzzle(size, seed=size) for size in (1, 12, 2, 1, 5)]
    written = [writers.write(puzzle, to) for puzzle in puzzles]
    cages = [set(puzzle.cages) for puzzle in puzzles]
    assert [cages_in(text + "\n")[0] for text in written] == cages
    assert cages_in("\n\n".join(written)) == cages
    assert cages_in("\n".join(json.dumps({"puzzle": text}) for text in written)) == cages


def test_a_stray_number_does_not_make_two_puzzles_of_one():
    (source,) = kenken_sources(TEXTS["text"].replace("4+ (2,4)", "4"))
    with pytest.raises(PuzzleError, match="line 5: '4' is not a cage"):
        source.load()


@pytest.mark.parametrize(
    "text",
    [
        *(path.read_text() for path in sorted((SAMPLES / "layouts" / "refuse").iterdir())),
        "9\n",
        "1\nthe first of many\n",
        "hello\nworld\nagain\n",
        "3 1 4 2\n2 4 1 3\n4 3 2 1\n1 2 3 4\n",
        "4+ 11 12\n3- 13 23\n6* 14 24 34\n2/ 21 31\n4 22\n18* 32 33 43\n3+ 41 42\n4 44\n",
        "<svg></svg>\n\n",
    ],
    ids=lambda text: text[:12],
)
def test_what_is_not_read_is_told_so_with_the_way_out(text):
    with pytest.raises(
        formats.UnknownFormatError, match=r"not know this layout.*Keen.*kenken edit"
    ):
        formats.read(text)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (A1[2:], 1, "'6' if a cell's letter is its column, or '# 6' if it is its row"),
        ("# " + A1, 6, "= marks a given in an A1 file, which begins like '6'"),
        (A1.replace("D4", "E4"), 9, "cell E4 is off the grid"),
        (LAYOUTS["a1-with-counts.txt"].replace("6 * 3", "6 * 2"), 5, "has 3 cells, but says 2"),
        (CLUE_GRID.replace("2/ 4", "2/ ."), 3, "the cage at (2,2) has no clue"),
        (CLUE_GRID.replace("4+ .", "4+ 3"), 2, "the cage at (1,1) has 2 clues"),
        (CLUE_GRID.replace("4 6 6 3", "4 6 6"), 8, "3 values, not 4"),
        (CLUE_GRID.replace("7 7 6 8\n", ""), 8, "8 rows, of clues and then of cage numbers, not 7"),
        (BLOCKS[: BLOCKS.index("H")], 20, "the block H is missing"),
        (BLOCKS.replace("0 0 1\n\n", "0 0 2\n"), 25, "a wall is 1 or 0"),
        (BARE.replace("18*\n", ""), 12, "needs 8 clues, not 7"),
        (COLONS.replace("d4bc", "d5bc"), 2, "5 is out of range"),
        (LAYOUTS["blocks.json"][:-9], 1, "JSON is cut short"),
        ("\n" + LAYOUTS["blocks.json"].replace("18", "19"), 2, "19* at (3,2) cannot make"),
        (TEXTS["text"].replace("(1,1)", "(0,0)"), 2, "counts from 1"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_fault_in_a_layout_is_named_with_its_line(text, line, cause):
    with pytest.raises(PuzzleError) as caught:
        formats.read(text)
    assert cause in caught.value.cause
    assert caught.value.line == line


def test_text_that_is_all_line_modes_talk_is_refused():
    with pytest.raises(formats.UnknownFormatError):
        formats.read("> a a\n> b b\n> 3+\n> 3+\n")


def test_a_clue_grid_may_have_all_its_blanks_in_column_2():
    assert len(formats.read("3 3\n1 2 3\n5+ - 1\n3 1 2\n1 2 3\n4 4 5\n6 7 8").puzzle.cages) == 8


def test_a_tiny_clue_grid_needs_no_blank_cell():
    assert len(formats.read("2 2\n1 2\n2 1\n1 2\n3 4").puzzle.cages) == 4


def test_a_cage_is_the_first_of_several_lines_and_an_id_is_not():
    cage, whole = lines_of(f"7+ (1,3) (1,4)\n{formats.write(KK4X4, 'id')}")
    assert formats.is_part_of_longer_puzzle(cage)
    assert not formats.is_part_of_longer_puzzle(whole)


def test_json_is_a_one_line_puzzle_only_if_it_ends_on_that_line():
    whole, begun = lines_of('{"puzzle": "1"}\n{"puzzle":')
    assert (formats.is_one_line_puzzle(whole), formats.is_one_line_puzzle(begun)) == (True, False)


def test_a_keen_clue_with_no_target_is_named_by_its_number():
    with pytest.raises(PuzzleError, match="clue 2 of the Keen ID has no target"):
        formats.read("3:_13,a1aa3")
