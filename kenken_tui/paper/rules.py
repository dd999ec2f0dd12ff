"""The rules in words: the lines under a grid, and the page of rules with its worked example."""

import re
from collections.abc import Iterator, Sequence
from math import inf

from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.worked_example import worked_example
from kenken_tui.core.language import tr, translatable
from kenken_tui.paper.drawing import MM, Area, Shape, Text, Weight
from kenken_tui.paper.grids import GridDrawer
from kenken_tui.paper.typeface import fit_text

_SIGNS = {
    Operator.ADD: translatable("+ means add the digits. 2 and 3 make 5+."),
    Operator.SUBTRACT: translatable(
        "− means start with the biggest digit and subtract. 4 and 1 make 3−."
    ),
    Operator.MULTIPLY: translatable("× means multiply the digits. 2 and 3 make 6×."),
    Operator.DIVIDE: translatable("÷ means divide one digit by the others. 2 and 4 make 2÷."),
}
_TYPE_SIZE = 13
_INDENT = 16
_EXAMPLE_SIDE = 64 * MM


def game_name(puzzle: Puzzle) -> str:
    if puzzle.is_killer_sudoku:
        return tr("killer sudoku")
    return tr("KenKen with boxes") if puzzle.variant.box else "KenKen"


def unusual_rules(puzzle: Puzzle) -> str:
    """What someone who knows KenKen must be told. It is empty for a classic puzzle."""
    sums = [tr("Each dashed cage adds up to its clue.")] if puzzle.is_killer_sudoku else []
    return _typeset(" ".join([*sums, *puzzle.unusual_rules]))


def rules_under(puzzle: Puzzle) -> str:
    """Its digits and its unusual rules, for a pupil who has only this puzzle."""
    digits = puzzle.variant.digits_rule() if puzzle.variant.has_usual_values else ""
    hidden = _hidden_rule() if Operator.HIDDEN in _signs_in([puzzle]) else ""
    return " ".join(filter(None, [digits, unusual_rules(puzzle), hidden]))


def draw_rules(puzzles: Sequence[Puzzle], body: Area, *, has_codes: bool) -> Iterator[Shape]:
    """The rules that these puzzles need, and below them an example of the first one's kind."""
    rules = list(_rules(puzzles))
    if has_codes:
        rules.append(tr("To play a puzzle on a phone, point the camera at its QR code."))
    shapes, bottom = _section(tr("How to play"), [("•", it) for it in rules], body)
    yield from shapes
    variant = puzzles[0].variant
    kind = (variant.box is None, variant.repeats)
    alike = [it for it in puzzles if (it.variant.box is None, it.variant.repeats) == kind]
    example = worked_example(variant, _signs_in(alike) or [Operator.ADD])
    square = Area(body.x, bottom + 10 * MM, _EXAMPLE_SIDE, _EXAMPLE_SIDE)
    yield from GridDrawer(example.puzzle, square).puzzle(Position.of(example.solution))
    left = square.right + 8 * MM
    lines = [("", rules_under(example.puzzle))]
    lines += [(f"{number}.", _typeset(step)) for number, step in enumerate(example.steps(), 1)]
    yield from _section(tr("An example"), lines, Area(left, square.y, body.right - left, inf))[0]


def _rules(puzzles: Sequence[Puzzle]) -> Iterator[str]:
    yield tr("Write one digit in each cell. The line under each puzzle says which digits to use.")
    yield tr("Each row and each column must hold each of those digits once.")
    if any(not it.variant.box for it in puzzles):
        yield tr("A cage is a group of cells with a bold line round it.")
    if any(it.variant.box for it in puzzles):
        yield tr(
            "In a grid with dashed lines, a cage is a group of cells with a dashed line round it. "
            "The bold lines mark boxes, and each box must also hold each digit once."
        )
    if kenkens := [it for it in puzzles if not it.is_killer_sudoku]:
        yield tr("The digits in a cage must make the clue in its corner. They may be in any order.")
        signs = _signs_in(kenkens)
        meanings = {meaning for sign in signs for meaning in sign.meanings}
        words = dict(_SIGNS)
        if any(it.variant.values[0] < 0 for it in kenkens):  # Then any digit may come first.
            words[Operator.SUBTRACT] = translatable(
                "− means take the others from one digit. 1 and 4 make 3−."
            )
        yield from (tr(words.get(it, it.rule.explanation)) for it in Operator if it in meanings)
        if Operator.HIDDEN in signs:
            yield _hidden_rule()
    if len(kenkens) < len(puzzles):
        yield tr("In a killer sudoku, the digits in a cage add up to the clue in its corner.")
    yield tr("A cage with one cell holds the number in its corner.")
    if all(not it.variant.repeats for it in puzzles):
        yield tr("No digit repeats in a cage.")
    elif all(it.variant.repeats and not it.variant.box for it in puzzles):
        yield tr("A digit may repeat in a cage, but not in the same row or column.")
    else:
        yield tr("A digit may repeat in a cage, unless another rule of the puzzle forbids it.")


def _hidden_rule() -> str:
    return tr("A clue with no sign may use +, −, × or ÷.")


def _signs_in(puzzles: Sequence[Puzzle]) -> list[Operator]:
    used = {cage.operator for it in puzzles for cage in it.cages if len(cage.cells) > 1}
    return [operator for operator in Operator if operator in used]


def _section(heading: str, items: list[tuple[str, str]], area: Area) -> tuple[list[Text], float]:
    """A heading over paragraphs, each after its bullet or number, and the y at which they end."""
    texts, y = [Text(area.x, area.y + 11, heading, 16, Weight.SEMIBOLD)], area.y + 18
    for bullet, words in items:
        indent = _INDENT if bullet else 0
        fitted = fit_text(words, Weight.REGULAR, area.width - indent, inf, _TYPE_SIZE, _TYPE_SIZE)
        lines = fitted.below(area.x + indent, y)
        texts += [lines[0]._replace(x=area.x, text=bullet), *lines] if bullet else lines
        y += fitted.height + 5
    return texts, y


def _typeset(text: str) -> str:
    """With a printer's signs in its sums, which stay on one line. Words keep their hyphens."""
    text = text.replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")
    signs = {"-": "−", "x": "×", "/": "÷"}
    return re.sub(r"(?<=[\d)])[-x/](?=[\d(])|-(?=\d)", lambda found: signs[found[0]], text)
