"""The pages of a booklet: worksheets, and then the answer key."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil
from typing import TypeVar

from kenken_tui.paper import panels
from kenken_tui.paper.booklet import Booklet, Paper, Printout
from kenken_tui.paper.drawing import DARK, MM, Area, Drawing, Ink, Lettering, Stroke, Weight
from kenken_tui.paper.typeface import LEADING, checked_title, fitted

T = TypeVar("T")

PAGE_SIZES = {Paper.A4: (210 * MM, 297 * MM), Paper.LETTER: (8.5 * 72, 11 * 72)}

_MARGIN = 15 * MM
_GUTTER = 8 * MM
_FOOT = 7 * MM
_NAME_WIDTH = 72 * MM
_COLUMNS = {1: 1, 2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 12: 3}
_WORKSHEETS_UP_TO_SIZE = {4: 6, 6: 4, 9: 2}
_ANSWERS_UP_TO_SIZE = {9: 12, 14: 6, 20: 2}
_RULES = (
    "No number repeats in a row or column. "
    "The numbers in each outlined cage must make the clue in its corner."
)


def pages(printouts: Sequence[Printout], booklet: Booklet) -> list[Drawing]:
    """Each page is drawn only as it is read. Raises `GameError` for a title that cannot be set."""
    title = checked_title(booklet.title)
    width, height = PAGE_SIZES[booklet.paper]
    inside = Area(_MARGIN, _MARGIN, width - 2 * _MARGIN, height - 2 * _MARGIN)
    largest = max(each.puzzle.size for each in printouts)
    numbered = [(each.number or place, each) for place, each in enumerate(printouts, 1)]
    made: list[Drawing] = []

    per_page = booklet.per_page or _roomy(largest, len(printouts))
    head, body = _head(title, booklet.name_line, inside)
    for batch in _batches(numbered, per_page):
        drawn = panels.worksheets(batch, _slots(body, per_page))
        made.append(chain(head, drawn, _foot(_RULES, len(made) + 1, inside)))

    per_page = _for_size(_ANSWERS_UP_TO_SIZE, largest)
    head, body = _head(f"{title} · Answers" if title else "Answers", False, inside)
    for batch in _batches([each for each in numbered if each[1].solution], per_page):
        drawn = panels.answers(batch, _slots(body, per_page))
        made.append(chain(head, drawn, _foot("", len(made) + 1, inside)))
    return made


def _for_size(counts: dict[int, int], size: int) -> int:
    return next((count for most, count in counts.items() if size <= most), 1)


def _roomy(size: int, count: int) -> int:
    """As many a page as keep cells about 12 mm wide or more, and no more than there are."""
    return min(count, _for_size(_WORKSHEETS_UP_TO_SIZE, size))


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


def _head(title: str, name_line: bool, inside: Area) -> tuple[list[Ink], Area]:
    """The title and the line for a name, and the room that is left between them and the foot."""
    head: list[Ink] = []
    baseline = inside.y + 14
    if title:
        width = inside.width - (_NAME_WIDTH + _GUTTER) * name_line
        lines, size = fitted(title, Weight.SEMIBOLD, width, 48, size=20, wrap_below=14)
        for above, line in enumerate(lines):
            baseline = inside.y + 14 + above * size * LEADING
            head.append(Lettering(inside.x, baseline, line, size, Weight.SEMIBOLD))
    if name_line:
        left = inside.right - _NAME_WIDTH
        head.append(Lettering(left, baseline, "Name", 10))
        head.append(Stroke(left + 29, baseline + 1, inside.right, baseline + 1, 0.5))
    top = baseline + _GUTTER if head else inside.y
    return head, Area(inside.x, top, inside.width, inside.bottom - _FOOT - top)


def _foot(note: str, number: int, inside: Area) -> Iterator[Ink]:
    if note:
        yield Lettering(inside.x, inside.bottom, note, 8.5, shade=DARK)
    yield Lettering(inside.right, inside.bottom, str(number), 8.5, anchor="end", shade=DARK)
