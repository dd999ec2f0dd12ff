import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual.geometry import Size

from kenken_tui.core.grid import all_cells, with_changes
from kenken_tui.core.kenken import formats, rules
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import cage_letter
from kenken_tui.core.kenken.variant import classic
from kenken_tui.screens.kenken.painting.cells import CellContent, CellFormat, paint_cell
from kenken_tui.screens.kenken.painting.overlay import Highlight, Overlay
from kenken_tui.screens.kenken.painting.painter import Painter, cage_tints
from kenken_tui.screens.kenken.painting.sizing import fit
from kenken_tui.storage.settings import Letters
from kenken_tui.ui.theme import DARK
from tests.core.kenken.random_puzzles import puzzles

ROOMS = st.builds(Size, st.integers(20, 200), st.integers(10, 60))
SHAPES = [(5, 1), (7, 2), (7, 3), (10, 4), (12, 5), (16, 7)]
LONG_CLUE = formats.read(
    "\n".join(
        ["9", *("362880* " + " ".join(f"({r},{c})" for r in range(1, 10)) for c in range(1, 10))]
    )
).puzzle
PLAIN = str.maketrans("₀₁₂₃₄₅₆₇₈₉⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789" * 2)
TINT = DARK.tints[0]


def cell_text(look, width, height, size):
    lines = paint_cell(look, CellFormat(width, height, classic(size), height > 3, DARK)).lines
    return ["".join(segment.text for segment in line) for line in lines]


def marks_read_from(lines, size):
    text = "".join(lines)
    digits, every = set(map(int, re.findall(r"\d", text.translate(PLAIN)))), set(range(1, size + 1))
    return every if "₋" in text else every - digits if "≠" in text else digits


@st.composite
def written_on(draw):
    puzzle = draw(puzzles())
    empty, digit = rules.start(puzzle), st.integers(1, puzzle.size)
    cell = st.sampled_from(list(all_cells(puzzle.size, puzzle.size)))
    digits = draw(st.dictionaries(cell, digit))
    marks = draw(st.dictionaries(cell, st.frozensets(digit, min_size=1), min_size=1))
    marks = {cell: held for cell, held in marks.items() if cell not in digits}
    return puzzle, Position(with_changes(empty.digits, digits), with_changes(empty.marks, marks))


@settings(max_examples=40)
@given(puzzles() | st.just(LONG_CLUE), ROOMS, st.sampled_from(Letters))
def test_every_clue_is_whole_and_every_cell_is_where_a_click_finds_it(puzzle, room, letters):
    sizing = fit(puzzle, room)
    painter = Painter(puzzle, sizing, DARK, True, letters)
    picture = painter.paint(rules.start(puzzle), Overlay((0, 0)))
    assert len(picture.lines) == sizing.size.height
    for cage in puzzle.cages:
        row, column = cage.cells[0]
        x, y = picture.xs[column] + 1, picture.ys[row]
        wall = picture.lines[y].text
        assert re.match(re.escape(cage.clue) + "[^a-z]", wall[x:])
        assert len(wall) == sizing.size.width
        assert picture.cell_at(x + len(cage.clue) - 1, y + 1) in cage.cells


@settings(max_examples=40)
@given(puzzles(), ROOMS)
def test_a_wall_stands_between_two_cells_just_where_their_cages_differ(puzzle, room):
    painter = Painter(puzzle, fit(puzzle, room), DARK, True, Letters.IN_HINTS)
    lines, xs, ys, *_ = painter.paint(rules.start(puzzle), Overlay())
    for near, far in all_cells(puzzle.size, puzzle.size - 1):
        is_across = puzzle.cage_at((near, far)) != puzzle.cage_at((near, far + 1))
        assert lines[ys[near] + 1].text[xs[far + 1]] == ("│" if is_across else "┊")
        is_down = puzzle.cage_at((far, near)) != puzzle.cage_at((far + 1, near))
        assert (lines[ys[far + 1]].text[xs[near + 1] - 1] != "┈") == is_down


@settings(max_examples=40)
@given(written_on(), ROOMS, st.sampled_from([Letters.EVERY_CELL, Letters.ONCE]))
def test_every_cage_shows_its_letter_and_none_stands_beside_a_digit(drawn, room, letters):
    puzzle, position = drawn
    painter = Painter(puzzle, fit(puzzle, room), DARK, False, letters, ["1"] * len(puzzle.cages))
    lines, xs, ys, *_ = painter.paint(position, Overlay((0, 0)))
    shown = re.findall("[a-z]+", " ".join(line.text for line in lines))
    assert set(shown) == set(map(cage_letter, range(len(puzzle.cages))))
    assert letters is Letters.EVERY_CELL or len(shown) == len(puzzle.cages)
    for y in set(range(ys[0], ys[-1])) - set(ys):
        assert not re.search(r"\d ?[a-z]|[a-z]\d", lines[y].text[xs[0] :].translate(PLAIN))


@given(puzzles())
def test_neighbouring_cages_differ_in_tint(puzzle):
    tints = cage_tints(puzzle, DARK.tints)
    for row, column in all_cells(puzzle.size, puzzle.size - 1):
        for pair in ([(row, column), (row, column + 1)], [(column, row), (column + 1, row)]):
            first, second = map(puzzle.cage_index, pair)
            assert first == second or tints[first] != tints[second]


@given(
    st.integers(2, 20).flatmap(lambda n: st.tuples(st.just(n), st.frozensets(st.integers(1, n)))),
    st.sampled_from(SHAPES),
    st.sampled_from(Highlight),
)
def test_marks_stay_inside_their_cell_and_small_ones_are_never_plain_digits(marked, shape, state):
    size, marks = marked
    lines = cell_text(CellContent(TINT, "ab", marks=marks, highlight=state), *shape, size)
    assert [len(line) for line in lines] == [shape[0]] * shape[1]
    assert shape[1] > 3 or not set("".join(lines)) & set("0123456789")


@pytest.mark.parametrize("shape", SHAPES[:3])
@pytest.mark.parametrize("size", [5, 6, 9])
def test_every_set_of_marks_can_be_read_back_with_the_cell_s_sign(size, shape):
    for bits in range(1, 2**size):
        marks = frozenset(digit for digit in range(1, size + 1) if bits >> digit - 1 & 1)
        look = CellContent(TINT, "ab", marks=marks, highlight=Highlight.SELECTED)
        lines, spilt = (
            cell_text(look, *shape, size),
            paint_cell(look, CellFormat(*shape, classic(size), False, DARK)).sign_on_wall,
        )
        assert marks_read_from(lines, size) == marks
        assert (spilt[0] if spilt else lines[0][0]) == "•"


def test_marks_have_fixed_places_where_there_is_room_and_are_packed_elsewhere():
    look = CellContent(TINT, marks=frozenset({1, 3, 5, 6, 7, 9}))
    assert cell_text(look, 7, 3, 9) == [" ₁   ₃ ", "   ₅ ₆ ", " ₇   ₉ "]
    assert cell_text(look, 5, 1, 9) == ["≠²⁴⁸ "]
    assert cell_text(look._replace(marks=frozenset(range(1, 10))), 5, 1, 9) == [" ₁₋₉ "]


def test_each_state_and_the_cursor_and_a_guess_can_be_told_without_colour():
    plain = CellContent(TINT, digit=4)
    looks = [plain._replace(highlight=state) for state in Highlight]
    looks += [plain._replace(is_cursor=True), plain._replace(is_guess=True)]
    drawn = (paint_cell(look, CellFormat(5, 1, classic(9), False, DARK)).lines[0] for look in looks)
    faces = {tuple((c, bool(s.style.underline)) for s in line for c in s.text) for line in drawn}
    assert len(faces) == len(looks)


def test_a_crowded_cell_shows_the_digit_that_a_hint_is_about():
    look = CellContent(
        TINT,
        marks=frozenset(range(1, 10)),
        emphasized=frozenset({7}),
        highlight=Highlight.HINT_REASON,
    )
    assert cell_text(look, 5, 1, 9) == ["◇₇…  "]
