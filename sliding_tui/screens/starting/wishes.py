"""What a player asks to play, and remembering it for next time."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from kenken_tui.core.errors import GameError
from kenken_tui.core.level import Level
from kenken_tui.core.record import CLASSIC
from kenken_tui.core.sliding.dealer import NamedPattern, Recipe, make_recipe
from kenken_tui.core.sliding.notation import read_size
from kenken_tui.core.sliding.notation.designs import looks_like_size
from kenken_tui.core.sliding.puzzle import size_name
from kenken_tui.storage.settings import Settings

_RACE = "race="


class Race(NamedTuple):
    strength: Level


Wish = Recipe | Level | Race


def pattern_text(recipe: Recipe) -> str:
    if recipe.classic:
        return CLASSIC
    pattern = recipe.pattern
    return pattern.name if isinstance(pattern, NamedPattern) else size_name(pattern)


def as_settings(wish: Wish) -> dict[str, str]:
    if isinstance(wish, Race):
        return {"sliding_pattern": f"{_RACE}{wish.strength}"}
    if isinstance(wish, Level):
        return {"sliding_pattern": wish.value}
    return {
        "sliding_board": size_name(wish.board),
        "sliding_pattern": pattern_text(wish),
        "sliding_colors": str(wish.colors),
    }


def last_wish(settings: Settings, pictures: Callable[[], list[NamedPattern]]) -> Wish:
    """The usual deal, if there was none or it can no longer be had."""
    text = settings.sliding_pattern
    with suppress(GameError, ValueError, KeyError):
        if text.startswith(_RACE):
            return Race(Level(text.removeprefix(_RACE)))
        if text in tuple(Level):
            return Level(text)
        board, colors = read_size(settings.sliding_board), int(settings.sliding_colors)
        if text == CLASSIC:
            return make_recipe(board, colors=colors, classic=True)
        if looks_like_size(text):
            return Recipe(board, read_size(text), colors)
        return Recipe(board, {each.name: each for each in pictures()}[text], colors)
    return Recipe()
