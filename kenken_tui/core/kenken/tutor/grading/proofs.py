"""Count the links of a chain, as the generator always has: a fiendish puzzle needs short ones."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import or_

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import Deduction
from kenken_tui.core.kenken.tutor.grading.reasoner import Reasoner, Round

_IN_SIGHT = -2
_KNOWN = -1


def links_to(reasoner: Reasoner, goal: Deduction, first_round: int) -> int:
    """How many deductions, from that round on, prove one that was found on the present board."""
    rounds = [*reasoner.rounds, Round(reasoner.board, [goal])]
    wanted: dict[tuple[int, int], set[Fact]] = {(len(rounds) - 1, 0): set()}
    links = 0
    while wanted:
        age, index = latest = max(wanted)
        deduction = rounds[age].deductions[index]
        facts = wanted.pop(latest)
        record = OldestFirst(rounds, rounds[age].board)
        links += 1
        for fact in deduction.premises(record, [] if deduction.placement else sorted(facts)):
            if (age := record.age(fact)) >= first_round:
                wanted.setdefault((age, _source(rounds[age], fact)), set()).add(fact)
    return links


def _source(round_: Round, fact: Fact) -> int:
    """Which of a round's deductions established the fact."""
    cell, digit = fact
    peers = round_.board.layout.peers[cell]
    for index, deduction in enumerate(round_.deductions):
        if deduction.placement:
            place, placed = deduction.placement
            if place == cell or (placed == digit and place in peers):
                return index
        elif any(place == cell and digits >> digit & 1 for place, digits in deduction.removals):
            return index
    raise AssertionError(f"no deduction of this round established {fact}")


class OldestFirst:
    """`Evidence` that prefers old facts to new, since old ones take fewer steps to reach."""

    def __init__(self, rounds: Sequence[Round], board: Board) -> None:
        self._rounds = rounds
        self.board = board

    def age(self, fact: Fact) -> int:
        """The round that established the fact, or less than 0 if the reader began with it."""
        cell, digit = fact
        start = self._rounds[0].board
        if start.candidates[cell] >> digit & 1:
            gone = bisect_left(
                self._rounds, True, key=lambda it: not it.board.candidates[cell] >> digit & 1
            )
            return gone - 1
        return _KNOWN if start.house_with(cell, digit) is None else _IN_SIGHT

    def against_digit(self, cell: int, digit: int) -> list[Fact]:
        board = self.board
        cage = board.layout.cage_of[cell]
        by_arithmetic = not board.digits[cell] and not board.allowed[cage] >> digit & 1
        if by_arithmetic and self._rounds[0].board.candidates[cell] >> digit & 1:
            return board.held(cage)
        return [(cell, digit)]

    def against_cells(self, cells: Iterable[int], digit: int) -> list[Fact]:
        return sorted({fact for cell in cells for fact in self.against_digit(cell, digit)})

    def against_fillings(self, cage: int, fillings: int) -> list[Fact]:
        board, layout = self.board, self.board.layout
        having = board.table(cage).having
        left = fillings & board.fitting(cage)
        offers = sorted(
            (self.age((cell, digit)), -struck.bit_count(), (cell, digit), struck)
            for cell in board.empty_cells(cage)
            for digit in members(layout.every_digit & ~board.candidates[cell])
            if (struck := having[layout.place_of[cell]][digit] & left)
        )
        struck_by_older = list(accumulate((struck for *_, struck in offers), or_, initial=0))
        facts = []
        for (*_, fact, struck), older in reversed(list(zip(offers, struck_by_older, strict=False))):
            if left & ~older:
                facts.append(fact)
                left &= ~struck
        return board.held(cage) + sorted(facts)
