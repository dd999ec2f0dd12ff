"""Puzzles and ways to start that the sliding screens' tests share."""

from kenken_tui.core.sliding.counting import slide_direction
from kenken_tui.core.sliding.dealer import make_recipe
from kenken_tui.core.sliding.puzzle import size_of, tiles_of
from kenken_tui.core.sliding.rules import cells_between

TWO_SLIDES = "RGB/OYW/PC.:GB/OY"
EIGHT = "8 6 7/2 5 4/3 0 1"
FIVE = "WRGBB/YOOBY/OWRGY/RBO.R/GYWGW:GGR/YRG/GYW"
_WAYS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}


def dealing(*recipe, seed=1, **more):
    return lambda app: app.sliding.deal(make_recipe(*recipe, **more), seed)


def shape(player):
    puzzle = player.game.puzzle
    return size_of(puzzle.board), size_of(puzzle.pattern), len(set(tiles_of(puzzle.board))) - 1


async def make_moves(player, moves):
    """By Shift+arrows, a tile at a time."""
    gap, keys = player.game.position.gap, []
    for move in moves:
        keys += [f"shift+{_WAYS[slide_direction(move, gap)]}"] * len(cells_between(gap, move))
        gap = move
    await player.press(" ".join(keys))


async def win(player):
    """In par, with no help."""
    await player.finish_work()
    await make_moves(player, player.app.page.routes.known(player.game.position).moves)
    assert player.game.is_won


async def start_next(player, keys):
    """A level is dealt in a thread, and there is no page while one gives way to the next."""
    last = player.app.page
    await player.press(keys)
    await player.until(lambda: player.app.page not in (None, last))
    await player.settle()
