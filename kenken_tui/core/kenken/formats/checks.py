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
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.text import join_words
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
        cell = cell_name(min(cells))
        raise PuzzleError(
            tr("the cage at {cell} has {count} clues", cell=cell, count=len(clued))
            if clued
            else tr("the cage at {cell} has no clue", cell=cell),
            line=line,
        )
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
        raise PuzzleError(_in_no_cage(bare, size), line=line)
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
        if cell not in owners and all(0 <= coordinate < size for coordinate in cell):
            owners[cell] = written
            continue
        shown = shortened(name(cell))
        if owners.get(cell) is written:
            cause = tr("cell {cell} is listed twice in one cage", cell=shown)
        elif cell in owners:
            cause = tr(
                "cell {shared} is in two cages: this one and the cage {clue} at {cell}",
                shared=shown,
                **_clue_and_cell(owners[cell].cage, name),
            )
        elif min(cell) == -1 and "0" in shown:
            cause = tr(
                "cell {cell} is off the grid, which is {size}x{size} and counts from 1",
                cell=shown,
                size=size,
            )
        else:
            cause = tr("cell {cell} is off the grid, which is {size}x{size}", cell=shown, size=size)
        raise PuzzleError(cause, line=written.line)


def _check_joined(written: WrittenCage, name: Callable[[Cell], str]) -> None:
    cage = written.cage
    cells = set(cage.cells)
    if apart := cells - connected_cells(cage.cells[0], lambda _, other: other in cells):
        cause = tr(
            "the cage {clue} at {cell} is not joined edge to edge: {apart} is cut off from it",
            apart=name(min(apart)),
            **_clue_and_cell(cage, name),
        )
        raise PuzzleError(cause, line=written.line)


def _check_rules(written: WrittenCage, variant: Variant, name: Callable[[Cell], str]) -> None:
    """The faults that no other target would mend."""
    cage = written.cage
    rule, count = cage.operator.rule, len(cage.cells)
    if count > (rule.most_cells or count):
        fault = translatable("the cage {clue} at {cell} has {count} cells, but {sign} takes {most}")
    elif variant.values[0] < 0 and not rule.allows_negative:
        fault = translatable(
            "the cage {clue} at {cell} uses {sign}, which needs digits that are not negative"
        )
    elif count > variant.size and not variant.repeats:
        fault = translatable(
            "the cage {clue} at {cell} has {count} cells and no repeats, "
            "but there are only {size} digits"
        )
    else:
        return
    facts = {"count": count, "sign": cage.operator, "most": rule.most_cells, "size": variant.size}
    raise PuzzleError(tr(fault, **facts, **_clue_and_cell(cage, name)), line=written.line)


def _check_target(written: WrittenCage, puzzle: Puzzle, name: Callable[[Cell], str]) -> None:
    cage, variant = written.cage, puzzle.variant
    count = len(cage.cells)
    if can_make_target(cage, variant, [0] * count):
        return
    digits = shortened(" ".join(map(str, variant.values)))
    if variant.has_usual_values:
        digits = tr("1 to {size}", size=puzzle.size)
    if count > 1 and not variant.repeats:
        cause = tr(
            "the cage {clue} at {cell} cannot make its target "
            "with {count} different digits from {digits}",
            count=count,
            digits=digits,
            **_clue_and_cell(cage, name),
        )
    else:
        cause = tr_count(
            "the cage {clue} at {cell} cannot make its target with {count} digit from {digits}",
            "the cage {clue} at {cell} cannot make its target with {count} digits from {digits}",
            count,
            digits=digits,
            **_clue_and_cell(cage, name),
        )
    error = ImpossibleClueError(cause, line=written.line)
    error.puzzle = puzzle
    raise error


def _clue_and_cell(cage: Cage, name: Callable[[Cell], str]) -> dict[str, str]:
    """What a message knows a cage by."""
    return {"clue": shortened(write_clue(cage)), "cell": name(cage.cells[0])}


def _in_no_cage(names: list[str], size: int) -> str:
    if len(names) > _CELLS_NAMED + 1:
        return tr(
            "cells {cells} and {count} more are in no cage of the {size}x{size} grid",
            cells=", ".join(names[:_CELLS_NAMED]),
            count=len(names) - _CELLS_NAMED,
            size=size,
        )
    return tr_count(
        "cell {cells} is in no cage of the {size}x{size} grid",
        "cells {cells} are in no cage of the {size}x{size} grid",
        len(names),
        cells=join_words(names),
        size=size,
    )
