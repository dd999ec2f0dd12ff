"""Lay out the pages of a booklet: the rules, the worksheets, and then the answer key.

A page is divided into equal slots. Each holds a grid, with its number and level above and, on a
worksheet, its digits, any unusual rules and its ID below. A QR code goes where it costs least room.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil
from typing import TypeVar

from kenken_tui.core.kenken.formats import share_id
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.level import level_label
from kenken_tui.paper.booklet import Booklet, Paper, Printout
from kenken_tui.paper.drawing import DARK, MM, Area, Code, Drawing, Line, Shape, Text, Weight
from kenken_tui.paper.grids import GridDrawer
from kenken_tui.paper.qr import qr_modules
from kenken_tui.paper.rules import draw_rules, game_name, rules_under
from kenken_tui.paper.typeface import LEADING, FittedText, checked_title, fit_text, text_width

T = TypeVar("T")

PAGE_SIZES = {Paper.A4: (210 * MM, 297 * MM), Paper.LETTER: (8.5 * 72, 11 * 72)}

_MARGIN = 15 * MM
_GUTTER = 8 * MM
_FOOTER_HEIGHT = 7 * MM
_NAME_WIDTH = 72 * MM
_COLUMNS = {1: 1, 2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 12: 3}
_WORKSHEETS_UP_TO_SIZE = {4: 6, 6: 4, 9: 2}
_ANSWERS_UP_TO_SIZE = {9: 12, 14: 6, 20: 2}
_RULES = translatable(
    "No digit repeats in a row or column. "
    "The digits in each outlined cage must make the clue in its corner."
)

_NumberedPrintouts = Sequence[tuple[int, Printout]]

_CAPTION_HEIGHT = 17
_NOTE_GAP = 4
_LARGEST_CELL = 36 * MM
_MODULE = 0.55 * MM
"""The side of a QR code's little squares, unless the code would then crowd out its grid."""
_CODE_GAP = 4 * MM
"""A scanner needs a blank margin round a code."""


def draw_pages(printouts: Sequence[Printout], booklet: Booklet) -> list[Drawing]:
    """A lazy drawing of each page. Raises `GameError` for a title that the font cannot print."""
    title = checked_title(booklet.title)
    width, height = PAGE_SIZES[booklet.paper]
    inside = Area(_MARGIN, _MARGIN, width - 2 * _MARGIN, height - 2 * _MARGIN)
    largest = max(each.puzzle.size for each in printouts)
    numbered = [(each.number or place, each) for place, each in enumerate(printouts, 1)]
    pages: list[Drawing] = []

    if booklet.rules:
        header, body = _header(title, False, inside)
        has_codes = booklet.qr and any(each.link for each in printouts)
        rules = draw_rules([each.puzzle for each in printouts], body, has_codes=has_codes)
        pages.append(chain(header, rules, _footer("", 1, inside)))

    per_page = booklet.per_page or _default_per_page(largest, len(printouts))
    header, body = _header(title, booklet.name_line, inside)
    for batch in _batches(numbered, per_page):
        drawn = _draw_puzzles(batch, _slots(body, per_page), booklet.qr)
        pages.append(chain(header, drawn, _footer(tr(_RULES), len(pages) + 1, inside)))

    per_page = _count_for_size(_ANSWERS_UP_TO_SIZE, largest)
    header, body = _header(" · ".join(filter(None, [title, tr("Answers")])), False, inside)
    for batch in _batches([each for each in numbered if each[1].solution], per_page):
        drawn = _draw_answers(batch, _slots(body, per_page))
        pages.append(chain(header, drawn, _footer("", len(pages) + 1, inside)))
    return pages


def _count_for_size(counts: dict[int, int], size: int) -> int:
    """How many grids of this size go on a page. The keys of `counts` are upper limits of size."""
    return next((count for most, count in counts.items() if size <= most), 1)


def _default_per_page(size: int, count: int) -> int:
    """The most puzzles to a page that leave cells about 12 mm wide, but at most `count`."""
    return min(count, _count_for_size(_WORKSHEETS_UP_TO_SIZE, size))


def _batches(items: list[T], length: int) -> list[list[T]]:
    return [items[start : start + length] for start in range(0, len(items), length)]


def _slots(body: Area, count: int) -> list[Area]:
    columns = _COLUMNS[count]
    rows = ceil(count / columns)
    across, down = (body.width + _GUTTER) / columns, (body.height + _GUTTER) / rows
    return [
        Area(body.x + column * across, body.y + row * down, across - _GUTTER, down - _GUTTER)
        for row in range(rows)
        for column in range(columns)
    ]


def _header(title: str, name_line: bool, inside: Area) -> tuple[list[Shape], Area]:
    """The title and the line for a name, and the room that is left above the footer."""
    header: list[Shape] = []
    baseline = inside.y + 14
    if title:
        width = inside.width - (_NAME_WIDTH + _GUTTER) if name_line else inside.width
        lines, size = fit_text(title, Weight.SEMIBOLD, width, 48, size=20, wrap_below=14)
        for index, line in enumerate(lines):
            baseline = inside.y + 14 + index * size * LEADING
            header.append(Text(inside.x, baseline, line, size, Weight.SEMIBOLD))
    if name_line:
        left = inside.right - _NAME_WIDTH
        header.append(Text(left, baseline, tr("Name"), 10))
        left += text_width(tr("Name"), 10, Weight.REGULAR) + 4
        header.append(Line(left, baseline + 1, inside.right, baseline + 1, 0.5))
    top = baseline + _GUTTER if header else inside.y
    return header, Area(inside.x, top, inside.width, inside.bottom - _FOOTER_HEIGHT - top)


def _footer(note: str, number: int, inside: Area) -> Iterator[Shape]:
    if note:
        size = min(8.5, (inside.width - _GUTTER) / text_width(note, 1, Weight.REGULAR))
        yield Text(inside.x, inside.bottom, note, size, shade=DARK)
    yield Text(inside.right, inside.bottom, str(number), 8.5, anchor="end", shade=DARK)


def _draw_puzzles(batch: _NumberedPrintouts, slots: Sequence[Area], qr: bool) -> Drawing:
    """The puzzles of one page. All leave the same room round them, so that they line up."""
    slot = slots[0]
    rules = [rules_under(printout.puzzle) for _, printout in batch]
    ids = [share_id.write(printout.puzzle) for _, printout in batch]
    codes = [qr_modules(link) if qr and (link := each.link) else () for _, each in batch]
    code_side = min(max(map(len, codes)) * _MODULE, slot.width / 3)
    code_room = code_side + _CODE_GAP if code_side else 0
    # A note wraps to the width of its grid, which depends on the room that the notes take.
    # Each gets a share of the height at most, so wrap them for that case.
    most_id, most_rules = slot.height / 10, slot.height / 6
    height = slot.height - _CAPTION_HEIGHT
    # The code stands to the right of the grid, or below it to the right of the notes.
    is_beside = slot.width > height - _NOTE_GAP - most_id
    beside, below = (code_room, 0.0) if is_beside else (0.0, code_room)
    smallest = min(printout.puzzle.size for _, printout in batch) * _LARGEST_CELL
    width = min(slot.width - beside, height - max(_NOTE_GAP + most_id + most_rules, below))
    width = max(min(width, smallest) - below, _LARGEST_CELL)
    id_height = max(_fit_id(each, width, most_id).height for each in ids)
    rules_height = max(_fit_rules(each, width, most_rules).height for each in rules)
    foot = max(_NOTE_GAP + rules_height + id_height, below)
    for (number, printout), rule, id_text, code, slot in zip(
        batch, rules, ids, codes, slots, strict=False
    ):
        square = _grid_area(printout, slot._replace(width=slot.width - beside), foot)
        yield from _caption(number, _description(printout), square)
        yield from GridDrawer(printout.puzzle, square).puzzle(printout.position)
        width = square.width - (below if code else 0)
        top, fitted = square.bottom + _NOTE_GAP, _fit_rules(rule, width, rules_height)
        yield from fitted.below(square.x, top)
        yield from _fit_id(id_text, width, id_height).below(square.x, top + fitted.height, DARK)
        side = min(len(code) * _MODULE, code_side)
        if code and is_beside:
            yield Code(square.right + _CODE_GAP, square.bottom - side, side, code)
        elif code:
            yield Code(square.right - side, square.bottom + _CODE_GAP, side, code)


def _draw_answers(batch: _NumberedPrintouts, slots: Sequence[Area]) -> Iterator[Shape]:
    for (number, printout), slot in zip(batch, slots, strict=False):
        assert printout.solution
        square = _grid_area(printout, slot, below=0)
        yield from _caption(number, "" if printout.is_unique else tr("one of several"), square)
        yield from GridDrawer(printout.puzzle, square).answer(printout.solution)


def _fit_rules(text: str, width: float, height: float) -> FittedText:
    return fit_text(text, Weight.REGULAR, width, height, size=9, wrap_below=8.5)


def _fit_id(text: str, width: float, height: float) -> FittedText:
    return fit_text(text, Weight.REGULAR, width, height, size=7.5, wrap_below=6)


def _grid_area(printout: Printout, slot: Area, below: float) -> Area:
    """Where the grid goes in its slot: a little above the middle, as the middle looks too low."""
    height = slot.height - _CAPTION_HEIGHT - below
    side = min(slot.width, height, printout.puzzle.size * _LARGEST_CELL)
    top = slot.y + _CAPTION_HEIGHT + (height - side) * 0.3
    return Area(slot.x + (slot.width - side) / 2, top, side, side)


def _caption(number: int, note: str, square: Area) -> Iterator[Text]:
    baseline = square.y - 7
    yield Text(square.x, baseline, str(number), 13, Weight.SEMIBOLD)
    if note:
        room = square.width - text_width(f"{number} ", 13, Weight.SEMIBOLD)
        size = min(9.5, room / text_width(note, 1, Weight.REGULAR))
        yield Text(square.right, baseline, note, size, anchor="end")


def _description(printout: Printout) -> str:
    """Such as `9×9 killer sudoku · hard`. A classic KenKen needs no name."""
    puzzle = printout.puzzle
    name = "" if puzzle.variant.is_classic else f" {game_name(puzzle)}"
    is_hidden = any(cage.operator is Operator.HIDDEN for cage in puzzle.cages)
    hidden = tr("hidden operators") if is_hidden else ""
    return " · ".join(
        filter(None, [f"{puzzle.size}×{puzzle.size}{name}", level_label(printout.level), hidden])
    )
