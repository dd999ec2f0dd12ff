"""One flat grid as it looks, before the solver has a say."""

from dataclasses import dataclass, field
from functools import cached_property

from kenken_tui.core.grid import Cell
from kenken_tui.scan.cages.cutting import Cut, best_cut
from kenken_tui.scan.cages.guesses import Guess, guesses_for
from kenken_tui.scan.cages.measures import edge_measures
from kenken_tui.scan.clues.decoding import Texts, likeliest
from kenken_tui.scan.clues.network import ClueNetwork
from kenken_tui.scan.clues.reading import has_operator, read_corners
from kenken_tui.scan.grid.flattening import FlatGrid
from kenken_tui.scan.grid.writing import Writing, writing_in
from kenken_tui.scan.strays import stray_clues


@dataclass(frozen=True)
class Sighting:
    size: int
    cut: Cut
    texts: dict[Cell, Texts]
    writing: Writing = field(default_factory=Writing)

    @cached_property
    def operators(self) -> int:
        """How many cages of several cells show an operator."""
        shown = (likeliest(self.texts[holder]) for holder in self._shared)
        return sum(has_operator(text) and "?" not in text for text in shown)

    @property
    def hides_operators(self) -> bool:
        return self.operators < 0.25 * len(self._shared)

    @cached_property
    def guesses(self) -> dict[Cell, list[Guess]]:
        hidden = self.hides_operators
        return {
            holder: guesses_for(cells, self.texts[holder], self.size, hidden=hidden)
            for holder, cells in self.cut.cages.items()
        }

    @cached_property
    def clarity(self) -> float:
        """The share of the grid that is in well-walled cages with plain clues, from 0 to 1."""
        plain = (
            len(cells) * guesses[0].odds
            for holder, cells in self.cut.cages.items()
            if (guesses := self.guesses[holder]) and self.cut.disputed.isdisjoint(cells)
        )
        return sum(plain) / self.size**2

    @property
    def is_puzzle(self) -> bool:
        """Whether it has a KenKen's clues, as a sudoku, a crossword or a table does not."""
        if len(self._shared) < self.size**2 / 12:
            return False
        if self.operators >= max(2, 0.4 * len(self._shared)):
            return True
        return self.clarity > 0.6 and len(self.cut.disputed) <= self.size**2 / 8

    @property
    def has_cages(self) -> bool:
        """Whether it has a KenKen's walls, whatever became of the clues."""
        sizes = [len(cells) for cells in self.cut.cages.values()]
        is_tidy = len(self.cut.disputed) < 0.25 * self.size**2 and len(set(sizes)) > 1
        return is_tidy and self.size > 3 and 1.5 < self.size**2 / len(sizes) < 5

    @property
    def is_filled_in(self) -> bool:
        """Whether nearly every cell holds a digit, as in an answer key."""
        return self.writing.in_middles > 0.85

    @property
    def seems_to_have_clues(self) -> bool:
        """Whether something is written where a KenKen's clues go, legibly or not.

        A sudoku has nothing there, a calendar has it in every cell, and a crossword has blocks.
        """
        writing = self.writing
        return self.size > 2 and 0.15 < writing.in_corners < 0.8 and writing.blacked_out < 0.08

    @property
    def _shared(self) -> list[Cell]:
        return [holder for holder, cells in self.cut.cages.items() if len(cells) > 1]


def sighting_of(grid: FlatGrid, network: ClueNetwork) -> Sighting:
    grid, texts = read_corners(grid, network)
    measures, writing = edge_measures(grid), writing_in(grid)

    def with_clues(texts: dict[Cell, Texts]) -> Sighting:
        bare = {cell: each.get("", 0.0) for cell, each in texts.items()}
        return Sighting(grid.size, best_cut(grid.size, measures, bare), texts, writing)

    first = with_clues(texts)
    strays = dict(stray_clues(grid, first.cut, texts, network)) if first.is_puzzle else {}
    return with_clues(texts | strays) if strays else first
