"""A cage's *share* of a line is the digits that it has in the line's empty cells, as an int."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from kenken_tui.core.kenken.tutor.bits import bits_of, members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.tables import Table
from kenken_tui.core.kenken.tutor.wording import phrases as say


class Sharer(NamedTuple):
    cage: int
    places: tuple[int, ...]
    shares: Mapping[int, int]
    """Each with its fillings."""

    def having(self, digits: int, held: int) -> "Sharer":
        """With only the shares that have just `held` of these digits."""
        shares = {share: it for share, it in self.shares.items() if share & digits == held}
        return self._replace(shares=shares)

    def clashing(self, unions: Iterable[int]) -> "Sharer | None":
        """With only the shares that have a digit of each of these, if there are any."""
        shares: Iterable[int] = self.shares
        for union in unions:
            if not (shares := [share for share in shares if share & union]):
                return None
        return self._replace(shares={share: self.shares[share] for share in shares})

    def on(self, board: Board) -> "Sharer":
        """With only the shares that are still live."""
        live = board.live[self.cage]
        return self._replace(shares={share: it for share, it in self.shares.items() if it & live})

    def cells(self, board: Board) -> list[int]:
        return [board.layout.cages[self.cage][place] for place in self.places]

    def is_whole(self, board: Board) -> bool:
        return len(self.places) == len(board.layout.cages[self.cage])

    def name(self, board: Board, word: str = "and") -> str:
        if self.is_whole(board):
            return say.cage(board, self.cage)
        return say.cells(board, self.cells(board), word)

    def ways(self, board: Board) -> str:
        sets = sorted(map(members, self.shares))
        return say.ways(board, self.cage, sets) if self.is_whole(board) else say.shares(board, sets)

    def claim(self, board: Board) -> str:
        """`cage a (6x) is 1x6 or 2x3`, `(1,1) and (1,2) hold {1,6}`."""
        verb = "is" if self.is_whole(board) or len(self.places) == 1 else "hold"
        return f"{self.name(board)} {verb} {self.ways(board)}"


def sharers_of(board: Board, line: int) -> list[Sharer]:
    layout, places_by_cage = board.layout, dict[int, list[int]]()
    for cell in layout.houses[line]:
        if not board.digits[cell]:
            places_by_cage.setdefault(layout.cage_of[cell], []).append(layout.place_of[cell])
    return [
        Sharer(cage, tuple(places), _shares(table, tuple(places), board.live[cage]))
        for cage, places in places_by_cage.items()
        if (table := board.tables[cage])
    ]


def unions_of(sharers: Iterable[Sharer]) -> set[int]:
    """The digits that these cages can take between them."""
    unions = {0}
    for sharer in sharers:
        unions = {union | share for union in unions for share in sharer.shares if not union & share}
    return unions


@lru_cache(maxsize=1 << 12)
def _shares(table: Table, places: tuple[int, ...], live: int) -> Mapping[int, int]:
    groups = table.sets_in(places).items()
    return {bits_of(digits): fillings for digits, fillings in groups if fillings & live}
