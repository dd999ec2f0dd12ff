"""The techniques that place a digit."""

from collections.abc import Iterable, Iterator

from kenken_tui.core.kenken.level import Level
from kenken_tui.core.kenken.tutor import phrases as say
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import (
    Argument,
    DeadEnd,
    Deduction,
    Evidence,
    Focus,
    Scope,
    Technique,
)
from kenken_tui.core.text import listed, with_article


class Given(Technique):
    """A cage of one cell names its digit."""

    name, level, scope = "given", Level.EASY, Scope.CAGE

    def __init__(self, cell: int, digit: int) -> None:
        self.cell, self.digit = self.placement = cell, digit

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        cells = board.layout.cages[unit]
        if len(cells) == 1 and board.candidates[cells[0]] & board.allowed[unit]:
            yield cls(cells[0], board.layout.puzzle.cages[unit].target)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return []

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        cage = say.capital(self.focus(board).name)
        yield f"{cage} has only one cell, so {say.cell(board, self.cell)} is {self.digit}."

    def focus(self, board: Board) -> Focus:
        return say.cage_focus(board, board.layout.cage_of[self.cell])


class LastDigit(Technique):
    """Between them, a cell's row, column and cage leave it one digit."""

    name, level, scope = "last digit", Level.EASY, Scope.CAGE

    def __init__(self, cell: int, digit: int) -> None:
        self.cell, self.digit = self.placement = cell, digit

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        allowed = board.allowed[unit]
        for cell in board.layout.cages[unit]:
            left = board.candidates[cell] & allowed
            if not left & left - 1 and not board.digits[cell]:
                yield cls(cell, left.bit_length() - 1) if left else NoDigit(cell)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return _against_digits(evidence, self.cell, but=1 << self.digit)

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        name = say.cell(board, self.cell)
        if (line := self._nearly_full_line(board)) is not None:
            lacks = f"{say.line(board, line)} lacks only {with_article(self.digit)}"
            yield f"{say.capital(lacks)}, so it goes in {name}."
        else:
            reasons = _digits_lost(board, self.cell, but=1 << self.digit)
            yield f"{reasons}, so {name} must be {self.digit}."

    def focus(self, board: Board) -> Focus:
        if (line := self._nearly_full_line(board)) is not None:
            return say.line_focus(board, line)
        return _cell_focus(board, self.cell, but=1 << self.digit)

    def _nearly_full_line(self, board: Board) -> int | None:
        lines = board.layout.lines_of[self.cell]
        return next((line for line in lines if board.lacking[line] == 1 << self.digit), None)


class NoDigit(DeadEnd):
    def __init__(self, cell: int) -> None:
        self.cell = cell

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return _against_digits(evidence, self.cell, but=0)

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        reasons = _digits_lost(board, self.cell, but=0)
        yield f"{reasons}, so no digit is left for {say.cell(board, self.cell)}."

    def focus(self, board: Board) -> Focus:
        return _cell_focus(board, self.cell, but=0)


def _against_digits(evidence: Evidence, cell: int, but: int) -> list[Fact]:
    others = members(evidence.board.layout.every_digit & ~but)
    return sorted({fact for digit in others for fact in evidence.against_digit(cell, digit)})


def _turns_on_cage(board: Board, cell: int, but: int) -> bool:
    """Whether the cage's arithmetic is needed, or at least saves naming several digits."""
    allowed = board.allowed[board.layout.cage_of[cell]]
    row, column = board.layout.lines_of[cell]
    unseen = board.lacking[row] & board.lacking[column] & ~but
    return bool(board.candidates[cell] & ~but or (unseen & ~allowed and allowed.bit_count() <= 4))


def _cell_focus(board: Board, cell: int, but: int) -> Focus:
    if _turns_on_cage(board, cell, but):
        return say.cage_focus(board, board.layout.cage_of[cell])
    return Focus(f"cell {say.cell(board, cell)}", [cell])


def _digits_lost(board: Board, cell: int, but: int) -> str:
    """Why the cell can be none of the other digits, as the start of a sentence."""
    if not _turns_on_cage(board, cell, but):
        return say.capital(_struck_out(board, cell, board.layout.every_digit & ~but))
    cage = board.layout.cage_of[cell]
    allowed = board.allowed[cage]
    subject = say.capital(say.cage_as_it_stands(board, cage))
    if not allowed:
        return f"{subject} cannot be finished"
    sets = say.digit_sets(board, cage, board.fitting(cage))
    if len(board.empty_cells(cage)) == 1:
        claim = f"{subject} needs {say.some(allowed)}"
    elif sets and board.layout.tables[cage] and not board.held(cage):
        claim = f"{subject} must be {sets}"
    else:
        claim = f"{subject} can take only {say.digits(allowed)}"
    if not allowed & ~but:
        return claim
    return f"{claim}. {say.capital(_struck_out(board, cell, allowed & ~but))}"


def _struck_out(board: Board, cell: int, digits: int) -> str:
    return say.because(board, [(cell, digit) for digit in members(digits)])


class LastCell(Technique):
    """A line has one cell left that can take a digit."""

    name, level, scope = "last cell", Level.EASY, Scope.LINE

    def __init__(self, line: int, cell: int, digit: int) -> None:
        self.line = line
        self.cell, self.digit = self.placement = cell, digit

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        candidates, allowed, cage_of = board.candidates, board.allowed, board.layout.cage_of
        cells = board.layout.lines[unit]
        once = twice = 0
        for cell in cells:
            if left := candidates[cell]:
                left &= allowed[cage_of[cell]]
                twice |= once & left
                once |= left
        for digit in members(board.lacking[unit] & ~twice):
            for cell in cells:
                if (candidates[cell] & allowed[cage_of[cell]]) >> digit & 1:
                    yield cls(unit, cell, digit)
                    break
            else:
                yield NoCell(unit, digit)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return _against_cells(evidence, self.line, self.digit, but=self.cell)

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        ending = f"That leaves {say.cell(board, self.cell)}."
        return say.packed([*_cells_lost(board, self.line, self.digit, but=self.cell), ending])

    def focus(self, board: Board) -> Focus:
        return say.line_focus(board, self.line)


class NoCell(DeadEnd):
    def __init__(self, line: int, digit: int) -> None:
        self.line, self.digit = line, digit

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return _against_cells(evidence, self.line, self.digit, but=None)

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        reasons = _cells_lost(board, self.line, self.digit, but=None)
        return say.packed([*reasons, "That leaves it no cell."])

    def focus(self, board: Board) -> Focus:
        return say.line_focus(board, self.line)


def _against_cells(evidence: Evidence, line: int, digit: int, but: int | None) -> list[Fact]:
    others = [cell for cell in evidence.board.layout.lines[line] if cell != but]
    return sorted({fact for cell in others for fact in evidence.against_digit(cell, digit)})


def _cells_lost(board: Board, line: int, digit: int, but: int | None) -> Iterator[str]:
    """Sentences on why the line's other empty cells cannot take the digit."""
    crossing, cages, ruled_out = [], {}, []
    for cell in board.layout.lines[line]:
        if cell == but or board.digits[cell]:
            continue
        if (other := say.line_with(board, (cell, digit))) is not None:
            crossing.append(other)
        elif board.candidates[cell] >> digit & 1:
            cages[board.layout.cage_of[cell]] = None
        else:
            ruled_out.append(cell)
    yield f"{say.capital(say.line(board, line))} needs {with_article(digit)}."
    if crossing:
        have = "have" if len(crossing) > 1 else "has"
        yield f"{say.capital(say.lines(board, crossing))} already {have} one."
    if cages:
        names = listed((say.cage(board, cage).removeprefix("cage ") for cage in cages), "or")
        more = any(board.held(cage) or not board.layout.tables[cage] for cage in cages)
        yield f"There is no way to {'finish' if more else 'make'} cage {names} with one."
    if ruled_out:
        yield f"It is ruled out of {say.cells(board, ruled_out)}."
