"""What to print, how, and to which file.

It does not import ReportLab, so options and dialogs can be built from it without delay.
"""

import os
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import Grid
from kenken_tui.core.kenken.formats import keen_id
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.language import tr, tr_count
from kenken_tui.storage.paths import typed_path

PER_PAGE = (1, 2, 3, 4, 5, 6)
"""The numbers of puzzles that a page can hold."""

LONGEST_TITLE = 200
LARGEST_LEGIBLE = {3: 14, 4: 14, 5: 10, 6: 10}
"""By puzzles to a page, the largest grid whose cells are still about 6 mm wide."""


class Paper(StrEnum):
    """A size of paper."""

    A4 = "a4"
    LETTER = "letter"


class Printout(NamedTuple):
    """One puzzle to print. It is in the answer key if it has a `solution`."""

    puzzle: Puzzle
    level: str = ""
    position: Position | None = None
    solution: Grid[int] | None = None
    is_unique: bool = True
    number: int | None = None
    """The number printed above it. If None, its place among those printed."""

    @property
    def link(self) -> str:
        """The link that opens it in Keen's web page. It is empty if Keen cannot open it."""
        try:
            return keen_id.write_link(self.puzzle)
        except GameError:
            return ""


class Booklet(NamedTuple):
    """The layout of a PDF: its paper, how many puzzles a page holds, and its headings."""

    paper: Paper = Paper.A4
    per_page: int | None = None
    """If None, as many as leave room to write."""
    title: str = ""
    name_line: bool = True
    rules: bool = False
    """Whether the first page holds the rules and a worked example."""
    qr: bool = False
    """Whether each puzzle that has a link gets a QR code of it."""


def missing_qr_notice(printouts: Sequence[Printout], booklet: Booklet) -> str:
    """Says how many puzzles lack the QR code that was asked for. It is empty if none does."""
    count = sum(not each.link for each in printouts) if booklet.qr else 0
    notice = tr_count(
        "{count} puzzle has no QR code, as Keen's web page cannot open its size or rules",
        "{count} puzzles have no QR code, as Keen's web page cannot open their size or rules",
        count,
    )
    return notice if count else ""


def pdf_path(name: str) -> Path:
    """The file that a typed name means. `.pdf` may be left off."""
    path = typed_path(name)
    if not path.name or name.endswith(("/", os.sep)):
        raise GameError(tr("The PDF needs a file name, such as puzzles.pdf"))
    return path if path.suffix.lower() == ".pdf" else path.with_name(f"{path.name}.pdf")
