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
from kenken_tui.core.kenken.tutor.reasons import (
    Reasons,
)
from kenken_tui.core.kenken.tutor.wording.statements import Say, Statement
from kenken_tui.core.language import translatable
from kenken_tui.core.level import Level


class Given(Placement, Technique):
    """A cage of one cell names its digit."""

    name, level, scope = "given", Level.EASY, Scope.CAGE
    nudge = translatable("It has only one cell.")

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        cells = board.layout.cages[unit]
        if len(cells) == 1 and board.candidates[cells[0]] & board.allowed[unit]:
            yield cls(cells[0], board.allowed[unit].bit_length() - 1)

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        yield Say.ONE_CELL(cage=board.layout.cage_of[self.cell])
        yield Say.SO_MUST_BE(cells=[self.cell], digits=1 << self.digit)

    def focus(self, board: Board) -> Focus:
        return Focus.on_cage(board, board.layout.cage_of[self.cell])


class LastDigit(Placement, Technique):
    """Between them, a cell's houses and cage leave it one digit."""

    name, level, scope = "last digit", Level.EASY, Scope.CAGE
    nudge = translatable("One of its cells has only one digit left.")

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        allowed = board.allowed[unit]
        for cell in board.layout.cages[unit]:
            left = board.candidates[cell] & allowed
            if not left & (left - 1) and not board.digits[cell]:
                yield cls(cell, left.bit_length() - 1) if left else NoDigit(cell)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return _against_digits(evidence, self.cell, but=1 << self.digit)

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        if (house := self._nearly_full_house(board)) is not None:
            yield Say.LACKS_ONLY(house=house, digit=self.digit)
        elif self._is_left_by_earlier_steps(board, claim):
            yield Say.NOW_CAN_BE(cells=[self.cell], digits=1 << self.digit)
            return
        else:
            yield from _digits_lost(board, claim, self.cell, but=1 << self.digit)
        yield Say.SO_MUST_BE(cells=[self.cell], digits=1 << self.digit)

    def focus(self, board: Board) -> Focus:
        if (house := self._nearly_full_house(board)) is not None:
            return Focus.on(board, house, nudge=translatable("Only one digit is missing."))
        return _cell_or_cage(board, self.cell, but=1 << self.digit)

    def listed_cages(self, board: Board) -> Iterable[int]:
        cage = board.layout.cage_of[self.cell]
        is_by_house = self._nearly_full_house(board) is not None
        return [cage] * (not is_by_house and _turns_on_cage(board, self.cell, 1 << self.digit))

    def _is_left_by_earlier_steps(self, board: Board, claim: Claim) -> bool:
        """Whether a reader without marks has seen the cell lose all its other digits."""
        is_alone = board.candidates[self.cell] == 1 << self.digit
        return is_alone and _is_marked(board, self.cell) and not (claim.position or claim.since)

    def _nearly_full_house(self, board: Board) -> int | None:
        houses = board.layout.houses_of[self.cell]
        return next((house for house in houses if board.lacking[house] == 1 << self.digit), None)


class NoDigit(DeadEnd):
    def __init__(self, cell: int) -> None:
        self.cell = cell

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return _against_digits(evidence, self.cell, but=0)

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        yield from _digits_lost(board, claim, self.cell, but=0)
        yield Say.NO_DIGIT_LEFT(cell=self.cell)

    def focus(self, board: Board) -> Focus:
        return _cell_or_cage(board, self.cell, but=0)


class LastCell(Placement, Technique):
    """A house has one cell left that can take a digit."""

    name, level, scope = "last cell", Level.EASY, Scope.HOUSE
    nudge = translatable("One digit has only one place to go there.")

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

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        yield from Reasons(board, claim).why_no_room(self.house, self.digit, but=[self.cell])
        yield Say.GOES_IN_CELL(house=self.house, digit=self.digit, any_cell=[self.cell])

    def focus(self, board: Board) -> Focus:
        return Focus.on(board, self.house, digits=1 << self.digit)


class NoCell(DeadEnd):
    def __init__(self, house: int, digit: int) -> None:
        self.house, self.digit = house, digit

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        return evidence.against_cells(evidence.board.layout.houses[self.house], self.digit)

    def statements(self, board: Board, claim: Claim) -> Iterator[Statement]:
        yield from Reasons(board, claim).why_no_room(self.house, self.digit, but=[])
        yield Say.NO_PLACE(house=self.house, digit=self.digit)

    def focus(self, board: Board) -> Focus:
        return Focus.on(board, self.house, digits=1 << self.digit)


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
        return Focus.on_cage(board, board.layout.cage_of[cell])
    return Focus([], [cell], nudge=translatable("Only one digit can go there."))


def _digits_lost(board: Board, claim: Claim, cell: int, but: int) -> Iterator[Statement]:
    """Why the cell can be none of the other digits."""
    reasons, cage, others = (
        Reasons(board, claim),
        board.layout.cage_of[cell],
        board.layout.every_digit,
    )
    if _turns_on_cage(board, cell, but):
        others = board.allowed[cage]
        yield from _cage_allows(board, reasons, cage)
    elif claim.since and _is_marked(claim.since, cell):
        others = claim.since.candidates[cell]
        yield Say.CAN_BE(cells=[cell], digits=others)
    elif reasons.marked_out(cell):
        others = reasons.marks(cell)
        yield Say.MARKS_CAN_BE(cells=[cell], digits=others)
    yield from reasons.against((cell, digit) for digit in members(others & ~but))


def _cage_allows(board: Board, reasons: Reasons, cage: int) -> list[Statement]:
    """What the cage's own arithmetic allows in its empty cells."""
    if not (allowed := board.allowed[cage]):
        return [*reasons.held(cage), Say.CANNOT_BE_MADE(cage=cage)]
    sets = board.sets_of(cage, board.live[cage])
    if 0 < len(sets) <= 2 and sets == board.sets_of(cage, board.fitting(cage)):
        return [reasons.ways_by_clue(cage, sets)]
    return [*reasons.held(cage), Say.CAN_USE(cage=cage, digits=allowed)]
