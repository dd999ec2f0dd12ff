"""The rows of the form for a new game, and the wish that their values add up to."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from kenken_tui.core.level import Level
from kenken_tui.core.sliding.dealer import (
    CLASSIC_BOARD,
    MAX_COLORS,
    MIN_COLORS,
    NamedPattern,
    Recipe,
    make_recipe,
)
from kenken_tui.core.sliding.levels import LEVEL_SPECS
from kenken_tui.core.sliding.puzzle import MAX_SIDE, MIN_SIDE
from kenken_tui.core.sliding.race import SECONDS_A_SLIDE
from kenken_tui.shell.dialogs.form import Field
from sliding_tui.screens.starting.wishes import Race, Wish

Values = dict[str, Any]


class Pastime(StrEnum):
    PATTERN = "pattern"
    PICTURE = "picture"
    NUMBERS = "numbers"
    RACE = "race"


def _number(name: str, label: str, least: int, most: int, note: str) -> Field:
    return Field(name, label, {each: str(each) for each in range(least, most + 1)}, note)


_GAME = Field(
    "game",
    "Game".ljust(len("Columns")),  # so that the choices stay put as rows come and go
    {each: each.value for each in Pastime},
    {
        Pastime.PATTERN: "Build a random pattern anywhere on the board.",
        Pastime.PICTURE: "Build a picture, and collect it in the gallery.",
        Pastime.NUMBERS: "Put numbered tiles in order, as in the 15-puzzle.",
        Pastime.RACE: "Build the pattern in the centre before the computer does. Best of five.",
    },
)
_LEVELS = {level: level.value for level in Level}
_LEVEL = Field(
    "level",
    "Level",
    {None: "own", **_LEVELS},
    {None: "Sizes of your own, below. New to the game? Try easy."}
    | {level: f"Par is {each.pars[0]} to {each.pars[-1]}." for level, each in LEVEL_SPECS.items()},
)
_STRENGTH = Field(
    "strength",
    "Level",
    _LEVELS,
    {level: f"The computer takes {pace} s a slide." for level, pace in SECONDS_A_SLIDE.items()},
)
_BOARD = (
    _number("rows", "Rows", MIN_SIDE, MAX_SIDE, "The board's rows. A square board stays square."),
    _number("columns", "Columns", MIN_SIDE, MAX_SIDE, "The board's columns."),
)
_RANDOM = (
    _number("height", "Height", 1, MAX_SIDE, "The pattern's rows. A square one stays square."),
    _number("width", "Width", 1, MAX_SIDE, "The pattern's columns."),
    _number("colors", "Colours", MIN_COLORS, MAX_COLORS, "More colours make it harder."),
)


def fields_for(values: Values, pictures: Sequence[NamedPattern]) -> tuple[Field, ...]:
    match values["game"]:
        case Pastime.RACE:
            return _GAME, _STRENGTH
        case Pastime.NUMBERS:
            return _GAME, *_BOARD
        case Pastime.PICTURE:
            return _GAME, _picture_row(values["picture"], pictures), *_BOARD
    return (_GAME, _LEVEL) if values["level"] else (_GAME, _LEVEL, *_BOARD, *_RANDOM)


def values_for(wish: Wish, pictures: Sequence[NamedPattern]) -> Values:
    recipe = wish if isinstance(wish, Recipe) else Recipe()
    values: Values = {"game": Pastime.PATTERN, "level": None, "strength": Level.EASY}
    values |= {"picture": pictures[0], "height": 3, "width": 3, "colors": recipe.colors}
    values["rows"], values["columns"] = recipe.board
    if isinstance(wish, Race):
        return values | {"game": Pastime.RACE, "strength": wish.strength}
    if isinstance(wish, Level):
        return values | {"level": wish}
    if recipe.classic:
        return values | {"game": Pastime.NUMBERS}
    if isinstance(recipe.pattern, NamedPattern):
        return values | {"game": Pastime.PICTURE, "picture": recipe.pattern}
    values["height"], values["width"] = recipe.pattern
    return values


def wish_from(values: Values) -> Wish:
    """Raises `CannotMakeError` if the sizes do not go together."""
    board = values["rows"], values["columns"]
    match values["game"]:
        case Pastime.RACE:
            return Race(values["strength"])
        case Pastime.NUMBERS:
            return make_recipe(board, colors=values["colors"], classic=True)
        case Pastime.PICTURE:
            return Recipe(board, values["picture"])
    level: Level | None = values["level"]
    return level or Recipe(board, (values["height"], values["width"]), values["colors"])


def suited(values: Values, before: Values) -> Values:
    """The values, with the others made to suit the one that has just changed."""
    values = dict(values)
    if (values["game"], values["picture"]) != (before["game"], before["picture"]):
        values["rows"], values["columns"] = _usual_board(values)
    else:
        for first, second in ("rows", "columns"), ("height", "width"):
            if before[first] == before[second] == values[second]:
                values[second] = values[first]
    for side, extent in ("rows", "height"), ("columns", "width"):
        if values[extent] != before[extent]:
            values[side] = max(values[side], values[extent])
        elif values["game"] is Pastime.PATTERN:
            values[extent] = min(values[side], values[extent])
    return values


def _usual_board(values: Values) -> tuple[int, int]:
    if values["game"] is Pastime.PICTURE:
        return make_recipe(pattern=values["picture"]).board
    return CLASSIC_BOARD if values["game"] is Pastime.NUMBERS else Recipe().board


def _picture_row(chosen: NamedPattern, pictures: Sequence[NamedPattern]) -> Field:
    """Too many to show at once, so it is the chosen one between its neighbours."""
    at = pictures.index(chosen)
    shown = [pictures[(at + step) % len(pictures)] for step in (-1, 0, 1)]
    words = {each: each.name for each in shown} | {shown[0]: "‹", shown[2]: "›"}
    return Field("picture", "Picture", words, f"Picture {at + 1} of {len(pictures)}.")
