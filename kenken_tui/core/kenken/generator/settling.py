"""Reach the board at which the easy or the normal techniques stick, without their rounds.

A deduction stays good as others are made, so every order ends at the same board. This makes each
on the spot and keeps no record. It takes for granted that the grid has a solution.
"""

from kenken_tui.core.kenken.generator.sieves import Sieves
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.grading.reasoner import LADDERS, Reasoner
from kenken_tui.core.kenken.tutor.techniques.intersections import Claiming, Pointing
from kenken_tui.core.level import Level

_HARDER = {
    # These two find by far the most, which spares the others many a second look.
    level: sorted(
        (technique for technique in ladder if technique not in LADDERS[Level.NORMAL]),
        key=lambda technique: technique not in (Pointing, Claiming),
    )
    for level, ladder in LADDERS.items()
}


def sprint(reasoner: Reasoner, top: Level, sieves: Sieves) -> None:
    """End where `reasoner.climb(top)` would, with rounds only for the techniques above normal."""
    is_easy = top is Level.EASY
    plain = LADDERS[top if is_easy else Level.NORMAL]
    while not reasoner.board.is_full:
        if units := reasoner.unseen_by(plain):
            reasoner.leap(_Settler(reasoner.board, sieves, is_easy).settled(units), plain)
        elif not reasoner.advance(_HARDER[top]):
            return


class _Settler:
    """Works on the cells' options, and writes the rest of the board from them at the end.

    A step that changes options returns their units.
    """

    def __init__(self, start: Board, sieves: Sieves, is_easy: bool) -> None:
        self._board, self._layout = start.copy(), start.layout
        self._sieves, self._is_easy = sieves, is_easy
        self._options = start.options()
        self._lone = [cell for cell, bits in enumerate(start.candidates) if bits.bit_count() == 1]
        """The empty cells that are down to one option."""
        self._filled_in: set[int] = set()
        """The cages that have gained a digit."""

    def settled(self, units: int) -> Board:
        """`units` are those that may have something new to say."""
        board, first_cage = self._board, len(self._layout.houses)
        every_line = (1 << first_cage) - 1
        while self._lone or units:
            if self._lone:
                changed = self._place()
                board.changed |= changed
                units |= changed
            elif cages := units >> first_cage:
                changed = 0
                while cages:
                    cage = cages.bit_length() - 1
                    cages ^= 1 << cage
                    changed |= self._sift(cage)
                board.changed |= changed
                # A cage that has just been sifted has no more to say.
                units = (units | changed) & every_line
            else:
                while units and not self._lone:
                    line = units.bit_length() - 1
                    units ^= 1 << line
                    self._scan(line)
        self._write()
        return board

    def _place(self) -> int:
        """Last digit: fill the lone cells, and those that this leaves lone."""
        board, layout, options, lone = self._board, self._layout, self._options, self._lone
        units_of, changed = layout.units_of, 0
        while lone:
            cell = lone.pop()
            bit = options[cell]
            board.digits[cell] = bit.bit_length() - 1
            for line in layout.houses_of[cell]:
                board.lacking[line] ^= bit
            changed |= units_of[cell]
            self._filled_in.add(layout.cage_of[cell])
            for peer in layout.peers[cell]:
                if options[peer] & bit:
                    left = options[peer] = options[peer] ^ bit
                    changed |= units_of[peer]
                    if not left & left - 1:
                        lone.append(peer)
        return changed

    def _sift(self, cage: int) -> int:
        """Given, cage digits and, above easy, cage fit."""
        if not (table := self._board.tables[cage]):
            return 0
        options, cells, changed = self._options, self._layout.cages[cage], 0
        before = tuple([options[cell] for cell in cells])
        self._board.live[cage], after, spare, unused = self._sieves[table][before]
        if unused:
            for cell, old, fitted in zip(cells, before, after, strict=True):
                left = fitted | old & spare if self._is_easy else fitted
                if left != old:
                    options[cell] = left
                    changed |= self._layout.units_of[cell]
                    if not left & left - 1:
                        self._lone.append(cell)
        return changed

    def _scan(self, line: int) -> None:
        """Last cell: leave lone each cell that is the only home of a digit, to be filled next."""
        if lacking := self._board.lacking[line]:
            options, cells = self._options, self._layout.houses[line]
            once = twice = 0
            for cell in cells:
                twice |= once & options[cell]
                once |= options[cell]
            if cornered := lacking & ~twice:
                for cell in cells:
                    if options[cell] & cornered:
                        options[cell] &= cornered
                        self._lone.append(cell)

    def _write(self) -> None:
        """The candidates, and what the cages now allow."""
        board, layout, options = self._board, self._layout, self._options
        digits, anything = board.digits, layout.every_digit
        board.candidates = [0 if it else bits for it, bits in zip(digits, options, strict=True)]
        for cage in self._filled_in:
            if table := board.tables[cage]:
                held = [options[cell] if digits[cell] else anything for cell in layout.cages[cage]]
                _, _, board.allowed[cage], _ = self._sieves[table][tuple(held)]
