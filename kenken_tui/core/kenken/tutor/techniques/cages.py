"""The techniques that look inside one cage."""

from collections.abc import Iterable, Iterator

from kenken_tui.core.kenken.level import Level
from kenken_tui.core.kenken.tutor import phrases as say
from kenken_tui.core.kenken.tutor.bits import bits_of, members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import (
    Argument,
    DeadEnd,
    Deduction,
    Evidence,
    Focus,
    Removals,
    Scope,
    Technique,
)


class CageDigits(Technique):
    """Some digits appear in none of the ways left to fill a cage."""

    name, level, scope = "cage digits", Level.EASY, Scope.CAGE

    def __init__(self, cage: int, removals: Removals) -> None:
        self.cage, self.removals = cage, removals

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if not board.tables[unit]:
            return
        if not board.live[unit]:
            yield NoFilling(unit)
            return
        unused = ~board.digits_used(unit, board.live[unit])
        cells, candidates = board.layout.cages[unit], board.candidates
        if removals := [(cell, lost) for cell in cells if (lost := candidates[cell] & unused)]:
            yield cls(unit, removals)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return evidence.against_fillings(self.cage, self._using(evidence.board, removed))

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        yield say.first_to_fit(self._wordings(board, argument))

    def focus(self, board: Board) -> Focus:
        return say.cage_focus(board, self.cage)

    def _using(self, board: Board, removed: list[Fact]) -> int:
        """The fillings that put any of the removed digits in any empty cell."""
        digits = members(say.digits_in(removed))
        anywhere = [(cell, digit) for cell in board.empty_cells(self.cage) for digit in digits]
        return fillings_with(board, self.cage, anywhere)

    def _wordings(self, board: Board, argument: Argument) -> Iterator[str]:
        subject = say.cage_as_it_stands(board, self.cage)
        lost = say.some(say.digits_in(argument.removed))
        reasons = say.because(board, argument.premises)
        kept = say.digit_sets(board, self.cage, fillings_left(board, self.cage, argument.premises))
        failed = say.digit_sets(board, self.cage, self._using(board, argument.removed))
        for ending in (say.cannot_be(board, argument.removed), f"no empty cell of it is {lost}"):
            if kept and reasons:
                yield f"{say.capital(reasons)}, so {subject} must be {kept}. Then {ending}."
            elif kept:
                yield f"{say.capital(subject)} must be {kept}, so {ending}."
            elif not reasons:
                yield f"{say.capital(subject)} cannot be made with {lost}, so {ending}."
            if failed:
                would = f"To take {lost}, {say.cage(board, self.cage)} would be {failed}"
                yield f"{would}. But {reasons}, so {ending}."
        if reasons:
            yield f"{say.capital(reasons)}, so {subject} cannot take {lost}."
        yield f"With the digits left for its cells, {say.cage(board, self.cage)} cannot take {lost}."


class NoFilling(DeadEnd):
    def __init__(self, cage: int) -> None:
        self.cage = cage

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return evidence.against_fillings(self.cage, evidence.board.table(self.cage).every)

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        yield say.first_to_fit(self._wordings(board, argument))

    def focus(self, board: Board) -> Focus:
        return say.cage_focus(board, self.cage)

    def _wordings(self, board: Board, argument: Argument) -> Iterator[str]:
        cage = say.cage(board, self.cage)
        if reasons := say.because(board, argument.premises):
            if sets := say.digit_sets(board, self.cage, board.fitting(self.cage)):
                yield f"{say.capital(cage)} must be {sets}. But {reasons}, so it cannot be made."
            yield f"{say.capital(reasons)}, so {cage} cannot be made."
        yield f"The digits left for its cells cannot make {cage}."


class CageFit(Technique):
    """A cage can use a digit, but not in this cell: its other cells could not make up the rest."""

    name, level, scope = "cage fit", Level.NORMAL, Scope.CAGE

    def __init__(self, cage: int, cell: int, digits: int) -> None:
        self.cage, self.cell, self.removals = cage, cell, [(cell, digits)]

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if table := board.tables[unit]:
            live = board.live[unit]
            for having, cell in zip(table.having, board.layout.cages[unit], strict=True):
                lost = 0
                for digit in members(board.candidates[cell]):
                    if not having[digit] & live:
                        lost |= 1 << digit
                if lost:
                    yield cls(unit, cell, lost)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        doomed = fillings_with(evidence.board, self.cage, removed)
        return evidence.against_fillings(self.cage, doomed)

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        yield say.first_to_fit(self._wordings(board, argument))

    def focus(self, board: Board) -> Focus:
        return say.cage_focus(board, self.cage)

    def _wordings(self, board: Board, argument: Argument) -> Iterator[str]:
        cage, name = say.cage(board, self.cage), say.cell(board, self.cell)
        lost = say.digits(say.digits_in(argument.removed))
        doomed = fillings_with(board, self.cage, argument.removed)
        reasons = say.because(board, argument.premises)
        others = [cell for cell in board.empty_cells(self.cage) if cell != self.cell]
        trial, ending = f"With {lost} in {name}, {cage}", f"So {name} is not {lost}."
        if not doomed:
            repeat = "without repeating a digit in a line"
            yield f"{trial} cannot be made {repeat}. {ending}"
            return
        if len(others) == 1:
            place = board.layout.place_of[others[0]]
            needed = bits_of(filling[place] for filling in board.table(self.cage).listed(doomed))
            needs = f"{trial} would need {say.digits(needed)} in {say.cell(board, others[0])}"
            if any(
                say.line_with(board, (others[0], digit)) is not None for digit in members(needed)
            ):
                yield f"{needs}, but {reasons}. {ending}"
            yield f"{needs}, which is ruled out. {ending}"
        if sets := say.digit_sets(board, self.cage, doomed):
            yield f"{trial} would be {sets}, but {reasons}. {ending}"
        yield f"{say.capital(reasons)}, so {cage} cannot be made with {lost} in {name}."
        left = [
            f"{say.cell(board, cell)} is {say.digits(board.candidates[cell])}" for cell in others
        ]
        yield f"{say.clause_list(left)}, so {cage} cannot be made with {lost} in {name}."
        yield f"{trial} cannot be made from the digits left for its other cells. {ending}"


def fillings_with(board: Board, cage: int, facts: Iterable[Fact]) -> int:
    """The fillings that keep the cage's digits and put any of these digits in its cell."""
    having, fillings = board.table(cage).having, 0
    for cell, digit in facts:
        fillings |= having[board.layout.place_of[cell]][digit]
    return fillings & board.fitting(cage)


def fillings_left(board: Board, cage: int, premises: Iterable[Fact]) -> int:
    """The fillings that a reader is left with who knows only these premises."""
    ruled_out = [(cell, digit) for cell, digit in premises if not board.digits[cell]]
    return board.fitting(cage) & ~fillings_with(board, cage, ruled_out)
