"""What every technique is: a class that finds deductions, and whose instances justify them.

Only `find` and `kept` run while a puzzle is graded. Premises and statements are worked out later,
and only for the few deductions that a player is shown.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import ClassVar, NamedTuple, Protocol

from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.layout import Layout
from kenken_tui.core.kenken.tutor.wording.statements import Statement
from kenken_tui.core.level import Level

Removals = Sequence[tuple[int, int]]
"""Cells, each with a set of digits."""

ONE_STEP, SHORT, MEDIUM, LONG = 3, 6, 9, 13
"""Lengths of a deduction, in clauses: about one step of a hint, two, three and four."""


class Scope(Enum):
    """What `find` is given to look at. It looks again only when that has changed."""

    HOUSE = auto()
    CAGE = auto()
    GRID = auto()


class Evidence(Protocol):
    """The board on which a deduction was found, and the plainest facts to cite from it."""

    @property
    def board(self) -> Board: ...

    def against_digit(self, cell: int, digit: int) -> list[Fact]:
        """Why the cell is not this digit, where its cage's arithmetic may speak for itself."""

    def against_cells(self, cells: Iterable[int], digit: int) -> list[Fact]:
        """Likewise, why none of these cells is the digit."""

    def against_fillings(self, cage: int, fillings: int) -> list[Fact]:
        """The cage's own digits, and just enough other facts to rule out all these fillings."""


class Claim(NamedTuple):
    """What the words for a deduction have to show. It may be less than the deduction finds."""

    removed: Sequence[Fact] = ()
    crossed: Mapping[int, int] = {}
    """Cages, each with all the fillings of the sets that it loses."""
    since: Board | None = None
    """In a chain, the board before the supposition: only what has changed needs a reason."""
    position: Position | None = None
    """The player's, so that what rests on their marks can be said to."""


class Focus(NamedTuple):
    """The part of the grid that a deduction is about."""

    units: Sequence[int]
    """Houses and cages. There are none if it is about one cell."""
    cells: Sequence[int]
    digits: int = 0
    """Those that the words are about."""
    nudge: str | Statement = ""
    """What to look for, where that depends on the place."""

    @classmethod
    def on(cls, board: Board, *units: int, digits: int = 0, nudge: str = "") -> "Focus":
        every = [*board.layout.houses, *board.layout.cages]
        return cls(units, [cell for unit in units for cell in every[unit]], digits, nudge)

    @classmethod
    def on_cage(cls, board: Board, cage: int, digits: int = 0) -> "Focus":
        return cls.on(board, board.layout.cage_unit(cage), digits=digits)


class Deduction:
    """Not an `ABC`, whose `isinstance` is too slow here; mypy still enforces the methods."""

    name: ClassVar[str]
    level: ClassVar[Level]
    nudge: ClassVar[str]
    """What to look for, as the first stage of a hint puts it. It is translated when it is shown."""
    removals: Removals = ()
    placement: Fact | None = None

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        """The facts that the placement, or these of the removals, rest on."""
        return []

    def kept(self, board: Board) -> Mapping[int, int]:
        """The cages that it narrows, each with the fillings that it spares.

        The sets that are left with no filling are crossed out.
        """
        return {}

    def listed_cages(self, board: Board) -> Iterable[int]:
        """The cages whose sets or digits the words list, so that their marks must come to agree."""
        return ()

    def trimmed(self, board: Board, claim: Claim) -> Claim:
        """The claim, less whatever is better left to follow from the digit that it gives."""
        return claim

    @property
    def clauses(self) -> int:
        """About how many clauses there are to read."""
        return ONE_STEP

    @abstractmethod
    def statements(self, board: Board, claim: Claim) -> Iterable[Statement]:
        """The reasoning, a sentence at a time, for a reader who sees just `board`."""

    @abstractmethod
    def focus(self, board: Board) -> Focus: ...


class Placement(Deduction):
    def __init__(self, cell: int, digit: int) -> None:
        self.cell, self.digit = self.placement = cell, digit


class Technique(Deduction):
    """A deduction that can be searched for. Subclasses with the same `name` share a lesson."""

    scope: ClassVar[Scope]
    is_slow: ClassVar[bool] = False
    """Whether it takes so long on a large cage that `stop` must be asked before each."""

    @classmethod
    def units(cls, layout: Layout, changed: int) -> Sequence[int]:
        """What `find` should be given, once these houses and cages have changed.

        A technique whose `scope` does not tell overrides this.
        """
        houses = len(layout.houses)
        if cls.scope is Scope.CAGE:
            return members(changed >> houses)
        return members(changed & (1 << houses) - 1) if cls.scope is Scope.HOUSE else (0,)

    @classmethod
    @abstractmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        """The deductions about one unit. Those that turn out to change nothing are ignored."""


class DeadEnd(Deduction):
    """The grid cannot be finished. Techniques report one when they come across it."""

    name = "dead end"
    level = Level.EASY
