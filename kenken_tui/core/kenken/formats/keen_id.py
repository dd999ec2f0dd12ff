"""The game ID of Simon Tatham's Keen, `PARAMS:WALLS,CLUES`, bare or in a link.

In WALLS, `_` is a wall, `a` is one open edge and then a wall, `b` two, and so on; a number repeats
the character before it. One wall more than the grid has closes the list.
"""

import re
from itertools import groupby
from urllib.parse import unquote

from kenken_tui.core.errors import GameError, PuzzleError
from kenken_tui.core.grid import cell_name
from kenken_tui.core.kenken.formats.checks import WrittenCage, checked_puzzle
from kenken_tui.core.kenken.formats.clues import read_number, read_size, write_clue
from kenken_tui.core.kenken.formats.parsing import ParsedPuzzle, PuzzleText, only_line, unquoted
from kenken_tui.core.kenken.formats.rule_lines import StatedRules
from kenken_tui.core.kenken.formats.walls import enclosed_by, in_reading_order, walls_of
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.text import counted
from kenken_tui.core.text_lines import Line, quoted, shortened

_OPERATORS = {
    "a": Operator.ADD,
    "s": Operator.SUBTRACT,
    "m": Operator.MULTIPLY,
    "d": Operator.DIVIDE,
}
_LETTERS = {operator: letter for letter, operator in _OPERATORS.items()}
_RUNS = "_abcdefghijklmnopqrstuvwxyz"
_LONG_RUN = 25  # Keen reads `y` as 25 open edges and no wall, but writes it with one.
_TARGET_LIMIT = 1 << 29  # Keen keeps the operator in the bits above.
_LONGEST = 10_000
_ID = r"\d++[a-z]*+:\s*+[a-z_][a-z_\d]*+\s*+(?:,|$)"
_SEED = r"(?:\d++[a-z]++#\S|\d++#\d)"

_PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/keen.html"


def recognises(line: Line) -> bool:
    return bool(re.match(f"{_ID}|{_SEED}", _bare_id(line)))


def read(puzzle_text: PuzzleText) -> ParsedPuzzle:
    line = only_line(puzzle_text, recognises)
    text = _bare_id(line)
    if re.match(_SEED, text):
        raise PuzzleError(
            f"{quoted(text)} is a random seed of Keen's, not a puzzle: copy the game ID instead",
            line=line.number,
        )
    params, _, description = text.partition(":")
    size = read_params(params, line.number)
    return ParsedPuzzle(read_description(size, description, line.number, puzzle_text.rules))


def read_params(params: str, line: int) -> int:
    """The size. The level that follows it is of no use here."""
    return read_size(re.split("[a-z]", params, maxsplit=1)[0], line)


def read_description(size: int, description: str, line: int, rules: StatedRules) -> Puzzle:
    walls, _, clue_text = description.partition(",")
    shapes = enclosed_by(_read_walls(walls.strip(), size, line), size)
    clues = _read_clues(clue_text.strip(), line)
    if len(clues) != len(shapes):
        raise PuzzleError(
            f"the Keen ID has {counted(len(clues), 'clue')} for {counted(len(shapes), 'cage')}",
            line=line,
        )
    cages = (Cage(*clue, cells) for clue, cells in zip(clues, shapes, strict=True))
    return checked_puzzle(size, (WrittenCage(cage, line) for cage in cages), line, rules)


def write(puzzle: Puzzle) -> str:
    """Raises `GameError` for a puzzle that Keen could not read."""
    check_variant(puzzle.variant)
    clues = "".join(map(_write_clue, in_reading_order(puzzle)))
    return f"{puzzle.size}:{_write_walls(puzzle)},{clues}"


def check_variant(variant: Variant) -> None:
    """Raises `GameError` unless Keen has puzzles of this size and with these rules."""
    if not 3 <= variant.size <= 9:
        raise _unsupported("it takes sizes 3 to 9 only")
    if not variant.has_usual_values:
        raise _unsupported(f"its digits run from 1 to {variant.size}")
    if variant.box:
        raise _unsupported("it has no boxes")
    if not variant.repeats:
        raise _unsupported("it lets a digit repeat in a cage")


def check_operator(operator: Operator) -> None:
    """Raises `GameError` unless Keen has this operator."""
    if operator not in _LETTERS:
        lacking = "hidden operators" if operator is Operator.HIDDEN else f"{operator} operator"
        raise _unsupported(f"it has no {lacking}")


def _bare_id(line: Line) -> str:
    """The line without a comment after it, quotes round it or a link before it."""
    text = unquoted(re.split(r"\s#", line.raw[:_LONGEST], maxsplit=1)[0])
    address, _, fragment = text.partition("#")
    return unquote(fragment if "/" in address or address.endswith(".html") else text).lower()


def _read_walls(text: str, size: int, line: int) -> list[bool]:
    if stray := re.search(r"^\d|[^a-z_\d]", text):
        raise PuzzleError(f"the Keen ID has {quoted(stray[0])} among its walls", line=line)
    needed = 2 * size * (size - 1) + 1
    walls: list[bool] = []
    for match in re.finditer(r"(\D)(\d*)", text):
        run = _RUNS.index(match[1])
        times = min(read_number(match[2] or "1", line), needed + 1)
        edges = [False] * run
        if run != _LONG_RUN:
            edges.append(True)
        walls += edges * times
        if len(walls) > needed:
            break
    if len(walls) != needed or not walls[-1]:
        amount = "few" if len(walls) < needed else "many"
        raise PuzzleError(f"the Keen ID has too {amount} walls for a {size}x{size} grid", line=line)
    return walls[:-1]


def _read_clues(text: str, line: int) -> list[tuple[int, Operator]]:
    clues: list[tuple[int, Operator]] = []
    for letter, digits in re.findall(r"(.)(\d*)", text):
        if letter not in _OPERATORS:
            raise PuzzleError(
                f"unknown operator {quoted(letter)}: Keen's are a, s, m and d", line=line
            )
        if not digits:
            raise PuzzleError(f"clue {len(clues) + 1} of the Keen ID has no target", line=line)
        clues.append((read_number(digits, line), _OPERATORS[letter]))
    return clues


def _write_walls(puzzle: Puzzle) -> str:
    edges = "".join("|" if wall else " " for wall in walls_of(puzzle))
    runs = [len(run) for run in edges.split("|")]
    if max(runs) >= _LONG_RUN:
        raise _unsupported(f"it misreads {_LONG_RUN} or more edges in a row without a wall")
    groups = ((_RUNS[run], len(list(same))) for run, same in groupby(runs))
    return "".join(f"{sign}{times}" if times > 2 else sign * times for sign, times in groups)


def _write_clue(cage: Cage) -> str:
    name = f"{shortened(write_clue(cage))} at {cell_name(cage.cells[0])}"
    check_operator(cage.operator)
    if cage.operator in (Operator.SUBTRACT, Operator.DIVIDE) and len(cage.cells) > 2:
        raise _unsupported(f"its - and / cages have two cells, and {name} has {len(cage.cells)}")
    if cage.target >= _TARGET_LIMIT:
        raise _unsupported(f"the target {name} is too large for it")
    return f"{_LETTERS[cage.operator]}{cage.target}"


def _unsupported(reason: str) -> GameError:
    return GameError(f"Keen could not open this puzzle: {reason}. The id and text formats hold it")


def write_link(puzzle: Puzzle) -> str:
    """A link that opens the puzzle in Keen's web page. Raises `GameError` if Keen could not."""
    return f"{_PAGE}#{write(puzzle)}"
