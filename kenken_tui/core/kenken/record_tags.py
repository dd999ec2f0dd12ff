"""The tags in a KenKen's `Record.variant`, which say what games it compares with.

`record.variant_label` has their words.
"""

from contextlib import suppress

from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.kenken.operators import USUAL_OPERATORS, Operator
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import DEFAULT_OPERATORS, MAX_SIZE, MIN_SIZE, Recipe
from kenken_tui.core.kenken.variant import KILLER_BOXES, NAMED_DIGITS, Variant, read_values
from kenken_tui.core.level import Level
from kenken_tui.core.record import KILLER, Record

_NO_SINGLES = "no-singles"


def recipe_tags(recipe: Recipe) -> str:
    """Of a puzzle that the game made, such as `digits:primes only:+* no-singles`."""
    tags = variant_tags(recipe.variant, recipe.killer)
    tags += [] if recipe.killer else _operator_tags(recipe.operators)
    tags += ["hidden-operators"] if recipe.hide_operators else []
    tags += [_NO_SINGLES] if recipe.no_singles else []
    return " ".join(tags)


def puzzle_tags(puzzle: Puzzle) -> str:
    """Of a puzzle that the player brought. A usual operator may be missing by chance."""
    tags = variant_tags(puzzle.variant, puzzle.is_killer_sudoku)
    return " ".join(tags + _operator_tags(_operators(puzzle)))


def recipe_like(puzzle: Puzzle, record: Record) -> Recipe:
    """The recipe of another puzzle like this one, as near as the generator can come."""
    size = min(max(puzzle.size, MIN_SIZE), MAX_SIZE)
    level = Level(record.level) if record.level in list(Level) else Level.NORMAL
    tags = dict(tag.partition(":")[::2] for tag in record.variant.split())
    digits, no_singles = digits_text(puzzle.variant.values[:size]), _NO_SINGLES in tags
    with suppress(CannotMakeError):
        if puzzle.variant.is_killer and size in KILLER_BOXES:
            return Recipe(size, level, no_singles=no_singles, digits=digits, killer=True)
        operators = tags.get("only") or DEFAULT_OPERATORS + tags.get("also", "")
        has_hidden = any(cage.operator is Operator.HIDDEN for cage in puzzle.cages)
        hides = has_hidden and set(operators) <= set(DEFAULT_OPERATORS)
        return Recipe(size, level, operators, hides, no_singles, digits)
    return Recipe(size, level)


def variant_tags(variant: Variant, is_killer_sudoku: bool) -> list[str]:
    tags = [KILLER] if is_killer_sudoku else []
    if variant.box and not (is_killer_sudoku and variant.box == KILLER_BOXES.get(variant.size)):
        tags.append("boxes:{}x{}".format(*variant.box))
    if not (variant.repeats or is_killer_sudoku):
        tags.append("no-repeats")
    if not variant.has_usual_values:
        tags.append(f"digits:{digits_text(variant.values)}")
    return tags


def _operator_tags(operators: str) -> list[str]:
    if not operators.startswith(DEFAULT_OPERATORS):
        return [f"only:{operators}"]
    unusual = operators.removeprefix(DEFAULT_OPERATORS)
    return [f"also:{unusual}"] if unusual else []


def _operators(puzzle: Puzzle) -> str:
    """The usual ones, and any other that it uses."""
    used = {cage.operator for cage in puzzle.cages} - {Operator.HIDDEN}
    return "".join(it for it in Operator if it in used or it in USUAL_OPERATORS)


def digits_text(values: tuple[int, ...]) -> str:
    """As `Recipe.digits` takes them. The same digits always get the same text."""
    names = (name for name in ("", *NAMED_DIGITS) if read_values(name, len(values)) == values)
    return next(names, ",".join(map(str, values)))
