"""What a player chooses to play: remembering it, finding it from a game, and suggesting it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from kenken_tui.core.errors import GameError
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.level import Level
from kenken_tui.core.record import CLASSIC, Kind, Record, sliding_variant
from kenken_tui.core.sliding.dealer import MIN_COLORS, NamedPattern, Recipe, make_recipe
from kenken_tui.core.sliding.levels import MOST_STARS, harder, level_of
from kenken_tui.core.sliding.notation import read_size
from kenken_tui.core.sliding.notation.designs import looks_like_size
from kenken_tui.core.sliding.pattern_labels import pattern_label
from kenken_tui.core.sliding.puzzle import (
    GAP,
    MAX_SIDE,
    Numbering,
    Puzzle,
    size_name,
    size_of,
    tiles_of,
)
from kenken_tui.storage.settings import Settings

_RACE = "race="
_SMALLEST_SUGGESTED = 3


class Race(NamedTuple):
    """The choice of a match against the computer."""

    strength: Level


GameChoice = Recipe | Level | Race
"""A deal of given sizes, a deal of a given difficulty, or a race."""


def pattern_text(recipe: Recipe) -> str:
    """Such as `3x3`, `heart` or `classic`."""
    if recipe.classic:
        return CLASSIC
    pattern = recipe.pattern
    return pattern.name if isinstance(pattern, NamedPattern) else size_name(pattern)


def as_settings(choice: GameChoice) -> dict[str, str]:
    """The settings from which `last_choice` gives this choice again."""
    if isinstance(choice, Race):
        return {"sliding_pattern": f"{_RACE}{choice.strength}"}
    if isinstance(choice, Level):
        return {"sliding_pattern": choice.value}
    return {
        "sliding_board": size_name(choice.board),
        "sliding_pattern": pattern_text(choice),
        "sliding_colors": str(choice.colors),
    }


def last_choice(settings: Settings, pictures: Callable[[], list[NamedPattern]]) -> GameChoice:
    """Gives the default recipe if nothing was chosen before, or its picture has gone."""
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


def record_for(puzzle: Puzzle) -> Record:
    """The record that a game of this puzzle begins with."""
    size = size_name(size_of(puzzle.board))
    if numbering := puzzle.numbering:
        goal = "" if numbering is Numbering.GAP_LAST else f"goal:{numbering}"
        return Record(Kind.SLIDING, size, CLASSIC, variant=goal)
    variant = sliding_variant(_colors(puzzle))
    return Record(Kind.SLIDING, size, size_name(size_of(puzzle.pattern)), variant=variant)


def is_picture(puzzle: Puzzle, record: Record) -> bool:
    """Whether the pattern has a name, and so is not a random one."""
    return not puzzle.numbered and record.level != size_name(size_of(puzzle.pattern))


def deal_like(puzzle: Puzzle, record: Record) -> Recipe | Level:
    """What to deal for another game like this one."""
    board, size = size_of(puzzle.board), size_of(puzzle.pattern)
    if record.grade in tuple(Level):
        return Level(record.grade)
    if numbering := puzzle.numbering:
        return make_recipe(board, classic=True, numbering=numbering)
    pattern = NamedPattern(record.level, puzzle.pattern) if is_picture(puzzle, record) else size
    return make_recipe(board, pattern, max(_colors(puzzle), MIN_COLORS))


def _colors(puzzle: Puzzle) -> int:
    return len(set(tiles_of(puzzle.board)) - {GAP})


class Suggestion(NamedTuple):
    """What to play after a win, and the words that offer it."""

    words: str
    choice: GameChoice


def suggest(
    puzzle: Puzzle, par: int, stars: int, uncollected: Sequence[NamedPattern], *, is_picture: bool
) -> Suggestion:
    """A step up after three stars, a step down after one, and else a change."""
    step = {MOST_STARS: 1, 1: -1}.get(stars, 0)
    if numbering := puzzle.numbering:
        side = max(size_of(puzzle.board)) + step
        if step and _SMALLEST_SUGGESTED <= side <= MAX_SIDE:
            board = side, side
            words = tr("Try {size}", size=size_name(board))
            return Suggestion(words, make_recipe(board, classic=True, numbering=numbering))
    elif not is_picture and (level := harder(level_of(par), step)) is not level_of(par):
        words = translatable("Step up to {level}") if step > 0 else translatable("Try {level}")
        return Suggestion(tr(words, level=level.label), level)
    if uncollected:
        picture = min(uncollected, key=lambda each: len(tiles_of(each.tiles)))
        words = tr("Collect the {name} picture", name=pattern_label(picture.name))
        return Suggestion(words, make_recipe(pattern=picture))
    return Suggestion(tr("Race the computer"), Race(Level.EASY))
