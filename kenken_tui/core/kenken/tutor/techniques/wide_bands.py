"""Line sums and parity as hints may use them: over any number of lines, and by least and most.

Most bands give nothing, so each is first screened with little work. There a set of totals is an
int, with bit t for the total t, and a part takes in its cage's filled cells too.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Deduction
from kenken_tui.core.kenken.tutor.layout import Layout
from kenken_tui.core.kenken.tutor.tables import Table
from kenken_tui.core.kenken.tutor.techniques.bands import Total
from kenken_tui.core.kenken.tutor.techniques.parts import BandPart, places_by_cage
from kenken_tui.core.kenken.tutor.techniques.totals import LineSum, Parity, SumAtLeast, SumAtMost

_MOST_COMBINATIONS = 6
"""How many ways to combine the other parts' totals a reader is asked to try."""
_MOST_UNSETTLED = 7
_NO_LIMIT = 1 << 16


class Band:
    """Some lines side by side, and the cages that meet them."""

    def __init__(self, layout: Layout, lines: range) -> None:
        self.lines = lines
        places: dict[int, list[int]] = {}
        for cell in sorted(cell for line in lines for cell in layout.houses[line]):
            places.setdefault(layout.cage_of[cell], []).append(layout.place_of[cell])
        self._whole = len(lines) * layout.size * (layout.size + 1) // 2
        self._open: list[tuple[int, tuple[int, ...]]] = []
        for cage, inside in places.items():
            clue = layout.puzzle.cages[cage]
            if clue.operator is Operator.ADD and len(inside) == len(clue.cells):
                self._whole -= clue.target
            else:
                self._open.append((cage, tuple(inside)))
        self.cages = [cage for cage, _ in self._open]
        """Those whose share of the sum is not plain from their clues."""

    def find(self, board: Board) -> Iterator[Deduction]:
        whole, unsettled = self._whole, dict[int, tuple[int, ...]]()
        for cage, places in self._open:
            if not (table := board.tables[cage]):
                return
            if len(totals := _totals(table, places, board.live[cage])) == 1:
                whole -= totals[0]
            elif not totals or len(unsettled) == _MOST_UNSETTLED:
                return
            else:
                unsettled[cage] = totals
        for kind, cage in _promising(whole, unsettled):
            yield self._deduction(kind, board, cage)

    def _deduction(self, kind: type[Total], board: Board, last: int) -> Total:
        parts = {}
        for cage, places in places_by_cage(board, self.lines).items():
            if table := board.tables[cage]:
                totals = _totals(table, tuple(places), board.live[cage])
            else:
                held = sum(digit for _, digit in board.held(cage))
                totals = (board.layout.puzzle.cages[cage].target - held,)
            parts[cage] = BandPart(cage, tuple(places), _RELIED_ON[kind](totals))
        part = parts.pop(last)
        return kind(board, self.lines, list(parts.values()), part)


def bands(layout: Layout, widths: range) -> list[Band]:
    size = layout.size
    return [
        Band(layout, range(start, start + width))
        for width in widths
        for start in range(2 * size)
        if start % size + width <= size and layout.variant.has_usual_values
    ]


_RELIED_ON: dict[type[Total], Callable[[Sequence[int]], Sequence[int]]] = {
    LineSum: lambda totals: totals,
    Parity: lambda totals: sorted({total % 2 for total in totals}),
    SumAtMost: lambda totals: range(totals[0], _NO_LIMIT) if totals[1:] else totals,
    SumAtLeast: lambda totals: range(totals[-1] + 1) if totals[1:] else totals,
}
"""What each kind of argument takes from the totals of a part."""


def _promising(whole: int, parts: dict[int, tuple[int, ...]]) -> Iterator[tuple[type[Total], int]]:
    """The kinds of argument that rule out a total of some part, each with that part's cage."""
    least = most = 0
    combinations, mixed = 1, []
    for cage, totals in parts.items():
        least, most = least + totals[0], most + totals[-1]
        combinations *= len(totals)
        if _is_mixed(totals):
            mixed.append(cage)
    for cage, totals in parts.items():
        if combinations <= _MOST_COMBINATIONS * len(totals):
            sums = 1
            for other, theirs in parts.items():
                if other != cage:
                    sums = _added(sums, theirs)
            if any(total > whole or not sums >> whole - total & 1 for total in totals):
                yield LineSum, cage
            continue
        spread = totals[-1] - totals[0]
        if least + spread > whole:
            yield SumAtMost, cage
        if most - spread < whole:
            yield SumAtLeast, cage
    if len(mixed) == 1 and len(parts) > 1:
        yield Parity, mixed[0]


def _added(sums: int, totals: Sequence[int]) -> int:
    result = 0
    for total in totals:
        result |= sums << total
    return result


@lru_cache(maxsize=1 << 12)
def _is_mixed(totals: tuple[int, ...]) -> bool:
    return len({total % 2 for total in totals}) > 1


@lru_cache(maxsize=1 << 12)
def _totals(table: Table, places: tuple[int, ...], live: int) -> tuple[int, ...]:
    groups = table.totals(places, sum)
    return members(sum(1 << total for total, fillings in groups.items() if fillings & live))
