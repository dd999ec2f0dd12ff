"""The pages of a booklet: margins, numbers and titles, and the PDF that holds them."""

import re
from gettext import NullTranslations

import pytest
from pypdfium2 import PdfDocument

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import all_cells, filled_with
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.variant import killer, read_values
from kenken_tui.paper.booklet import LONGEST_TITLE, PER_PAGE, Booklet, Paper, Printout
from kenken_tui.paper.drawing import MM, Code
from kenken_tui.paper.pages import PAGE_SIZES, draw_pages
from kenken_tui.paper.pdf import pdf_of
from kenken_tui.paper.typeface import checked_title
from tests.paper.shapes import (
    assert_no_text_touches_other_text_or_a_wall,
    extent,
    overlap,
    texts_in,
)
from tests.written_puzzles import KK4X4, SOLUTION, any_puzzle


class Wordy(NullTranslations):
    """Makes each text a third longer, with Spanish and Greek letters."""

    def gettext(self, message):
        return message + (" ñáώς" * len(message))[: len(message) // 3]


@pytest.mark.parametrize("per_page", PER_PAGE)
def test_all_stays_within_the_margins_and_nothing_collides(per_page, monkeypatch):
    monkeypatch.setattr("kenken_tui.core.language._catalogue", Wordy())
    paper = Paper.A4 if per_page % 2 else Paper.LETTER
    printouts = [
        Printout(any_puzzle(size, 1), "fiendish", solution=filled_with(size, size, size))
        for size in (20, 1, 10)
    ] + [Printout(KK4X4, "easy")]
    title = ("Задачи και ασκήσεις " * 20)[:LONGEST_TITLE]
    width, height = PAGE_SIZES[paper]
    for page in map(
        list, draw_pages(printouts, Booklet(paper, per_page, title, rules=True, qr=True))
    ):
        for area in map(extent, page):
            assert min(area.x, area.y, width - area.right, height - area.bottom) > 13 * MM
        assert_no_text_touches_other_text_or_a_wall(page)
        for code in (shape for shape in page if isinstance(shape, Code)):
            assert [shape for shape in page if overlap(extent(shape), extent(code))] == [code]


@pytest.mark.parametrize("per_page", [1, 6])
def test_each_variant_is_named_and_has_its_own_rules_below_it(per_page):
    row = Cage(233, Operator.OR, tuple(all_cells(12, 12)))
    wordy = Puzzle(12, (row,), killer(read_values("fibonacci", 12)))
    sums = Puzzle(4, (Cage(40, Operator.ADD, tuple(all_cells(4, 4))),), killer((1, 2, 3, 4)))
    printouts = [Printout(each, "fiendish") for each in (wordy, sums, KK4X4)]
    pages = list(map(list, draw_pages(printouts, Booklet(per_page=per_page))))
    text = " ".join(shape.text for page in pages for shape in texts_in(page))
    _, first, second, third = re.split(r"\d+×\d+ (?!box)", text)
    assert first.startswith("KenKen with boxes · fiendish 233| The digits are 1, 2, 3, 5,")
    assert "No digit repeats in a cage. | is the bitwise OR of the digits. kk" in first
    assert second.startswith("killer sudoku · fiendish 40 The digits run from 1 to 4. Each dashed")
    assert "The digits run from 1 to 4. kk1" in third
    for page in pages:
        assert_no_text_touches_other_text_or_a_wall(page)


def test_pages_are_numbered_from_one_and_on_through_the_answer_key():
    printouts = [Printout(KK4X4, solution=SOLUTION)] * 13
    booklet = [texts_in(page) for page in draw_pages(printouts, Booklet())]
    page_numbers = [max(page, key=lambda shape: (shape.y, shape.x)).text for page in booklet]
    assert [page[0].text for page in booklet] == ["Name"] * 3 + ["Answers"] * 2
    assert page_numbers == ["1", "2", "3", "4", "5"]


def test_the_answer_key_has_no_line_for_a_name():
    sheet, key = draw_pages([Printout(KK4X4, solution=SOLUTION)], Booklet())
    assert "Name" in [shape.text for shape in texts_in(sheet)]
    assert "Name" not in [shape.text for shape in texts_in(key)]


def test_with_no_title_the_name_line_stays_within_the_margin():
    (page,) = draw_pages([Printout(KK4X4)], Booklet())
    assert min(extent(shape).y for shape in page) > 13 * MM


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
