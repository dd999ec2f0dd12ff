"""What cannot be read is named, and a grid keeps its number. What is no puzzle takes none."""

from itertools import product

import pytest
from PIL import Image, ImageDraw, ImageFilter

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.solver import solve
from kenken_tui.scan import read_picture
from tests.scan.drawings import STYLES, drawn, file_of, side_by_side
from tests.scan.puzzles import cages_in, cages_of, generated

FIRST, LOST, LAST = generated(), generated(seed=2), generated(seed=3)
BLANK = Image.new("RGB", (380, 380), "white")


def blurred(puzzle, radius=5, style="book"):
    return drawn(puzzle, STYLES[style]).filter(ImageFilter.GaussianBlur(radius))


def cover():
    page = BLANK.copy()
    ImageDraw.Draw(page).text((40, 100), "Puzzles", "black", font_size=60)
    return page


def answer_to(puzzle):
    image = drawn(puzzle, clues={cage.cells[0]: "" for cage in puzzle.cages})
    grid = solve(puzzle).grid
    for row, column in product(range(puzzle.size), repeat=2):
        middle = 70 + 80 * column, 70 + 80 * row
        ImageDraw.Draw(image).text(
            middle, str(grid[row][column]), "black", anchor="mm", font_size=50
        )
    return image


def other_game(name):
    image = BLANK.copy()
    pen = ImageDraw.Draw(image)
    for row, column in product(range(6), repeat=2):
        x, y, turn = 40 + 50 * column, 40 + 50 * row, (row * 2 + column) % 5
        is_block = name == "crossword" and turn == 0
        pen.rectangle((x, y, x + 50, y + 50), "black" if is_block else None, "black")
        if turn in (1, 3) and name == "sudoku":
            pen.text((x + 25, y + 25), str(column + 1), "black", anchor="mm", font_size=34)
        elif turn in (1, 3):
            pen.text((x + 4, y + 3), str(row * 6 + column), "black", font_size=13)
    return image


def book(first, *others, kind="TIFF"):
    return file_of(first, kind, save_all=True, append_images=others)


def read(data):
    warnings = []
    return read_picture(data, warn=warnings.append), warnings


def test_a_blurred_page_is_named_and_keeps_its_number():
    (first, lost, last), warnings = read(book(drawn(FIRST), blurred(LOST), drawn(LAST), kind="PDF"))
    assert cages_in([first, last]) == cages_of(FIRST, LAST)
    assert (lost.puzzle, lost.page) == (None, 2)
    assert (lost.warnings, warnings) == (["the grid on page 2 could not be read"], [])


@pytest.mark.parametrize(("style", "radius"), [("book", 12), ("rounded", 6)])
def test_a_blurred_grid_among_others_is_named_and_keeps_its_number(style, radius):
    page = side_by_side([drawn(FIRST), blurred(LOST, radius, style), drawn(LAST)])
    (first, lost, last), _ = read(file_of(page))
    assert cages_in([first, last]) == cages_of(FIRST, LAST)
    assert lost.puzzle is None
    assert lost.warnings == ["grid 2 could not be read"]


def test_pages_with_no_grid_are_named_but_not_blank_pages_or_answers():
    pages = cover(), drawn(FIRST), BLANK, cover(), cover(), answer_to(FIRST)
    scans, warnings = read(book(*pages))
    assert cages_in(scans) == cages_of(FIRST)
    assert warnings == ["no grid was found on pages 1, 4-5"]


@pytest.mark.parametrize("name", ["sudoku", "crossword"])
def test_another_game_takes_no_number(name):
    scans, warnings = read(file_of(side_by_side([other_game(name), drawn(FIRST)])))
    assert (cages_in(scans), warnings) == (cages_of(FIRST), [])


def test_bare_clues_that_make_no_kenken_are_named_beside_one_with_operators():
    bare = generated(5, hide_operators=True)
    too_large = {cage.cells[0]: "97" for cage in bare.cages[:3]}
    scans, warnings = read(file_of(side_by_side([drawn(bare, clues=too_large), drawn(FIRST)])))
    assert cages_in(scans) == cages_of(FIRST)
    assert warnings == ["grid 1 shows no operators and makes no KenKen, so it was passed over"]


def test_a_damaged_page_is_named_and_the_others_are_read():
    before, _, after = book(drawn(FIRST), BLANK, kind="PDF").rpartition(b"/Type /Page\n")
    (first, lost), _ = read(before + b"/Type /Lost\n" + after)
    assert cages_in([first]) == cages_of(FIRST)
    assert lost.warnings == ["page 2 is damaged or cut short"]


def test_a_file_whose_only_grid_is_unread_says_where_it_is():
    with pytest.raises(PuzzleError, match=r"^the grid on page 2 could not be read: show the whole"):
        read(book(cover(), blurred(generated(3), 6, "fine")))
