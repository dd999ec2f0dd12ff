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
from kenken_tui.core.language import tr, tr_count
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
_SEED = r"(?:\d++[a-z]++#\S|\d++#\d++$)"

_PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/keen.html"


def recognises(line: Line) -> bool:
    return bool(re.match(f"{_ID}|{_SEED}", _bare_id(line)))


def is_evidence(line: Line) -> bool:
    """Whether it is unlike a numbered list, such as `1: add, 5, 0 1`."""
    return not re.search(r", \d", line.text)


def read(puzzle_text: PuzzleText) -> ParsedPuzzle:
    line = only_line(puzzle_text, recognises)
    text = _bare_id(line)
    if re.match(_SEED, text):
        raise PuzzleError(
            tr(
                "{text} is a random seed of Keen's, not a puzzle: copy the game ID instead",
                text=quoted(text),
            ),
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
            tr_count(
                "the Keen ID has {count} clue, but needs {cages}: one for each cage",
                "the Keen ID has {count} clues, but needs {cages}: one for each cage",
                len(clues),
                cages=len(shapes),
            ),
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
        raise _unsupported(tr("it takes sizes 3 to 9 only"))
    if not variant.has_usual_values:
        raise _unsupported(tr("its digits run from 1 to {size}", size=variant.size))
    if variant.box:
        raise _unsupported(tr("it has no boxes"))
    if not variant.repeats:
        raise _unsupported(tr("it lets a digit repeat in a cage"))


def check_operator(operator: Operator) -> None:
    """Raises `GameError` unless Keen has this operator."""
    if operator is Operator.HIDDEN:
        raise _unsupported(tr("it has no hidden operators"))
    if operator not in _LETTERS:
        raise _unsupported(tr("it has no {sign} operator", sign=operator))


def _bare_id(line: Line) -> str:
    """The line without a comment after it, quotes round it or a link before it."""
    text = unquoted(re.split(r"\s#", line.raw[:_LONGEST], maxsplit=1)[0])
    address, _, fragment = text.partition("#")
    return unquote(fragment if "/" in address or address.endswith(".html") else text).lower()


def _read_walls(text: str, size: int, line: int) -> list[bool]:
    if stray := re.search(r"^\d|[^a-z_\d]", text):
        raise PuzzleError(
            tr("the Keen ID has {text} among its walls", text=quoted(stray[0])), line=line
        )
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
        raise PuzzleError(
            tr("the Keen ID has too few walls for a {size}x{size} grid", size=size)
            if len(walls) < needed
            else tr("the Keen ID has too many walls for a {size}x{size} grid", size=size),
            line=line,
        )
    return walls[:-1]


def _read_clues(text: str, line: int) -> list[tuple[int, Operator]]:
    clues: list[tuple[int, Operator]] = []
    for letter, digits in re.findall(r"(.)(\d*)", text):
        if letter not in _OPERATORS:
            raise PuzzleError(
                tr("unknown operator {sign}: Keen's are a, s, m and d", sign=quoted(letter)),
                line=line,
            )
        if not digits:
            raise PuzzleError(
                tr("clue {number} of the Keen ID has no target", number=len(clues) + 1), line=line
            )
        clues.append((read_number(digits, line), _OPERATORS[letter]))
    return clues


def _write_walls(puzzle: Puzzle) -> str:
    edges = "".join("|" if wall else " " for wall in walls_of(puzzle))
    runs = [len(run) for run in edges.split("|")]
    if max(runs) >= _LONG_RUN:
        raise _unsupported(
            tr("it misreads {count} or more edges in a row without a wall", count=_LONG_RUN)
        )
    groups = ((_RUNS[run], len(list(same))) for run, same in groupby(runs))
    return "".join(f"{sign}{times}" if times > 2 else sign * times for sign, times in groups)


def _write_clue(cage: Cage) -> str:
    clue, cell = shortened(write_clue(cage)), cell_name(cage.cells[0])
    check_operator(cage.operator)
    if cage.operator in (Operator.SUBTRACT, Operator.DIVIDE) and len(cage.cells) > 2:
        raise _unsupported(
            tr(
                "its - and / cages have two cells, and {clue} at {cell} has {count}",
                clue=clue,
                cell=cell,
                count=len(cage.cells),
            )
        )
    if cage.target >= _TARGET_LIMIT:
        raise _unsupported(
            tr("the target {clue} at {cell} is too large for it", clue=clue, cell=cell)
        )
    return f"{_LETTERS[cage.operator]}{cage.target}"


def _unsupported(reason: str) -> GameError:
    refusal, advice = tr("Keen could not open this puzzle"), tr("The id and text formats hold it")
    return GameError(f"{refusal}: {reason}. {advice}")


def write_link(puzzle: Puzzle) -> str:
    """A link that opens the puzzle in Keen's web page. Raises `GameError` if Keen could not."""
    return f"{_PAGE}#{write(puzzle)}"
