"""Beam search: at each depth, keep only the states that look nearest home.

A state's score is the sum, over the pattern's neighbouring pairs, of the square of each pair's
exact distance. Squaring makes the beam deal with the worst pairs first, rather than leave a few
hard ones to the end. Where pair tables would be too large, single tiles stand in.
"""

import numpy as np
from numpy.typing import NDArray

from kenken_tui.core.grid import Cell
from kenken_tui.core.seeded_random import SeededRandom
from kenken_tui.core.sliding.solver import assignments
from kenken_tui.core.sliding.solver.arrays import (
    FORBIDDEN,
    BackPointers,
    Indices,
    SearchTask,
    States,
    lowest,
)
from kenken_tui.core.sliding.solver.distance_tables import (
    UNREACHED,
    DistanceTables,
    Lookahead,
    first_affordable,
)
from kenken_tui.core.sliding.solver.solution import Metric
from kenken_tui.core.stopping import Stop, check

_MOST_MOVES_WITHOUT_GAIN = 60
"""How many moves may pass without a new lowest score."""

_WIDEST = {Metric.SLIDES: 50_000, Metric.TILES: 16_000}
"""The most states in a beam. A small puzzle could afford more, but gains next to nothing."""

_TOP = np.iinfo(np.uint16).max
_LATER_TILES_TOP = _TOP // 12  # much more, and the beam wanders off to tidy the other tiles

_GAP_DISCOUNT = {Metric.SLIDES: 0, Metric.TILES: 3}
"""The weight of a group's distance with the gap at its best, beside its true distance. Moving a
tile at a time, the gap walks once for many groups, and each would charge for the whole walk."""

_INDEX_BITS = 17  # room for the widest beam
_SCORE_BITS = 15
_HASH_SHIFT = _SCORE_BITS + _INDEX_BITS
_SLOT_BITS = 20


def search(task: SearchTask, work: int, stop: Stop, depth: int | None = None) -> list[Cell] | None:
    """Moves that finish the task, or None if the beam loses its way or passes the depth."""
    moves, width = task.moves, _width(task, work)
    score = _due_tiles_score(task, work * 2 // 5, stop)
    later_score = _later_tiles_score(task, stop) if task.due < len(task.wanted) else None
    states = assignments.cheapest(task, width // 2, stop)
    back_pointers, seen = BackPointers(moves, states), _SeenStates(task)
    best = (FORBIDDEN, 0)
    for step in range(depth or 2 * _likely_length(task) + _MOST_MOVES_WITHOUT_GAIN):
        check(stop)
        if not states or step > best[1] + _MOST_MOVES_WITHOUT_GAIN:
            break
        own = (score.over(states) + moves.penalties.take(states.last, axis=0)).ravel()
        totals = own + later_score.over(states).ravel() if later_score else own
        best = min(best, (int(own.min()), step))
        if best[0] == 0:
            arrivals = np.flatnonzero(own == 0)
            return back_pointers.route(int(arrivals[totals[arrivals].argmin()]))
        chosen = lowest(totals, width)
        states = states.children(moves, chosen)
        fresh = seen.fresh(states, totals[chosen])
        states = states.only(fresh)
        back_pointers.add(chosen[fresh])
    return None


def _likely_length(task: SearchTask) -> int:
    """On the high side: a shuffled board takes about this many one-tile moves."""
    return task.due * sum(task.moves.size) // 2


def _width(task: SearchTask, work: int) -> int:
    """As many states as the work pays for."""
    state_cost = 20 + len(task.wanted) * (task.moves.lanes + 4) // 8
    return min(max(work // (_likely_length(task) * state_cost), 2), _WIDEST[task.moves.metric])


def _due_tiles_score(task: SearchTask, table_cost: int, stop: Stop) -> Lookahead:
    """The score of the tiles that must get home. It is zero exactly when they all have."""
    tables = first_affordable(task, [task.neighbours], table_cost)
    exact = tables.distances(stop).reshape(len(tables.goals), task.moves.gap_states, -1)
    distances = np.minimum(exact, exact[exact < UNREACHED].max()).astype(np.uint16)
    distances += _GAP_DISCOUNT[task.moves.metric] * distances.min(axis=1, keepdims=True)
    return Lookahead(tables, _squared(distances, _TOP), stop)


def _later_tiles_score(task: SearchTask, stop: Stop) -> Lookahead:
    """A score of the tiles whose turn comes later, to prefer a finish that helps them."""
    tables = DistanceTables(task, [(index,) for index in range(task.due, len(task.wanted))])
    squares = _squared(tables.straight_distances(), _LATER_TILES_TOP)
    return Lookahead(tables, squares, stop)


def _squared(distances: NDArray[np.integer], top: int) -> NDArray[np.uint16]:
    """Scaled so that the largest is `top`, and rounded up so that only zero becomes zero."""
    squares = np.arange(int(distances.max()) + 1) ** 2
    scaled: NDArray[np.uint16] = (-(-squares * top // squares[-1])).astype(np.uint16)
    return np.stack([scaled.take(table.ravel()) for table in distances])


class _SeenStates:
    """Lets a beam drop the states that it has already met.

    States are recognised by a hash of the tiles that are due, so a rare mistake costs the beam one
    state and nothing worse. To find the best of those that are alike, each state's hash, score and
    index are packed into one number, and the numbers are sorted.
    """

    def __init__(self, task: SearchTask) -> None:
        rng = SeededRandom("hash")
        factors = [rng.below(1 << 32) << 32 | rng.below(1 << 32) | 1 for _ in range(task.due + 2)]
        self._place_factor, gap_state_factor, *self._tile_factors = map(np.uint64, factors)
        self._move_hashes = task.moves.after.astype(np.uint64) * gap_state_factor
        self._seen = np.zeros(1 << _SLOT_BITS, np.uint32)

    def fresh(self, states: States, scores: NDArray[np.int32]) -> Indices:
        """Which states are new, taking the lowest scored of any that are alike."""
        keys = self._hashes(states)
        keys &= ~np.uint64((1 << _HASH_SHIFT) - 1)
        keys |= _scaled_to_fit(scores) << _INDEX_BITS | np.arange(len(states), dtype=np.uint64)
        keys.sort()  # no two are equal, so every machine sorts them alike
        is_fresh = np.zeros(len(states), np.bool_)
        is_fresh[(keys & (1 << _INDEX_BITS) - 1).astype(np.intp)] = self._remember(keys)
        return np.flatnonzero(is_fresh)

    def _hashes(self, states: States) -> NDArray[np.uint64]:
        hashes = self._move_hashes[states.last]
        hashes += states.place.astype(np.uint64) * self._place_factor
        for cells, factor in zip(states.tiles, self._tile_factors, strict=False):
            hashes += cells * factor
        return hashes

    def _remember(self, keys: NDArray[np.uint64]) -> NDArray[np.bool_]:
        """Remember these sorted keys, and say which were not known."""
        hashes = (keys >> _HASH_SHIFT).astype(np.uint32)
        slots = (keys >> 64 - _SLOT_BITS).astype(np.intp)
        is_new: NDArray[np.bool_] = _is_first(hashes) & (self._seen[slots] != hashes)
        writers = np.flatnonzero(_is_first(slots))  # numpy leaves a clash of writes undefined
        self._seen[slots[writers]] = hashes[writers]
        return is_new


def _scaled_to_fit(scores: NDArray[np.int32]) -> NDArray[np.uint64]:
    """The scores in the same order, coarsened if need be to fit their bits."""
    above = (scores - scores.min()).astype(np.uint64)
    squeezed: NDArray[np.uint64] = above >> max(int(above.max()).bit_length() - _SCORE_BITS, 0)
    return squeezed


def _is_first(values: NDArray[np.integer]) -> NDArray[np.bool_]:
    is_first = np.ones(len(values), np.bool_)
    is_first[1:] = values[1:] != values[:-1]
    return is_first
