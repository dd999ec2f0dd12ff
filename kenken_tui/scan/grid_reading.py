"""What one flat grid appears to hold, before the solver checks it: cages, clues and other ink."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean
from typing import Self

from kenken_tui.core.grid import Cell
from kenken_tui.core.kenken.variant import Variant, classic, read_values
from kenken_tui.scan.cages import CageLayout, find_box, find_layouts, outline_measure, wall_measures
from kenken_tui.scan.clue_network import ClueNetwork, TextProbabilities, likeliest
from kenken_tui.scan.clues import (
    ClueCandidate,
    clue_candidates,
    has_legible_clues,
    has_operator,
    is_zero,
    marks_probability,
    no_clue_probability,
    read_corners,
    read_off_corner_clues,
    without_dashes,
)
from kenken_tui.scan.cursor import find_cursor
from kenken_tui.scan.flat_grid import FlatGrid
from kenken_tui.scan.ink import InkCoverage, ink_coverage, turns_with_centred_clues_moved

GOOD_CLARITY = 0.8
"""A reading with this `clarity` needs no second try."""

_GUESSWORK = 0.25
"""Clues whose likeliest texts have no higher a probability, on average, were not read at all."""


@dataclass(frozen=True)
class GridReading:
    """A grid's cages, the texts that each cell's corner may hold, and where it has ink."""

    size: int
    layout: CageLayout
    texts: dict[Cell, TextProbabilities]
    ink: InkCoverage = field(default_factory=InkCoverage)
    box: tuple[int, int] | None = None
    """The rows and columns of a box, if it has bold lines round boxes."""
    rival_layouts: tuple[CageLayout, ...] = ()
    """Other cages that suit the picture nearly as well, as where a cursor covers walls."""
    grid: FlatGrid | None = None
    """Its pixels, upright, from which the player's digits are read."""
    large_clues: frozenset[Cell] = frozenset()
    """The one-cell cages whose clue is printed in the middle, and so is no player's digit."""
    small_digits: frozenset[Cell] = frozenset()
    """Where clues are centred: the cells whose text is no clue, but a number of the player's."""

    @classmethod
    def illegible(cls, size: int) -> Self:
        """A grid in which nothing can be made out."""
        return cls(size, CageLayout({}, 0, frozenset()), {})

    @cached_property
    def operator_count(self) -> int:
        """How many cages of several cells show an operator."""
        shown = (likeliest(self.texts[clue_cell]) for clue_cell in self._multi_cell_cages)
        return sum(has_operator(text) and "?" not in text for text in shown)

    @property
    def hides_operators(self) -> bool:
        return self.operator_count < 0.25 * len(self._multi_cell_cages)

    @cached_property
    def shows_zero(self) -> bool:
        return any(is_zero(likeliest(self.texts[clue_cell])) for clue_cell in self.layout.cages)

    def candidates(self, variant: Variant) -> dict[Cell, list[ClueCandidate]]:
        """The clues that each cage may have, likeliest first, by the cell that holds its clue."""
        hidden = self.hides_operators
        return {
            clue_cell: clue_candidates(cells, self.texts[clue_cell], variant, hidden=hidden)
            for clue_cell, cells in self.layout.cages.items()
        }

    @cached_property
    def clarity(self) -> float:
        """The share of the grid that is in cages with clear walls and clues, from 0 to 1."""
        clarity = self._clarity_as(classic(self.size))
        if self.shows_zero:
            return max(clarity, self._clarity_as(Variant(read_values("from-zero", self.size))))
        return clarity

    def _clarity_as(self, variant: Variant) -> float:
        hidden = self.hides_operators
        clear_cells = (
            len(cells) * candidates[0].probability
            for clue_cell, cells in self.layout.cages.items()
            if self.layout.disputed.isdisjoint(cells)
            if (candidates := clue_candidates(cells, self.texts[clue_cell], variant, hidden=hidden))
        )
        return sum(clear_cells) / self.size**2

    @property
    def is_puzzle(self) -> bool:
        """Whether it has a KenKen's clues, as a sudoku, a crossword or a table does not."""
        if len(self._multi_cell_cages) < self.size**2 / 12:
            return False
        if self.operator_count >= max(2, 0.4 * len(self._multi_cell_cages)):
            surest = (max(self.texts[cell].values(), default=0) for cell in self.layout.cages)
            return fmean(surest) > _GUESSWORK
        return self.clarity > 0.6 and len(self.layout.disputed) <= self.size**2 / 8

    @property
    def has_cages(self) -> bool:
        """Whether it has a KenKen's walls, even if the clues are illegible."""
        sizes = [len(cells) for cells in self.layout.cages.values()]
        is_tidy = len(self.layout.disputed) < 0.25 * self.size**2 and len(set(sizes)) > 1
        return is_tidy and self.size > 3 and 1.5 < self.size**2 / len(sizes) < 5

    @property
    def is_filled_in(self) -> bool:
        """Whether nearly every cell holds a digit, as in an answer key."""
        return self.ink.in_middles > 0.85

    @property
    def seems_to_have_clues(self) -> bool:
        """Whether something is written where a KenKen's clues go, legibly or not.

        A sudoku has nothing there, a calendar has it in every cell, and a crossword has blocks.
        """
        ink = self.ink
        return self.size > 2 and 0.15 < ink.in_corners < 0.8 and ink.blacked_out < 0.08

    @property
    def _multi_cell_cages(self) -> list[Cell]:
        """The clue cell of each cage that has several cells."""
        return [clue_cell for clue_cell, cells in self.layout.cages.items() if len(cells) > 1]


def read_grid(grid: FlatGrid, network: ClueNetwork) -> GridReading:
    """Read it with its clues in the corners. If that is unclear, they may be marks, or centred."""
    upright, texts = read_corners([grid.turned(turn) for turn in range(4)], network)
    reading = _read_cages(upright, texts, network)
    if reading.clarity >= GOOD_CLARITY:
        return reading
    if _shows_operators(texts, grid.size):
        marks = _possible_marks(upright, texts)
        other: GridReading | None = _read_cages(upright, texts, network, may_be_digits=marks)
    else:
        other = _read_centred(grid, network)
    return other if other and other.is_puzzle and other.clarity > reading.clarity else reading


def _read_centred(grid: FlatGrid, network: ClueNetwork) -> GridReading | None:
    """None if nothing like clues is centred in its cells."""
    turns = turns_with_centred_clues_moved(grid)
    if not (turns and has_legible_clues(turns, network)):
        return None
    upright, texts = read_corners(turns, network)
    if not _shows_operators(texts, grid.size):
        return _read_cages(upright, texts, network)
    numbers = _bare_numbers(texts)
    reading = _read_cages(upright, texts, network, may_be_digits=numbers)
    return replace(reading, small_digits=numbers.difference(reading.layout.cages))


def _read_cages(
    grid: FlatGrid,
    texts: dict[Cell, TextProbabilities],
    network: ClueNetwork,
    may_be_digits: frozenset[Cell] = frozenset(),
) -> GridReading:
    """Find the cages of an upright grid, and then look again for clues outside the corners."""
    measures, ink, box = wall_measures(grid), ink_coverage(grid), find_box(grid)
    cursor = find_cursor(grid)
    if box:
        measures.append(outline_measure(grid))
        texts = {cell: without_dashes(each) for cell, each in texts.items()}

    def reading_of(texts: dict[Cell, TextProbabilities]) -> GridReading:
        no_clue = {cell: no_clue_probability(each) for cell, each in texts.items()}
        no_clue |= dict.fromkeys(may_be_digits, 0.5)
        clue_cells = _cells_with_clues(texts, grid.size) - may_be_digits
        # A cage with a second clue may be two cages.
        layout, *rivals = (
            replace(each, disputed=each.disputed | clue_cells.difference(each.cages))
            for each in find_layouts(grid.size, measures, no_clue, cursor)
        )
        # The bold lines may be the walls of cages that happen to be shaped like boxes.
        has_boxes = len(layout.cages) > grid.size
        return GridReading(
            grid.size, layout, texts, ink, box if has_boxes else None, tuple(rivals), grid
        )

    first = reading_of(texts)
    off_corner = (
        dict(read_off_corner_clues(grid, first.layout, texts, network)) if first.is_puzzle else {}
    )
    if not off_corner:
        return first
    large_clues = frozenset(it for it in off_corner if first.layout.cages.get(it) == (it,))
    return replace(reading_of(texts | off_corner), large_clues=large_clues)


def _cells_with_clues(texts: dict[Cell, TextProbabilities], size: int) -> set[Cell]:
    """Where clues show their operators, a bare number such as 135 is marks, and no clue."""
    sees_marks = _shows_operators(texts, size)
    return {
        cell
        for cell, each in texts.items()
        if no_clue_probability(each) + (marks_probability(each, size) if sees_marks else 0) < 0.5
    }


def _bare_numbers(texts: dict[Cell, TextProbabilities]) -> frozenset[Cell]:
    """Only the walls tell whether each is a one-cell cage's clue, or was written by the player."""
    return frozenset(cell for cell, each in texts.items() if likeliest(each).isdigit())


def _possible_marks(grid: FlatGrid, texts: dict[Cell, TextProbabilities]) -> frozenset[Cell]:
    """A cursor hides the walls round it, so a lone digit there is still taken for a clue."""
    numbers, cursor = _bare_numbers(texts), find_cursor(grid)
    if cursor is None:
        return numbers
    near = (it for it in numbers if abs(it[0] - cursor[0]) + abs(it[1] - cursor[1]) <= 1)
    return numbers.difference(it for it in near if len(likeliest(texts[it])) == 1)


def _shows_operators(texts: dict[Cell, TextProbabilities], size: int) -> bool:
    return sum(has_operator(likeliest(each)) for each in texts.values()) >= size - 1
