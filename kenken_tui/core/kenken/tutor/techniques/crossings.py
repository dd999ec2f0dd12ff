"""The techniques that look at where a cage and a line cross."""

from collections.abc import Iterable, Iterator

from kenken_tui.core.kenken.level import Level
from kenken_tui.core.kenken.tutor import phrases as say
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import (
    Argument,
    Deduction,
    Evidence,
    Focus,
    Removals,
    Scope,
    Technique,
)
from kenken_tui.core.kenken.tutor.layout import Stretch
from kenken_tui.core.kenken.tutor.reasons import because, digits_in, no_room, outcome


class _Crossing(Technique):
    def __init__(self, cage: int, stretch: Stretch, removals: Removals) -> None:
        self.cage, self.stretch, self.removals = cage, stretch, removals

    def focus(self, board: Board) -> Focus:
        cage, line = say.cage_focus(board, self.cage), say.line_focus(board, self.stretch.line)
        return Focus(f"{cage.name} and {line.name}", [*cage.cells, *line.cells])

    def _holding(self, board: Board, digit: int) -> int:
        """The fillings that put the digit in the line."""
        return board.table(self.cage).holding(self.stretch.places)[digit]


class Pointing(_Crossing):
    """However a cage is filled, it puts a digit in one line, so the rest of that line loses it."""

    name, level, scope = "pointing", Level.HARD, Scope.CAGE
    nudge = "which digit must the cage put in that line?"

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if not (table := board.tables[unit]):
            return
        live = board.live[unit]
        for stretch in board.layout.stretches[unit]:
            holding, sure = table.holding(stretch.places), 0
            for digit in members(board.lacking[stretch.line] & board.allowed[unit]):
                if holding[digit] & live == live:
                    sure |= 1 << digit
            if sure and (removals := board.holders(stretch.outside, sure)):
                yield cls(unit, stretch, removals)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        doomed = 0
        for _, digit in removed:
            doomed |= ~self._holding(evidence.board, digit)
        return evidence.against_fillings(self.cage, doomed)

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        line, sure = say.line(board, self.stretch.line), digits_in(argument.removed)
        endings = (
            f"so {outcome(board, argument.removed)}.",
            f"so no other cell in {line} can be {say.digits(sure)}.",
        )
        *opening, claim = self._claim(board, argument, f"{say.some(sure, 'and')} in {line}")
        sentences = [*opening, f"{claim}, {say.first_to_fit(endings, room=50)}"]
        return say.packed(sentences)

    def _claim(self, board: Board, argument: Argument, puts: str) -> list[str]:
        """Sentences, the last one unfinished, on why the cage puts the digits in the line."""
        cage = say.cage_as_it_stands(board, self.cage)
        reasons = because(board, argument.premises)
        left = board.fillings_despite(self.cage, argument.premises)
        if not (sets := say.digit_sets(board, self.cage, left)):
            claim = f"{cage} always puts {puts}"
            return [f"{reasons}.", f"then {claim}"] if reasons else [claim]
        straight = len(self.stretch.places) == len(board.layout.cages[self.cage])
        claim = f"that puts {puts}" if straight else f"however they fit, that puts {puts}"
        if not reasons:
            return [f"{cage} must be {sets}.", claim]
        if sets == say.digit_sets(board, self.cage, board.fitting(self.cage)):
            return [f"{cage} must be {sets}.", f"also, {reasons}.", f"that puts {puts}"]
        return [f"{reasons}.", f"so {cage} must be {sets}.", claim]


class Claiming(_Crossing):
    """A line has room for a digit only inside one cage, so that cage must use it there."""

    name, level, scope = "claiming", Level.EXPERT, Scope.GRID
    nudge = "which digit of the line fits only in that cage?"

    def __init__(self, cage: int, stretch: Stretch, digit: int, removals: Removals) -> None:
        super().__init__(cage, stretch, removals)
        self.digit = digit

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        for cage, table in enumerate(board.tables):
            if not table or not board.allowed[cage]:
                continue
            for stretch in board.layout.stretches[cage]:
                claimed = board.lacking[stretch.line]
                for cell in stretch.outside:
                    claimed &= ~board.candidates[cell]
                for digit in members(claimed):
                    kept = board.live[cage] & table.holding(stretch.places)[digit]
                    if kept != board.live[cage] and (removals := board.unsupported(cage, kept)):
                        yield cls(cage, stretch, digit, removals)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        board = evidence.board
        doomed = self._holding(board, self.digit) & board.fillings_with(self.cage, removed)
        outside = evidence.against_cells(self.stretch.outside, self.digit)
        return outside + evidence.against_fillings(self.cage, doomed)

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        cells = board.layout.cages[self.cage]
        inside = [fact for fact in argument.premises if fact[0] in cells]
        kept = self._holding(board, self.digit) & board.fillings_despite(self.cage, inside)
        home = f"So it is in {say.cage(board, self.cage)}."
        yield from say.packed([*no_room(board, self.stretch.line, self.digit, but=cells), home])
        reasons = because(board, inside)
        sentences = [f"Also, {reasons}."] if reasons else []
        cage, line = say.cage(board, self.cage), say.line(board, self.stretch.line)
        given = f"With the {self.digit} of {line} in {cage}"
        if sets := say.digit_sets(board, self.cage, kept):
            result = outcome(board, argument.removed, named=board.digits_used(self.cage, kept))
            sentences += [f"{given}, it must be {sets}.", f"Then {result}."]
        else:
            sentences.append(f"{given}, {outcome(board, argument.removed)}.")
        yield from say.packed(sentences)
