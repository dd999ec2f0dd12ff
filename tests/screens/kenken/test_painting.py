"""The painter's promises, for many puzzles, positions and sizes."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual.geometry import Size

from kenken_tui.core.grid import all_cells, with_changes
from kenken_tui.core.kenken import formats, rules
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import cage_letter
from kenken_tui.core.kenken.variant import Variant, classic, killer
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.screens.kenken.painting.cells import CellContent, CellFormat, paint_cell
from kenken_tui.screens.kenken.painting.overlay import Highlight, Overlay, Place
from kenken_tui.screens.kenken.painting.painter import WITHOUT_LETTERS, Painter, thumbnail
from kenken_tui.screens.kenken.painting.sizing import Sizing, fit
from kenken_tui.storage.settings import Letters, Settings
from kenken_tui.ui.text import math_signs
from kenken_tui.ui.theme import DARK
from tests.core.kenken.random_puzzles import puzzles, random_puzzle, solved_variant_puzzles

ROOMS = st.builds(Size, st.integers(20, 160), st.integers(10, 50))
SHAPES = [(5, 1), (6, 1), (7, 2), (9, 2), (9, 3), (10, 4), (16, 7)]
LONG_CLUE = formats.read(
    "\n".join(
        ["9", *("362880* " + " ".join(f"({r},{c})" for r in range(1, 10)) for c in range(1, 10))]
    )
).puzzle
PUZZLES = puzzles() | solved_variant_puzzles().map(lambda it: it[0]) | st.just(LONG_CLUE)
PLAIN = str.maketrans("₀₁₂₃₄₅₆₇₈₉₋⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789-" * 2 + "-")
TINT = DARK.background


def cell_text(content, width, height, variant):
    lines = paint_cell(content, CellFormat(width, height, variant, height > 3, DARK))
    return ["".join(segment.text for segment in line) for line in lines]


def marked(*digits, **more):
    return CellContent(TINT, marks=frozenset(digits), **more)


def marks_read_from(lines, values):
    """As the manual says to read them."""
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+(~[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+)?", r" \g<0> ", " ".join(lines))
    text, found = text.translate(PLAIN), set()
    number = r"\d" if set(values) <= set(range(10)) else r"-?\d+" if min(values) < 0 else r"\d+"
    for first, last in re.findall(rf"({number})(?:[-~]({number}))?", text):
        if len(first) > max(len(str(it)) for it in values):
            found |= set(map(int, first))
        else:
            found |= {it for it in values if int(first) <= it <= int(last or first)}
    return set(values) - found if "no" in text else found


@st.composite
def scenes(draw):
    """A puzzle, a position, an overlay and a named cage, with anything in any cell."""
    puzzle = draw(PUZZLES)
    dice, empty = draw(st.randoms(use_true_random=True)), rules.start(puzzle)
    cells, every = list(all_cells(puzzle.size, puzzle.size)), range(1, puzzle.size + 1)
    digits = {cell: dice.choice(every) for cell in cells if dice.random() < 0.3}
    marks = {
        cell: frozenset(dice.sample(every, dice.choice(every)))
        for cell in cells
        if cell not in digits and dice.random() < 0.6
    }
    position = Position(with_changes(empty.digits, digits), with_changes(empty.marks, marks))
    highlights = {cell: dice.choice([*Highlight]) for cell in cells}
    named = Place("cage", frozenset(dice.choice(puzzle.cages).cells), 0)
    return puzzle, position, Overlay(dice.choice(cells), highlights), named


def lines_between(picture, puzzle):
    """Each pair of neighbouring cells, and the characters of the line between them."""
    lines, xs, ys = [it.text for it in picture.lines], picture.xs, picture.ys
    for near, far in all_cells(puzzle.size, puzzle.size - 1):
        upright = "".join(line[xs[far + 1]] for line in lines[ys[near] + 1 : ys[near + 1]])
        yield ((near, far), (near, far + 1)), upright, "┊┃:║"
        level = lines[ys[far + 1]][xs[near] + 1 : xs[near + 1]]
        yield ((far, near), (far + 1, near)), level, "┈━:═"


@settings(max_examples=50)
@given(scenes(), ROOMS, st.sampled_from(Letters))
def test_clues_are_whole_letters_are_where_asked_and_no_sign_covers_a_wall(scene, room, letters):
    puzzle, position, overlay, named = scene
    sizing, box = fit(puzzle, room), puzzle.variant.box or (99, 99)
    painter = Painter(puzzle, sizing, DARK, Settings(letters=letters), places=[named])
    picture = painter.paint(position, overlay)
    lines = [line.text for line in picture.lines]
    assert ({*map(len, lines[1:])}, len(lines)) == ({sizing.size.width}, sizing.size.height)

    for cage in puzzle.cages:
        (row, column), clue = cage.cells[0], math_signs(cage.clue)
        x, y = picture.xs[column] + 1, picture.ys[row] + (sizing.height > 1)
        assert re.match(f" ?{re.escape(clue)}[^a-z0-9]", lines[y][x:])
        assert picture.cell_at(x + len(clue) - 1, y) in cage.cells
    assert not re.search("[━═]−|−[━═]", "\n".join(lines))

    for cells, drawn, looks in lines_between(picture, puzzle):
        boxes = {(row // box[0], column // box[1]) for row, column in cells}
        look = looks[2 * (len(boxes) > 1) + (len({*map(puzzle.cage_at, cells)}) > 1)]
        may_be_written_on = sizing.height == 1 and looks[0] == "┈"
        assert re.fullmatch(f"[{look}{' a-z0-9+−×/%^|?' * may_be_written_on}]+", drawn)

    shown = [
        (match[0], puzzle.cage_index(picture.cell_at(match.start(), y)))
        for y, line in enumerate(lines)
        for match in re.finditer("[a-z]+", line)
        if match[0] != "no"
    ]
    wanted = (
        {*map(puzzle.cage_index, named.cells)}
        if letters is Letters.IN_HINTS
        else range(len(puzzle.cages))
    )
    assert set(shown) == {(cage_letter(index), index) for index in wanted}
    assert letters is Letters.EVERY_CELL or len(shown) == len(wanted)


@settings(max_examples=20)
@given(puzzles())
def test_neighbouring_cages_differ_in_tint_and_by_default_there_is_none(puzzle):
    def tints(**chosen):
        painter = Painter(
            puzzle, Sizing((5,) * puzzle.size, 1), DARK, Settings(**chosen), [""] * 99
        )
        lines = painter.paint(rules.start(puzzle), Overlay()).lines[1::2]
        return [[it.style.bgcolor.name for it in line for _ in it.text][1::6] for line in lines]

    assert {tint for row in tints() for tint in row} == {DARK.background}
    tinted = tints(cage_tints=True)
    for near, far in all_cells(puzzle.size, puzzle.size - 1):
        for pair in ([(near, far), (near, far + 1)], [(far, near), (far + 1, near)]):
            assert len({*map(puzzle.cage_at, pair)}) == len({tinted[y][x] for y, x in pair})


@pytest.mark.parametrize("shape", [(5, 1), (7, 2), (9, 3)])
def test_every_set_of_nine_marks_can_be_read_back_and_shows_that_it_is_selected(shape):
    for bits in range(1, 2**9):
        marks = {digit for digit in range(1, 10) if bits >> digit - 1 & 1}
        content = marked(*marks, highlight=Highlight.SELECTED)
        assert marks_read_from(cell_text(content, *shape, classic(9)), range(1, 10)) == marks
        first = paint_cell(content, CellFormat(*shape, classic(9), False, DARK))[-1][0]
        assert first.text == "•" or first.style.underline


@given(
    st.sets(st.integers(-99, 999) | st.integers(-3, 12), min_size=3, max_size=12).flatmap(
        lambda values: st.tuples(st.just(values), st.sets(st.sampled_from([*values]), min_size=1))
    ),
    st.sampled_from(SHAPES),
)
def test_marks_of_any_width_say_only_what_is_true_and_keep_apart_from_the_next_cell(chosen, shape):
    values, held = chosen
    variant = Variant(tuple(values))
    lines = cell_text(marked(*map(variant.digit, held)), *shape, variant)
    shown, text = marks_read_from(lines, values), "".join(lines)
    assert [len(line) for line in lines] == [shape[0]] * shape[1]
    assert shown == held or ("…" in text and shown and shown < held)
    assert shape[1] > 3 or not set(text) & set("0123456789")
    spaced = [line for line in lines if " " in line.strip() and "no" not in line]
    assert all(line[0] == line[-1] == " " for line in spaced)


@pytest.mark.parametrize(
    ("size", "marks", "shape", "expected"),
    [
        (9, (1, 3, 5, 9), (10, 4), ["          ", "   1   3  ", "     5    ", "       9  "]),
        (9, (1, 3, 5), (5, 1), [" ₁₃₅ "]),
        (9, (1, 2, 3, 4, 5, 6, 9), (5, 1), [" ₁₋₆₉"]),
        (9, (1, 2, 3, 4, 6, 8, 9), (5, 1), ["no ₅₇"]),
        (12, (1, 12), (6, 1), [" ₁ ₁₂ "]),
        (12, (1, 2, 5, 10), (6, 1), [" ₁₂₅¹⁰"]),
        (12, (9, 10, 12), (6, 1), [" ₉¹⁰₁₂"]),
        (12, (1, 2, 3, 5, 6, 10, 12), (6, 1), ["₁₂₃₅₆…"]),
    ],
)
def test_the_forms_of_marks(size, marks, shape, expected):
    assert cell_text(marked(*marks), *shape, classic(size)) == expected


def test_a_crowded_cell_shows_the_marks_that_matter():
    nine, seven = marked(*range(1, 10)), frozenset({7})
    hinted = nine._replace(emphasized=seven, highlight=Highlight.HINT_REASON)
    assert cell_text(hinted, 5, 1, classic(9)) == ["◇ ₇… "]
    answer = nine._replace(emphasized=frozenset({8}), highlight=Highlight.HINT_ANSWER)
    assert cell_text(answer, 5, 1, classic(9)) == ["◆ ₈… "]
    assert cell_text(nine._replace(clashing=seven), 5, 1, classic(9)) == ["₁₋₆₇…"]
    assert cell_text(nine._replace(emphasized=seven), 5, 1, classic(9)) == [" ₁₋₉ "]


def test_each_state_and_the_cursor_and_a_guess_can_be_told_without_colour():
    plain = CellContent(TINT, digit=4)
    looks = [plain._replace(highlight=state) for state in Highlight]
    looks += [plain._replace(is_cursor=True), plain._replace(is_guess=True)]
    drawn = (paint_cell(look, CellFormat(5, 1, classic(9), False, DARK))[0] for look in looks)
    faces = {tuple((c, bool(s.style.underline)) for s in line for c in s.text) for line in drawn}
    assert len(faces) == len(looks)


@pytest.mark.parametrize(("size", "width"), [(4, 9), (9, 9), (12, 10)])
def test_cells_are_wider_than_square_only_for_many_marks(size, width):
    puzzle, _ = random_puzzle(size, SeededRandom(1), cage_sizes=(1, 2))
    height = {4: 18, 9: 20, 12: 38}[size]
    assert fit(puzzle, Size(140, height)).widths == (width,) * size


@pytest.mark.parametrize(
    ("values", "is_large"), [((-2, 0, 13), True), ((-10, 0, 1), False), ((1, 2, 233), False)]
)
def test_digits_are_large_only_if_all_of_them_fit(values, is_large):
    puzzle, grid = random_puzzle(3, SeededRandom(1), variant=Variant(values))
    position = Position(grid, rules.start(puzzle).marks)
    painter = Painter(puzzle, Sizing((10,) * 3, 4), DARK, WITHOUT_LETTERS, [""] * 9)
    text = "\n".join(line.text for line in painter.paint(position, Overlay()).lines)
    numbers = re.findall(r"-?\d+", text.translate(PLAIN))
    assert sorted(map(int, numbers)) == ([] if is_large else sorted(values * 3))


@pytest.mark.parametrize(("room", "has_digits"), [(Size(25, 13), True), (Size(13, 7), False)])
def test_a_small_preview_shows_the_cages_and_the_boxes(room, has_digits):
    puzzle, grid = random_puzzle(6, SeededRandom(1), variant=killer(classic(6).values))
    strips = thumbnail(puzzle, Position(grid, rules.start(puzzle).marks), room, DARK)
    lines, across, down = [it.text for it in strips], room.width // 6, room.height // 6
    assert (len(lines[0]), len(lines)) == room
    assert re.findall(r"\d", "".join(lines)) == [
        str(it) for row in grid for it in row if has_digits
    ]
    for row, column in all_cells(5, 6):
        is_wall = puzzle.cage_at((row, column)) != puzzle.cage_at((row + 1, column))
        assert lines[down * (row + 1)][across * column + 1] == "┈━:═"[2 * (row % 2) + is_wall]
    assert {DARK.box_shade, DARK.background} == {it.style.bgcolor.name for it in strips[1]}


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("cage d (3-) is 4-1, and 12x is 2x6", "cage d (3−) is 4−1, and 12× is 2×6"),
        ("(1,1)x(1,2) is -2x(-3)", "(1,1)×(1,2) is −2×(−3)"),
        ("an x-wing in cage x (6/), a 2-cell box", "an x-wing in cage x (6/), a 2-cell box"),
        ("ένα-δύο, sí-él y 2-1", "ένα-δύο, sí-él y 2−1"),
    ],
)
def test_only_arithmetic_gets_its_signs_changed(text, shown):
    assert math_signs(text) == shown
