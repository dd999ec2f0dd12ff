"""The checks that a puzzle passes, whichever format it came in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.grid import Cell, all_cells, cell_name, connected_cells
from kenken_tui.core.kenken.cage_feasibility import can_make_target
from kenken_tui.core.kenken.formats.clues import read_clue, write_clue
from kenken_tui.core.kenken.formats.rule_lines import StatedRules
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.text import counted, listed
from kenken_tui.core.text_lines import Line, shortened

_CELLS_NAMED = 4


class WrittenCage(NamedTuple):
    """A cage as it was written, and where."""

    cage: Cage
    line: int


class ImpossibleClueError(PuzzleError):
    """A cage cannot make its target. All else is sound, so `puzzle` can be corrected."""

    puzzle: Puzzle
    may_be_killer = False


def clued_cage(
    cells: Sequence[Cell], clues: Mapping[Cell, str], rows: Sequence[Line], rules: StatedRules
) -> WrittenCage:
    """The cage of these cells, exactly one of which must have a clue.

    `rows` are the grid's lines.
    """
    clued = [cell for cell in sorted(cells) if cell in clues]
    line = rows[(clued[-1] if clued else min(cells))[0]].number
    if len(clued) != 1:
        found = f"{len(clued)} clues" if clued else "no clue"
        raise PuzzleError(f"the cage at {cell_name(min(cells))} has {found}", line=line)
    return WrittenCage(Cage(*read_clue(clues[clued[0]], line, rules), tuple(cells)), line)


def checked_puzzle(
    size: int,
    written_cages: Iterable[WrittenCage],
    line: int,
    rules: StatedRules,
    name: Callable[[Cell], str] = cell_name,
) -> Puzzle:
    """The puzzle, or a `PuzzleError` for its first fault.

    `line` is blamed for cells that no cage has, and `name` spells a cell as the format does.
    """
    variant = rules.variant(size, line)
    owners: dict[Cell, WrittenCage] = {}
    cages = []
    for written in written_cages:
        _claim_cells(written, size, owners, name)
        cages.append(written)
    for written in cages:
        _check_joined(written, name)
        _check_rules(written, variant, name)
    if bare := [name(cell) for cell in all_cells(size, size) if cell not in owners]:
        raise PuzzleError(f"{_subject(bare)} in no cage of the {size}x{size} grid", line=line)
    if rules.options.killer:
        cages = [written._replace(cage=as_sum_if_hidden(written.cage)) for written in cages]
    puzzle = Puzzle(size, tuple(written.cage for written in cages), variant)
    for written in cages:
        _check_target(written, puzzle, name)
    return puzzle


def as_sum_if_hidden(cage: Cage) -> Cage:
    """The cage as a killer sudoku means it."""
    return replace(cage, operator=Operator.ADD) if cage.operator is Operator.HIDDEN else cage


def _claim_cells(
    written: WrittenCage, size: int, owners: dict[Cell, WrittenCage], name: Callable[[Cell], str]
) -> None:
    for cell in written.cage.cells:
        if not all(0 <= coordinate < size for coordinate in cell):
            fault = f"is off the grid, which is {size}x{size}"
            if min(cell) < 0:
                fault += " and counts from 1"
        elif owners.get(cell) is written:
            fault = "is listed twice in one cage"
        elif cell in owners:
            fault = f"is in two cages: this one and {_cage_name(owners[cell].cage, name)}"
        else:
            owners[cell] = written
            continue
        raise PuzzleError(f"cell {shortened(name(cell))} {fault}", line=written.line)


def _check_joined(written: WrittenCage, name: Callable[[Cell], str]) -> None:
    cage = written.cage
    cells = set(cage.cells)
    if apart := cells - connected_cells(cage.cells[0], lambda _, other: other in cells):
        fault = f"is not joined edge to edge: {name(min(apart))} is cut off from it"
        raise PuzzleError(f"{_cage_name(cage, name)} {fault}", line=written.line)


def _check_rules(written: WrittenCage, variant: Variant, name: Callable[[Cell], str]) -> None:
    """The faults that no other target would mend."""
    cage = written.cage
    rule, count = cage.operator.rule, len(cage.cells)
    if count > (rule.most_cells or count):
        fault = f"has {count} cells, but {cage.operator} takes {rule.most_cells}"
    elif variant.values[0] < 0 and not rule.allows_negative:
        fault = f"uses {cage.operator}, which needs digits that are not negative"
    elif count > variant.size and not variant.repeats:
        fault = f"has {count} cells and no repeats, but there are only {variant.size} digits"
    else:
        return
    raise PuzzleError(f"{_cage_name(cage, name)} {fault}", line=written.line)


def _check_target(written: WrittenCage, puzzle: Puzzle, name: Callable[[Cell], str]) -> None:
    cage, variant = written.cage, puzzle.variant
    if not can_make_target(cage, variant, [0] * len(cage.cells)):
        is_distinct = len(cage.cells) > 1 and not variant.repeats
        digits = counted(len(cage.cells), "different digit" if is_distinct else "digit")
        values = " ".join(map(str, variant.values))
        among = f"1 to {puzzle.size}" if variant.has_usual_values else shortened(values)
        fault = f"cannot make its target with {digits} from {among}"
        error = ImpossibleClueError(f"{_cage_name(cage, name)} {fault}", line=written.line)
        error.puzzle = puzzle
        raise error


def _cage_name(cage: Cage, name: Callable[[Cell], str]) -> str:
    return f"the cage {shortened(write_clue(cage))} at {name(cage.cells[0])}"


def _subject(names: list[str]) -> str:
    if len(names) == 1:
        return f"cell {names[0]} is"
    if len(names) > _CELLS_NAMED + 1:
        names = [*names[:_CELLS_NAMED], f"{len(names) - _CELLS_NAMED} more"]
    return f"cells {listed(names)} are"
