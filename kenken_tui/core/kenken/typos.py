"""Whether a puzzle has exactly one solution and, if it has none, which clue was mistyped."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from kenken_tui.core.grid import Cell, all_cells, cell_name
from kenken_tui.core.kenken.cage_feasibility import can_make_target
from kenken_tui.core.kenken.operators import USUAL_OPERATORS, Operator
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.core.kenken.solver import Status, solve, sums_miss_total
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import join_words

_MOST_NAMED = 6

_DIGITS = "0123456789"
_LOOK_ALIKE = ("17", "38", "49", "58", "68", "69", "06", "08", "09")
_CONFUSED = ({Operator.ADD, Operator.MULTIPLY}, {Operator.ADD, Operator.DIVIDE},
             {Operator.ADD, Operator.SUBTRACT}, {Operator.SUBTRACT, Operator.DIVIDE})  # fmt: skip
_LIKELY, _PLAUSIBLE, _UNLIKELY = 4, 2, 1
_UNUSUAL_OPERATOR = 0.1


class Suspect(NamedTuple):
    """A cage that may be mistyped. With no `repair`, it is one of a set that conflict."""

    cage: Cage
    repair: Cage | None = None
    is_unique: bool = False
    """Whether the repair leaves just one solution."""

    def __str__(self) -> str:
        clue, cell = self.cage.clue, cell_name(self.cage.cells[0])
        if not self.repair:
            return tr("{clue} at {cell}", clue=clue, cell=cell)
        if self.is_unique:
            message = translatable("{clue} at {cell} may be {repair}")
        else:
            message = translatable(
                "{clue} at {cell} may be {repair}, which gives several solutions"
            )
        return tr(message, clue=clue, cell=cell, repair=self.repair.clue)


def suspects_in(puzzle: Puzzle, *, stop: Stop = never) -> list[Suspect]:
    """For a puzzle with no solution: repairs, likeliest first, or else cages that conflict.

    Of those, any whose clue could be the only wrong one come first.
    """
    if impossible := [
        cage
        for cage in puzzle.cages
        if not can_make_target(cage, puzzle.variant, [0] * len(cage.cells))
    ]:
        repairs = _repairs(puzzle, impossible, stop) if len(impossible) == 1 else []
        return repairs or list(map(Suspect, impossible))
    # The total refutes most changes at once, so here it is quickest to try every cage.
    misses_total = sums_miss_total(puzzle)
    if misses_total and (repairs := _repairs(puzzle, list(puzzle.cages), stop)):
        return repairs
    # Importing python-sat takes longer than checking a sound puzzle.
    from kenken_tui.core.kenken.clue_conflicts import ConflictFinder
    from kenken_tui.core.kenken.solver.sat.formula import Formula

    with closing(Formula(stop)) as formula:
        conflicts = ConflictFinder(formula, puzzle)
        culprits = conflicts.in_every_conflict()
        if not misses_total and (repairs := _repairs(puzzle, culprits, stop)):
            return repairs
        return list(
            map(Suspect, sorted(conflicts.small_conflict(), key=lambda it: it not in culprits))
        )


def repaired(puzzle: Puzzle, repair: Cage) -> Puzzle:
    cages = (repair if cage.cells == repair.cells else cage for cage in puzzle.cages)
    return replace(puzzle, cages=tuple(cages))


def _repairs(puzzle: Puzzle, cages: list[Cage], stop: Stop) -> list[Suspect]:
    """The likeliest repair of each cage that has one, best first.

    Repairs that leave several solutions count only if none leaves exactly one.
    """
    found: dict[Status, dict[Cage, list[tuple[Cage, float]]]] = {each: {} for each in Status}
    for cage in cages:
        for meant, weight in likely_corrections(cage, puzzle).items():
            status = solve(repaired(puzzle, meant), stop=stop).status
            found[status].setdefault(cage, []).append((meant, weight))
    best = found[Status.UNIQUE] or found[Status.MULTIPLE]
    ranked = sorted(best, key=lambda cage: -sum(weight for _, weight in best[cage]))
    return [Suspect(cage, best[cage][0][0], bool(found[Status.UNIQUE])) for cage in ranked]


class Diagnosis(NamedTuple):
    """How many solutions a puzzle has, and what to look at if that is not one."""

    status: Status
    differing: tuple[Cell, ...] = ()
    """Where two of its solutions differ."""
    suspects: tuple[Suspect, ...] = ()

    @property
    def is_proper(self) -> bool:
        return self.status is Status.UNIQUE

    @property
    def repairs(self) -> list[Suspect]:
        return [suspect for suspect in self.suspects if suspect.repair]

    def with_suspects(self, puzzle: Puzzle, stop: Stop = never) -> "Diagnosis":
        if self.status is not Status.NONE:
            return self
        return self._replace(suspects=tuple(suspects_in(puzzle, stop=stop)))

    def __str__(self) -> str:
        """A label, such as `one solution`, to follow a name and a colon."""
        if self.is_proper:
            return tr("one solution")
        if self.status is Status.MULTIPLE:
            cells = [cell_name(cell) for cell in self.differing]
            return tr("several solutions: two differ at {cells}", cells=_short_list(cells))
        if self.repairs or not self.suspects:
            return ": ".join([tr("no solution"), *map(str, self.repairs[:1])])
        names = list(map(str, self.suspects))
        if len(names) == 1:
            return tr("no solution: {clue} cannot hold", clue=names[0])
        if len(names) == 2:
            return tr("no solution: {clues} cannot both hold", clues=join_words(names))
        return tr("no solution: {clues} cannot all hold", clues=_short_list(names))


def count_solutions(puzzle: Puzzle, stop: Stop = never) -> Diagnosis:
    """The quick half of a diagnosis, which has no suspects yet."""
    answer = solve(puzzle, stop=stop)
    grid, other = answer.grid, answer.other
    if not (grid and other):
        return Diagnosis(answer.status)
    cells = all_cells(puzzle.size, puzzle.size)
    return Diagnosis(answer.status, tuple((r, c) for r, c in cells if grid[r][c] != other[r][c]))


def _short_list(names: list[str]) -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], tr("{count} more", count=len(names) - _MOST_NAMED + 1)]
    return join_words(names)


def likely_corrections(cage: Cage, puzzle: Puzzle) -> dict[Cage, float]:
    """The clues that one slip of hand or eye could have turned into this one, likeliest first.

    Each has a weight for how likely it is. Those that the cage cannot make are left out.
    """
    weights: dict[Cage, float] = {}
    sign = -1 if cage.target < 0 else 1
    for text, weight in _mistyped_targets(str(abs(cage.target))):
        if text == "0" or text[:1] not in ("", "0"):
            meant = replace(cage, target=sign * int(text))
            weights[meant] = max(weight, weights.get(meant, 0))
    if puzzle.variant.values[0] < 0:
        weights[replace(cage, target=-cage.target)] = _LIKELY
    operators = _operators_for(cage, puzzle)
    if len(cage.cells) > 1 and cage.operator is not Operator.HIDDEN:
        for operator in operators:
            meant = replace(cage, operator=operator)
            weights[meant] = _LIKELY if {operator, cage.operator} in _CONFUSED else _PLAUSIBLE
            if not any(_uses_operator_alike(meant, other) for other in puzzle.cages):
                weights[meant] *= _UNUSUAL_OPERATOR
    empty = [0] * len(cage.cells)
    return {
        meant: weights[meant]
        for meant in sorted(weights, key=lambda meant: -weights[meant])
        if meant != cage
        and set(meant.operator.meanings) <= set(operators)
        and can_make_target(meant, puzzle.variant, empty)
    }


def _operators_for(cage: Cage, puzzle: Puzzle) -> list[Operator]:
    """The operators that the cage may have been meant to have."""
    others = {other.operator for other in puzzle.cages if other.cells != cage.cells}
    if puzzle.variant.is_killer and others <= {Operator.ADD}:
        return [Operator.ADD]
    used = {*USUAL_OPERATORS, *others, cage.operator} - {Operator.HIDDEN}
    return [operator for operator in Operator if operator in used]


def _mistyped_targets(typed: str) -> Iterator[tuple[str, float]]:
    """The numbers that could have been mistyped as this one, each with a weight."""
    for place, old in enumerate(typed):
        before, after = typed[:place], typed[place + 1 :]
        for new in _DIGITS:
            is_near = abs(int(new) - int(old)) == 1 or "".join(sorted(old + new)) in _LOOK_ALIKE
            yield before + new + after, _LIKELY if is_near else _PLAUSIBLE
        yield before + after, _LIKELY if after.startswith(old) else _UNLIKELY
        yield before + after[:1] + old + after[1:], _LIKELY
    for place in range(len(typed) + 1):
        yield from ((typed[:place] + new + typed[place:], _PLAUSIBLE) for new in _DIGITS)
    yield from ((f"{new}0{typed}", _UNLIKELY) for new in _DIGITS)  # 1080 typed as 0080


def _uses_operator_alike(cage: Cage, other: Cage) -> bool:
    """Whether the other cage is a precedent for this one's operator.

    Most setters keep - and / for cages of two cells, so a larger one needs a larger precedent.
    """
    is_rare = cage.operator in (Operator.SUBTRACT, Operator.DIVIDE) and len(cage.cells) > 2
    return other.operator is cage.operator and len(other.cells) > (2 if is_rare else 1)
