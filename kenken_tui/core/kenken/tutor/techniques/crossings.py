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
from kenken_tui.core.kenken.tutor.techniques.cages import fillings_left, fillings_with
from kenken_tui.core.text import with_article


class Pointing(Technique):
    """However a cage is filled, it puts a digit in one line, so the rest of that line loses it."""

    name, level, scope = "pointing", Level.HARD, Scope.CAGE

    def __init__(self, cage: int, stretch: Stretch, removals: Removals) -> None:
        self.cage, self.stretch, self.removals = cage, stretch, removals

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        if not (table := board.tables[unit]):
            return
        live, candidates = board.live[unit], board.candidates
        for stretch in board.layout.stretches[unit]:
            holding, sure = table.holding(stretch.places), 0
            for digit in members(board.lacking[stretch.line] & board.allowed[unit]):
                if holding[digit] & live == live:
                    sure |= 1 << digit
            if sure:
                removals = [(c, lost) for c in stretch.outside if (lost := candidates[c] & sure)]
                if removals:
                    yield cls(unit, stretch, removals)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        table = evidence.board.table(self.cage)
        doomed = 0
        for _, digit in removed:
            doomed |= table.every & ~table.holding(self.stretch.places)[digit]
        return evidence.against_fillings(self.cage, doomed)

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        cage, line = say.cage(board, self.cage), say.line(board, self.stretch.line)
        sure = say.digits_in(argument.removed)
        fillings = fillings_left(board, self.cage, argument.premises)
        reasons = say.because(board, argument.premises)
        if not board.layout.tables[self.cage] or len(reasons) > say.ROOM // 2:
            opening = f"With the digits left for its cells, {cage}"
        else:
            opening = say.capital(f"{reasons}, so {cage}" if reasons else cage)
        ending = say.first_to_fit(
            [
                f"{say.cannot_be(board, argument.removed)}.".ljust(say.ROOM - 50),
                f"no other cell in {line} can be {say.digits(sure)}.",
            ]
        ).rstrip()
        puts = f"{say.some(sure, 'and')} in {line}"
        if sets := say.digit_sets(board, self.cage, fillings):
            return say.packed([f"{opening} must be {sets}.", f"That puts {puts}, so {ending}"])
        return say.packed([f"{opening} always has {puts}.", f"So {ending}"])

    def focus(self, board: Board) -> Focus:
        cage, line = say.cage_focus(board, self.cage), say.line_focus(board, self.stretch.line)
        return Focus(f"{cage.name} and {line.name}", [*cage.cells, *line.cells])


class Claiming(Technique):
    """A line has room for a digit only inside one cage, so that cage must use it there."""

    name, level, scope = "claiming", Level.EXPERT, Scope.GRID

    def __init__(self, cage: int, stretch: Stretch, digit: int, removals: Removals) -> None:
        self.cage, self.stretch, self.digit, self.removals = cage, stretch, digit, removals

    @classmethod
    def find(cls, board: Board, unit: int) -> Iterator[Deduction]:
        for cage, table in enumerate(board.tables):
            for stretch in board.layout.stretches[cage] if table and board.allowed[cage] else ():
                claimed = board.lacking[stretch.line]
                for cell in stretch.outside:
                    claimed &= ~board.candidates[cell]
                for digit in members(claimed):
                    kept = board.table(cage).holding(stretch.places)[digit]
                    if removals := unsupported(board, cage, kept):
                        yield cls(cage, stretch, digit, removals)

    def premises(self, evidence: Evidence, removed: list[Fact]) -> list[Fact]:
        board = evidence.board
        kept = board.table(self.cage).holding(self.stretch.places)[self.digit]
        inside = evidence.against_fillings(
            self.cage, kept & fillings_with(board, self.cage, removed)
        )
        return inside + [(cell, self.digit) for cell in self.stretch.outside]

    def words(self, board: Board, argument: Argument) -> Iterable[str]:
        cells = board.layout.cages[self.cage]
        homes = [cells[place] for place in self.stretch.places]
        homes = [cell for cell in homes if board.candidates[cell] >> self.digit & 1]
        line, cage = say.line(board, self.stretch.line), say.cage(board, self.cage)
        inside = [fact for fact in argument.premises if fact[0] in cells]
        kept = board.table(self.cage).holding(self.stretch.places)[self.digit]
        sentences = [
            f"{say.capital(line)} has room for {with_article(self.digit)} only in {cage}, "
            f"at {say.cells(board, homes, 'or')}."
        ]
        if reasons := say.because(board, inside):
            sentences.append(f"Also, {reasons}.")
        if sets := say.digit_sets(board, self.cage, kept & fillings_left(board, self.cage, inside)):
            sentences.append(f"That makes the cage {sets}.")
        ending = f"With the {self.digit} there, {say.cannot_be(board, argument.removed)}."
        return say.packed([*sentences, ending])

    def focus(self, board: Board) -> Focus:
        cage, line = say.cage_focus(board, self.cage), say.line_focus(board, self.stretch.line)
        return Focus(f"{line.name} and {cage.name}", [*cage.cells, *line.cells])


def unsupported(board: Board, cage: int, kept: int) -> Removals:
    """The candidates that a cage would lose if only these of its live fillings were kept."""
    live = board.live[cage] & kept
    removals = []
    if live != board.live[cage]:
        for having, cell in zip(board.table(cage).having, board.layout.cages[cage], strict=True):
            lost = sum(1 << d for d in members(board.candidates[cell]) if not having[d] & live)
            if lost:
                removals.append((cell, lost))
    return removals
