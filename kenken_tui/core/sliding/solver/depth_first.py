"""Search for a solution of one length: depth first, over blocks of states.

A block is large enough for numpy to pay, and each depth holds the children of just one block, so
the memory used does not grow with the time spent.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.solver.arrays import BackPointers, Indices, MoveTable, States
from kenken_tui.core.stopping import Stop, check

_TILES_AT_ONCE = 1 << 19
"""In all the children of a block."""


class SearchShare(NamedTuple):
    """The part of the whole search that some states stand for, were all states equally hard."""

    start: float = 0
    width: float = 1


class SearchSpace(Protocol):
    """A puzzle's states, and a lower bound that is zero only for those that are solved."""

    moves: MoveTable

    def roots(self, length: int) -> Iterator[tuple[States, SearchShare]]:
        """Where the search starts, less any that are more than `length` moves from home."""

    def onward(self, states: States, left: int) -> tuple[Indices, States]:
        """The children that may be within `left` moves of home: their numbers, and themselves."""

    def on_board(self, route: list[Cell]) -> list[Cell]:
        """The route as it is played."""


def route_of_length(
    length: int, space: SearchSpace, report: Callable[[float], None], stop: Stop
) -> list[Cell] | None:
    """A solution of this length, if there is one. It is taken that there is none shorter."""
    for roots, share in space.roots(length):
        back_pointers = BackPointers(space.moves, roots)
        depths = [_children(roots, share, space, length - 1)]
        while depths:
            check(stop)
            if not (block := next(depths[-1], None)):
                depths.pop()
                continue
            numbers, states, share = block
            back_pointers.back_to(len(depths) - 1)
            if len(depths) == length:
                return space.on_board(back_pointers.route(int(numbers[0])))
            report(share.start)
            back_pointers.add(numbers)
            depths.append(_children(states, share, space, length - len(depths) - 1))
    return None


def blocks(
    states: States, share: SearchShare, children: int
) -> Iterator[tuple[slice, SearchShare]]:
    """The states cut into blocks, given the most children that one can have."""
    step = max(_TILES_AT_ONCE // ((len(states.tiles) + 1) * children), 1)
    for start in range(0, len(states), step):
        each = share.width / len(states)
        count = min(step, len(states) - start)
        yield slice(start, start + count), SearchShare(share.start + start * each, count * each)


def _children(
    parents: States, share: SearchShare, space: SearchSpace, left: int
) -> Iterator[tuple[Indices, States, SearchShare]]:
    numbers, states = space.onward(parents, left)
    for run, part in blocks(states, share, space.moves.lanes):
        yield numbers[run], states.part(run), part
