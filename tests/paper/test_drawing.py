import math
from collections import Counter
from itertools import combinations, product
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdfium2 import PdfDocument

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import all_cells, filled_with
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.cage import Cage, Operator
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.paper import writers
from kenken_tui.paper.booklet import LONGEST_TITLE, PER_PAGE, Booklet, Paper, Printout
from kenken_tui.paper.drawing import BLACK, MM, Area, Lettering, Stroke
from kenken_tui.paper.grids import GridDrawer
from kenken_tui.paper.pages import PAGE_SIZES, pages
from kenken_tui.paper.pdf import pdf_of
from kenken_tui.paper.typeface import DIGIT_HEIGHT, checked_title, width_of
from tests.written_puzzles import KK4X4, SOLUTION, any_puzzle

CELL = 30
SIGNS = str.maketrans("-*/", "−×÷", "?")


def drawn(puzzle, position=None):
    side = puzzle.size * CELL
    return list(GridDrawer(puzzle, Area(0, 0, side, side)).puzzle(position))


def letterings(drawing):
    return [ink for ink in drawing if isinstance(ink, Lettering)]


def extent(ink):
    if isinstance(ink, Stroke):
        half = ink.width / 2
        return Area(
            ink.x - half, ink.y - half, ink.to_x - ink.x + ink.width, ink.to_y - ink.y + ink.width
        )
    width, height = width_of(ink.text, ink.size, ink.weight), ink.size * DIGIT_HEIGHT
    before = {"start": 0, "middle": width / 2, "end": width}[ink.anchor]
    return Area(ink.x - before, ink.y - height, width, height)


def overlap(one, other):
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


def walls(drawing):
    return [extent(ink) for ink in drawing if isinstance(ink, Stroke) and ink.shade == BLACK]


def assert_no_text_touches_other_text_or_a_wall(drawing):
    texts = [(ink.text, extent(ink)) for ink in letterings(drawing)]
    assert not [(a, b) for (a, one), (b, other) in combinations(texts, 2) if overlap(one, other)]
    assert not [
        text for (text, area), wall in product(texts, walls(drawing)) if overlap(area, wall)
    ]


def assert_each_clue_is_whole_and_in_its_cage(puzzle):
    drawing, clues = drawn(puzzle), {}
    for ink in letterings(drawing):
        cell = (ink.y // CELL, ink.x // CELL)
        clues[cell] = clues.get(cell, "") + ink.text
    assert clues == {
        cage.cells[0]: f"{cage.target}{cage.operator * (len(cage.cells) > 1)}".translate(SIGNS)
        for cage in puzzle.cages
    }
    assert_no_text_touches_other_text_or_a_wall(drawing)


@settings(max_examples=20)
@given(st.integers(1, 12), st.integers())
def test_a_wall_stands_just_between_different_cages(size, seed):
    puzzle = any_puzzle(size, seed)
    heavy = walls(drawn(puzzle))
    for cell, step in product(all_cells(size, size), [(0, 1), (1, 0), (0, -1), (-1, 0)]):
        y, x = ((at + 0.5 + by / 2) * CELL for at, by in zip(cell, step, strict=True))
        beside = (cell[0] + step[0], cell[1] + step[1])
        is_wall = any(overlap(Area(x, y, 0, 0), wall) for wall in heavy)
        assert is_wall == (beside not in puzzle.cage_at(cell).cells)


@settings(max_examples=20)
@given(st.integers(1, 20), st.integers())
def test_each_clue_is_whole_and_in_its_cage(size, seed):
    assert_each_clue_is_whole_and_in_its_cage(any_puzzle(size, seed))


@pytest.mark.parametrize("width", [1, 2, 20])
def test_the_longest_clues_fit(width):
    columns = [range(start, start + width) for start in range(0, 20, width)]
    target = math.factorial(20) ** width
    cages = [Cage(target, Operator.MULTIPLY, tuple(product(range(20), each))) for each in columns]
    assert_each_clue_is_whole_and_in_its_cage(Puzzle(20, tuple(cages)))


@pytest.mark.parametrize("size", [3, 9, 15, 20])
def test_a_cell_holds_its_clue_and_every_mark(size):
    puzzle = Puzzle(size, (Cage(99, Operator.ADD, tuple(all_cells(size, size))),))
    marks = filled_with(frozenset(range(1, size + 1)), size, size)
    drawing = drawn(puzzle, Position(filled_with(0, size, size), marks))
    first = [ink for ink in drawing if isinstance(ink, Stroke) or max(ink.x, ink.y) < CELL]
    assert [ink.text for ink in letterings(first)] == ["99+", *map(str, range(1, size + 1))]
    assert_no_text_touches_other_text_or_a_wall(first)


@pytest.mark.parametrize(("size", "rows"), [(5, [5]), (6, [3, 3]), (8, [4, 4]), (12, [4, 4, 4])])
def test_marks_stand_in_even_rows(size, rows):
    puzzle = Puzzle(size, (Cage(99, Operator.ADD, tuple(all_cells(size, size))),))
    marks = filled_with(frozenset(range(1, size + 1)), size, size)
    drawing = drawn(puzzle, Position(filled_with(0, size, size), marks))
    _, *first = (ink for ink in letterings(drawing) if max(ink.x, ink.y) < CELL)
    assert [*Counter(ink.y for ink in first).values()] == rows


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("per_page", PER_PAGE)
def test_all_stays_within_the_margins_and_nothing_collides(paper, per_page):
    printouts = [
        Printout(any_puzzle(size, 1), "fiendish", solution=filled_with(size, size, size))
        for size in (20, 1, 3, 9, 4, 6)
    ]
    title = ("Задачи και ασκήσεις " * 20)[:LONGEST_TITLE]
    width, height = PAGE_SIZES[paper]
    for page in map(list, pages(printouts, Booklet(paper, per_page, title))):
        for area in map(extent, page):
            assert min(area.x, area.y, width - area.right, height - area.bottom) > 13 * MM
        assert_no_text_touches_other_text_or_a_wall(page)


def test_pages_are_numbered_from_one_and_on_through_the_answer_key():
    printouts = [Printout(KK4X4, solution=SOLUTION)] * 13
    booklet = [letterings(page) for page in pages(printouts, Booklet())]
    page_numbers = [max(page, key=lambda ink: (ink.y, ink.x)).text for page in booklet]
    assert [page[0].text for page in booklet] == ["Name"] * 3 + ["Answers"] * 2
    assert page_numbers == ["1", "2", "3", "4", "5"]


def test_the_answer_key_has_no_line_for_a_name():
    sheet, key = pages([Printout(KK4X4, solution=SOLUTION)], Booklet())
    assert "Name" in [ink.text for ink in letterings(sheet)]
    assert "Name" not in [ink.text for ink in letterings(key)]


def test_with_no_title_the_name_line_stays_within_the_margin():
    (page,) = pages([Printout(KK4X4)], Booklet())
    assert min(extent(ink).y for ink in page) > 13 * MM


def test_progress_is_the_share_of_the_pages_drawn():
    shares = []
    pdf_of([Printout(KK4X4)] * 4, Booklet(per_page=1), shares.append)
    assert shares == [0, 0.25, 0.5, 0.75]


@pytest.mark.parametrize(("title", "shown"), [("Class 3B", "Class 3B"), ("", "KenKen")])
def test_a_viewer_shows_the_booklets_title(title, shown):
    with PdfDocument(pdf_of([Printout(KK4X4)], Booklet(title=title))) as pdf:
        assert pdf.get_metadata_value("Title") == shown


def test_a_title_is_tidied_and_a_missing_letter_is_named():
    assert checked_title(" Ма\u0438\u0306\n\x1b ώρα ") == "Май ώρα"
    with pytest.raises(GameError, match=r"no 数 \(U\+6570\)"):
        checked_title("Year 3 数学")


def test_the_svg_is_the_same_drawing_in_plain_ascii():
    svg = writers.write(KK4X4, "svg")
    root = ElementTree.fromstring(svg.encode("ascii"))
    texts = [each.text for each in root.iterfind("{*}text")]
    assert texts == [ink.text for ink in letterings(drawn(KK4X4))]
    assert len(root.findall("{*}line")) == len(drawn(KK4X4)) - len(texts)
    assert formats.read(root.findtext("{*}desc")).puzzle == KK4X4
