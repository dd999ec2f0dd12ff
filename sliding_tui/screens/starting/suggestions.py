"""What to play after a win."""

from collections.abc import Sequence
from typing import NamedTuple

from kenken_tui.core.level import Level
from kenken_tui.core.sliding.dealer import NamedPattern, make_recipe
from kenken_tui.core.sliding.levels import MOST_STARS, harder, level_of
from kenken_tui.core.sliding.puzzle import MAX_SIDE, Puzzle, size_name, size_of, tiles_of
from sliding_tui.screens.starting.wishes import Race, Wish

_SMALLEST_SUGGESTED = 3


class Suggestion(NamedTuple):
    words: str
    wish: Wish


def suggest(
    puzzle: Puzzle, par: int, stars: int, uncollected: Sequence[NamedPattern], *, is_picture: bool
) -> Suggestion:
    """A step up after three stars, a step down after one, and else a change."""
    step = {MOST_STARS: 1, 1: -1}.get(stars, 0)
    if puzzle.numbered:
        side = max(size_of(puzzle.board)) + step
        if step and _SMALLEST_SUGGESTED <= side <= MAX_SIDE:
            board = side, side
            return Suggestion(f"Try {size_name(board)}", make_recipe(board, classic=True))
    elif not is_picture and (level := harder(level_of(par), step)) is not level_of(par):
        return Suggestion(f"{'Step up to' if step > 0 else 'Try'} {level}", level)
    if uncollected:
        picture = min(uncollected, key=lambda each: len(tiles_of(each.tiles)))
        return Suggestion(f"Collect {picture.name}", make_recipe(pattern=picture))
    return Suggestion("Race the computer", Race(Level.EASY))
