"""The techniques that place a digit, and the dead ends that they come across."""

from collections.abc import Iterable, Iterator

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import (
    Claim,
    DeadEnd,
    Deduction,
    Evidence,
    Focus,
    Placement,
    Scope,
    Technique,
)
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.reasons import because, no_room
from kenken_tui.core.level import Level


class Given(Placement, Technique):
    """A cage of one cell names its digit."""

    name, level, scope = "given", Level.EASY, Scope.CAGE
    nudge = "it has only one cell."

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        cells = board.layout.cages[unit]
        if len(cells) == 1 and board.candidates[cells[0]] & board.allowed[unit]:
            yield cls(cells[0], board.allowed[unit].bit_length() - 1)

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        cage = say.capital(self.focus(board).name)
        cell, digit = say.cell(board, self.cell), say.digit(board, self.digit)
        yield f"{cage} has one cell, so {cell} is {digit}."

    def focus(self, board: Board) -> Focus:
        return say.cage_focus(board, board.layout.cage_of[self.cell])


class LastDigit(Placement, Technique):
    """Between them, a cell's houses and cage leave it one digit."""

    name, level, scope = "last digit", Level.EASY, Scope.CAGE
    nudge = "one of its cells has only one digit left."

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        allowed = board.allowed[unit]
        for cell in board.layout.cages[unit]:
            left = board.candidates[cell] & allowed
            if not left & (left - 1) and not board.digits[cell]:
                yield cls(cell, left.bit_length() - 1) if left else NoDigit(cell)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return _against_digits(evidence, self.cell, but=1 << self.digit)

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        name = say.cell(board, self.cell)
        if (house := self._nearly_full_house(board)) is not None:
            lacks = f"{say.house(board, house)} lacks only {say.a_digit(board, self.digit)}"
            yield f"{say.capital(lacks)}, so it goes in {name}."
        else:
            *sentences, reasons = _digits_lost(board, self.cell, 1 << self.digit, claim.since)
            yield from sentences
            subject = "it" if reasons.startswith(name) else name
            yield f"{reasons}, so {subject} must be {say.digit(board, self.digit)}."

    def focus(self, board: Board) -> Focus:
        if (house := self._nearly_full_house(board)) is not None:
            return say.house_focus(board, house)._replace(nudge="it lacks only one digit.")
        return _cell_or_cage(board, self.cell, but=1 << self.digit)

    def listed(self, board: Board) -> Iterable[int]:
        cage = board.layout.cage_of[self.cell]
        is_by_house = self._nearly_full_house(board) is not None
        return [cage] * (not is_by_house and _turns_on_cage(board, self.cell, 1 << self.digit))

    def _nearly_full_house(self, board: Board) -> int | None:
        houses = board.layout.houses_of[self.cell]
        return next((house for house in houses if board.lacking[house] == 1 << self.digit), None)


class NoDigit(DeadEnd):
    def __init__(self, cell: int) -> None:
        self.cell = cell

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return _against_digits(evidence, self.cell, but=0)

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        *sentences, reasons = _digits_lost(board, self.cell, 0, claim.since)
        yield from sentences
        yield f"{reasons}, so no digit is left for {say.cell(board, self.cell)}."

    def focus(self, board: Board) -> Focus:
        return _cell_or_cage(board, self.cell, but=0)


class LastCell(Placement, Technique):
    """A house has one cell left that can take a digit."""

    name, level, scope = "last cell", Level.EASY, Scope.HOUSE
    nudge = "one of its digits has only one place to go."

    def __init__(self, house: int, cell: int, digit: int) -> None:
        super().__init__(cell, digit)
        self.house = house

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if board.lacking[unit].bit_count() < 2:
            return
        candidates, allowed, cage_of = board.candidates, board.allowed, board.layout.cage_of
        cells = board.layout.houses[unit]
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
        others = [cell for cell in evidence.board.layout.houses[self.house] if cell != self.cell]
        return evidence.against_cells(others, self.digit)

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        yield from no_room(board, self.house, self.digit, [self.cell], claim.since)
        house, name = say.house(board, self.house), say.cell(board, self.cell)
        yield f"So the {say.digit(board, self.digit)} of {house} goes in {name}."

    def focus(self, board: Board) -> Focus:
        return say.house_focus(board, self.house)._replace(digits=1 << self.digit)


class NoCell(DeadEnd):
    def __init__(self, house: int, digit: int) -> None:
        self.house, self.digit = house, digit

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return evidence.against_cells(evidence.board.layout.houses[self.house], self.digit)

    def words(self, board: Board, claim: Claim) -> Iterable[str]:
        yield from no_room(board, self.house, self.digit, [], claim.since)
        house, digit = say.house(board, self.house), say.digit(board, self.digit)
        yield f"So {house} has no place for its {digit}."

    def focus(self, board: Board) -> Focus:
        return say.house_focus(board, self.house)._replace(digits=1 << self.digit)


def _against_digits(evidence: Evidence, cell: int, but: int) -> list[Fact]:
    others = members(evidence.board.layout.every_digit & ~but)
    return sorted({fact for digit in others for fact in evidence.against_digit(cell, digit)})


def _turns_on_cage(board: Board, cell: int, but: int) -> bool:
    """Whether the cage's arithmetic is needed, or at least saves naming several digits."""
    allowed = board.allowed[board.layout.cage_of[cell]]
    if board.candidates[cell] & ~but:
        return True
    is_short = allowed & but and allowed.bit_count() * 2 < board.layout.size
    return bool(is_short) and not _is_marked(board, cell)


def _is_marked(board: Board, cell: int) -> bool:
    """Whether the cell has lost more than the digits of its peers."""
    return board.candidates[cell] != board.open_digits(cell)


def _cell_or_cage(board: Board, cell: int, but: int) -> Focus:
    if _turns_on_cage(board, cell, but):
        return say.cage_focus(board, board.layout.cage_of[cell])
    return say.cell_focus(board, cell)._replace(nudge="only one digit can go there.")


def _digits_lost(board: Board, cell: int, but: int, since: Board | None) -> list[str]:
    """Why the cell can be none of the other digits: sentences, and then the start of one."""
    name, cage = say.cell(board, cell), board.layout.cage_of[cell]
    if _turns_on_cage(board, cell, but):
        opening = f"{say.cage_as_it_stands(board, cage)} {_cage_claim(board, cage)}"
        others = board.allowed[cage]
    elif since and since.candidates[cell] & board.open_digits(cell) & ~but:
        return [f"{name} has lost {say.digits(board, since.candidates[cell] & ~but, 'and')}"]
    elif since:
        others = since.candidates[cell]
        opening = f"{name} was {say.digits(board, others)}"
    elif _is_marked(board, cell):
        return [f"{name} has only one mark left"]
    else:
        opening, others = "", board.layout.every_digit
    reasons = because(board, [(cell, digit) for digit in members(others & ~but)])
    return [f"{opening}.", reasons] if opening and reasons else [opening or reasons]


def _cage_claim(board: Board, cage: int) -> str:
    if not (allowed := board.allowed[cage]):
        return "cannot be finished"
    if len(board.empty_cells(cage)) == 1:
        return f"needs {say.some(board, allowed)}"
    sets = board.sets_of(cage, board.live[cage])
    if 0 < len(sets) <= 2 and sets == board.sets_of(cage, board.fitting(cage)):
        return f"must be {say.ways(board, cage, sets)}"
    return f"can take only {say.digits(board, allowed)}"
