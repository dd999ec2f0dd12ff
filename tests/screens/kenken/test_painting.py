import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual.geometry import Size

from kenken_tui.core.grid import all_cells, with_changes
from kenken_tui.core.kenken import formats, rules
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import cage_letter
from kenken_tui.core.kenken.variant import Variant, classic, killer, read_values
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.screens.kenken.painting.cells import CellContent, CellFormat, paint_cell
from kenken_tui.screens.kenken.painting.overlay import Highlight, Overlay
from kenken_tui.screens.kenken.painting.painter import Painter, cage_tints, thumbnail
from kenken_tui.screens.kenken.painting.sizing import Sizing, fit
from kenken_tui.storage.settings import Letters
from kenken_tui.ui.theme import DARK, palette_for
from tests.core.kenken.random_puzzles import puzzles, random_puzzle, solved_variant_puzzles

ROOMS = st.builds(Size, st.integers(20, 200), st.integers(10, 60))
VARIANTS = solved_variant_puzzles().map(lambda solved: solved[0])
SHAPES = [(5, 1), (7, 2), (7, 3), (10, 4), (12, 5), (16, 7)]
LONG_CLUE = formats.read(
    "\n".join(
        ["9", *("362880* " + " ".join(f"({r},{c})" for r in range(1, 10)) for c in range(1, 10))]
    )
).puzzle
PLAIN = str.maketrans("₀₁₂₃₄₅₆₇₈₉₋⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-" * 2)
TINT = DARK.tints[0]


def cell_text(look, width, height, size, values=()):
    variant = Variant(values) if values else classic(size)
    lines = paint_cell(look, CellFormat(width, height, variant, height > 3, DARK)).lines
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
@given(puzzles() | VARIANTS | st.just(LONG_CLUE), ROOMS, st.sampled_from(Letters))
def test_every_clue_is_whole_and_every_cell_is_where_a_click_finds_it(puzzle, room, letters):
    sizing = fit(puzzle, room)
    painter = Painter(puzzle, sizing, DARK, True, letters)
    picture = painter.paint(rules.start(puzzle), Overlay((0, 0)))
    assert len(picture.lines) == sizing.size.height
    for cage in puzzle.cages:
        row, column = cage.cells[0]
        x, y = picture.xs[column] + 1, picture.ys[row]
        wall = picture.lines[y].text
        assert re.match(" " * (cage.target < 0) + re.escape(cage.clue) + "[^a-z]", wall[x:])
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


@pytest.mark.parametrize("size", [4, 6, 9])
def test_lines_are_double_just_between_boxes_and_solid_just_between_cages(size):
    variant = killer(classic(size).values)
    puzzle, _ = random_puzzle(size, SeededRandom(size), variant=variant)
    sixteen = palette_for("dark", "standard")
    painter = Painter(
        puzzle, fit(puzzle, Size(200, 20)), sixteen, True, Letters.IN_HINTS, [""] * 81
    )
    lines, xs, ys, *_ = painter.paint(rules.start(puzzle), Overlay())
    for near, far in all_cells(size, size - 1):
        for cells, drawn, looks in (
            ([(near, far), (near, far + 1)], lines[ys[near] + 1].text[xs[far + 1]], "┊│:║"),
            ([(far, near), (far + 1, near)], lines[ys[far + 1]].text[xs[near] + 1], "┈─:═"),
        ):
            boxes = {variant.houses_of(cell)[2] for cell in cells}
            cages = set(map(puzzle.cage_at, cells))
            assert drawn == looks[2 * (len(boxes) > 1) + (len(cages) > 1)]
    assert "".join(line.text for line in lines).count("╬") == {4: 1, 6: 2, 9: 4}[size]


def test_boxes_are_shaded_like_a_chessboard_in_a_preview_too():
    puzzle, _ = random_puzzle(6, SeededRandom(1), variant=killer(classic(6).values))
    lines = thumbnail(puzzle, rules.start(puzzle), Size(12, 6), DARK)
    shaded = [
        "".join(".#"[it.style.bgcolor.name == DARK.box_shade] * len(it.text) for it in line)
        for line in lines
    ]
    assert shaded == [*["######......"] * 2, *["......######"] * 2, *["######......"] * 2]


@given(
    st.sets(st.integers(-99, 999) | st.integers(-3, 12), min_size=3, max_size=12).flatmap(
        lambda values: st.tuples(st.just(values), st.sets(st.sampled_from([*values]), min_size=1))
    ),
    st.sampled_from(SHAPES),
)
def test_marks_of_any_width_stay_apart_and_say_only_what_is_true(marked, shape):
    values, held = marked
    variant = Variant(tuple(values))
    look = CellContent(TINT, marks=frozenset(map(variant.digit, held)))
    lines = cell_text(look, *shape, 0, variant.values)
    text = " ".join(lines).translate(PLAIN)
    number = r"\d" if values <= set(range(10)) else r"-?\d+"
    shown = set(map(int, re.findall(number, text)))
    assert [len(line) for line in lines] == [shape[0]] * shape[1]
    if "…" in text:
        assert shown
        assert shown <= held
    else:
        assert (values - shown if "≠" in text else shown) == held


@pytest.mark.parametrize(
    ("values", "is_large"), [((-2, 0, 13), True), ((-10, 0, 1), False), ((1, 2, 233), False)]
)
def test_digits_are_large_only_if_all_of_them_fit(values, is_large):
    puzzle, grid = random_puzzle(3, SeededRandom(1), variant=Variant(values))
    position = Position(grid, rules.start(puzzle).marks)
    painter = Painter(puzzle, Sizing((10,) * 3, 4, False), DARK, True, clues=[""] * 9)
    text = "\n".join(line.text for line in painter.paint(position, Overlay()).lines)
    assert len({*map(len, text.splitlines())}) == 1
    assert sorted(map(int, re.findall(r"-?\d+", text))) == ([] if is_large else sorted(values * 3))


def test_a_small_preview_shows_values_with_room_between_them():
    puzzle, grid = random_puzzle(12, SeededRandom(1), variant=Variant(read_values("fibonacci", 12)))
    first = thumbnail(puzzle, Position(grid, rules.start(puzzle).marks), Size(50, 12), DARK)[0]
    assert tuple(map(int, first.text.split())) == puzzle.variant.values_of(grid[0])
