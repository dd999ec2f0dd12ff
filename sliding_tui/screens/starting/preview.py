"""What a wish would deal: a board of its size, with a pattern finished on it."""

from textual.geometry import Size

from kenken_tui.core.level import Level
from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.levels import LEVEL_SPECS
from kenken_tui.core.sliding.puzzle import by_cell, size_name
from kenken_tui.core.sliding.race import CENTRE, RACE_RECIPE
from kenken_tui.shell.look.palette import Palette
from kenken_tui.shell.look.words import MUTED, styled
from kenken_tui.shell.widgets.canvas import Block
from sliding_tui.screens.board.painter import Overlay, small_picture
from sliding_tui.screens.board.sprites import tile_set_for
from sliding_tui.screens.starting.wishes import Race, Wish, pattern_text


def preview(wish: Wish, palette: Palette, room: Size) -> list[Block]:
    recipe = _example(wish)
    puzzle = deal(recipe, seed=0)
    tile_set = tile_set_for(puzzle, palette)
    goal = puzzle.goal_at(CENTRE if isinstance(wish, Race) else (0, 0))
    tokens = {
        cell: tile_set.token(goal[cell]) if cell in goal else tile_set.faded
        for cell in by_cell(puzzle.board)
    }
    picture = small_picture(puzzle.board, tile_set, room - (0, 1), Overlay(tokens=tokens))
    caption = f"{pattern_text(recipe)} on {size_name(recipe.board)}"
    return [picture, styled(f"such as {caption}" if isinstance(wish, Level) else caption, MUTED)]


def _example(wish: Wish) -> Recipe:
    if isinstance(wish, Level):
        return LEVEL_SPECS[wish].recipes[0]
    return RACE_RECIPE if isinstance(wish, Race) else wish
