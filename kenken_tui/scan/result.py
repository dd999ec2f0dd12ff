"""What was read from one grid in a picture, and how far to trust it."""

from dataclasses import dataclass
from typing import Self

from kenken_tui.core.grid import Cell, Grid, cell_name, filled_with, with_changes
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.variant import Variant, classic
from kenken_tui.core.language import tr

_MOST_NAMED = 5


@dataclass(frozen=True, slots=True)
class ScannedCage:
    """One cage as read: its cells in reading order, and `cage`, which adds the clue if legible."""

    cells: tuple[Cell, ...]
    cage: Cage | None
    doubtful: bool = False
    """A person should compare it with the picture. True of every repaired clue."""
    repaired_from: str | None = None
    """What the clue looked like, where that made no puzzle and a less likely reading did."""
    has_unknown_sign: bool = False

    @property
    def warning(self) -> str | None:
        place = cell_name(self.cells[0])
        if self.has_unknown_sign:
            return tr(
                "the clue at {cell} may have a sign that is not read, such as % or ^", cell=place
            )
        if self.cage is None:
            return tr("the clue at {cell} could not be read", cell=place)
        clue = self.cage.clue
        if self.repaired_from is not None:
            return tr(
                "the clue at {cell} looks like {seen}, and was repaired to {clue}",
                cell=place,
                seen=self.repaired_from,
                clue=clue,
            )
        if self.doubtful:
            return tr("the cage {clue} at {cell} is doubtful", clue=clue, cell=place)
        return None


@dataclass(frozen=True, slots=True)
class ScannedDigit:
    """What the player has written in one cell. With no `value` it is illegible, and left out."""

    cell: Cell
    value: int | None
    doubtful: bool = False

    @property
    def warning(self) -> str | None:
        place = cell_name(self.cell)
        if self.value is None:
            return tr("the writing in {cell} could not be read, and was left out", cell=place)
        if self.doubtful:
            return tr("the {digit} in {cell} may be another digit", digit=self.value, cell=place)
        return None


@dataclass(frozen=True, slots=True)
class Scan:
    """One grid as read. Its cages are connected, cover it, and can each make their clue.

    A grid that was seen but could not be read has no cages, and its `fault` says where it is.
    """

    size: int
    cages: tuple[ScannedCage, ...]
    page: int = 1
    fault: str | None = None
    """Why the reading as a whole is suspect, such as that it has no solution."""
    variant: Variant | None = None
    """None means the classic rules."""
    note: str | None = None
    """Which unusual rules it was read with, if those were inferred from the picture."""
    digits: tuple[ScannedDigit, ...] = ()
    """The cells that the player has filled in, right or wrong, in reading order."""
    has_marks: bool = False
    """Marks are seen, but not read."""

    @classmethod
    def of(cls, puzzle: Puzzle, page: int) -> Self:
        """A puzzle that is known for certain."""
        cages = tuple(ScannedCage(cage.cells, cage) for cage in puzzle.cages)
        return cls(puzzle.size, cages, page, variant=puzzle.variant)

    @property
    def is_unread(self) -> bool:
        return not self.cages

    @property
    def puzzle(self) -> Puzzle | None:
        """The puzzle that was read, or None if a clue is missing."""
        cages = tuple(each.cage for each in self.cages if each.cage)
        if self.is_unread or len(cages) < len(self.cages):
            return None
        return Puzzle(self.size, cages, self.variant or classic(self.size))

    @property
    def digit_grid(self) -> Grid[int]:
        """The digits that were read, as a position holds them."""
        variant = self.variant or classic(self.size)
        read = {it.cell: variant.digit(it.value) for it in self.digits if it.value is not None}
        return with_changes(filled_with(0, self.size, self.size), read)

    @property
    def digit_warnings(self) -> list[str]:
        """What whoever uses the digits must be told, beside `warnings`."""
        marks = tr("its pencil marks were left out") if self.has_marks else None
        return list(filter(None, [*(each.warning for each in self.digits), marks]))

    @property
    def warnings(self) -> list[str]:
        """Its note, doubts, repairs and fault. With none, it is clear and has one solution."""
        return list(filter(None, [self.note, *(each.warning for each in self.cages), self.fault]))


def faults_of(unread: list[Scan]) -> str:
    """The first few grids that could not be read, in one line."""
    named = [str(scan.fault) for scan in unread[:_MOST_NAMED]]
    others = len(unread) - len(named)
    return "; ".join([*named, tr("and {count} more", count=others)] if others else named)
