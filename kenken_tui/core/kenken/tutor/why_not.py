"""Why a digit cannot go in a cell: the shortest reason from the digits on the board.

Marks are never used, and nor is the solution, so that "no short reason" says nothing about whether
the digit is right. The other digits are taken as they stand: if one is wrong, a reason may be too.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kenken_tui.core.grid import Cell, Grid, all_cells, with_changes
from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.position import Move
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.chains import (
    QUICK_AT_ONCE,
    Chain,
    brief_chains,
    quick_findings,
)
from kenken_tui.core.kenken.tutor.deduction import MEDIUM, Claim, Focus
from kenken_tui.core.kenken.tutor.planning import Argument, wanted_claim
from kenken_tui.core.kenken.tutor.proof import Link, trace
from kenken_tui.core.kenken.tutor.reasoner import Finding, Reasoner, Tier
from kenken_tui.core.kenken.tutor.steps import WHY_NOT, Hint, Step
from kenken_tui.core.kenken.tutor.techniques import DIRECT
from kenken_tui.core.kenken.tutor.techniques.suppositions import DigitSupposition
from kenken_tui.core.kenken.tutor.wording.render import render, steps_saying
from kenken_tui.core.kenken.tutor.wording.sentences import joined, sentence
from kenken_tui.core.kenken.tutor.wording.statements import Say
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, never

MOST_STEPS = 6

_MOST_LINKS = 8
_PROOFS_COMPARED = 6
_ROUNDS, _ROUNDS_BEFORE_SUPPOSING = 4, 2
"""Rounds of reasoning. With the limit on a brief chain's own, they bound the work."""

_DIRECT_AT_ONCE = Tier([it for it in DIRECT if it.level is not Level.FIENDISH], MEDIUM)
"""All at once, so that a short proof by a hard technique beats a long one by easy ones."""


def why_not(puzzle: Puzzle, digits: Grid[int], cell: Cell, digit: int, stop: Stop = never) -> Hint:
    """The reason as a hint with no move. If none is short enough, the hint has no steps.

    Any digit that is in the cell is left out. The last step's `remove` holds the one asked about.
    """
    rules.check_range(puzzle, cell, digit)
    board = _board_with(puzzle, with_changes(digits, {cell: 0}), stop)
    layout, number = board.layout, board.layout.number(cell)
    steps = tuple(replace(it, hint=1) for it in _shortest_reason(board, (number, digit), stop))
    says = [Say.WHY_NOT] if steps else [Say.NO_SHORT_REASON, Say.RIGHT_OR_WRONG]
    look = joined(sentence(layout, it(cell=number, digit=digit)) for it in says)
    return Hint(look.text, frozenset({cell}), steps, Move(), WHY_NOT, look.mentions)


def _board_with(puzzle: Puzzle, digits: Grid[int], stop: Stop) -> Board:
    board = Board.empty(puzzle, stop)
    for number, (row, column) in enumerate(all_cells(puzzle.size, puzzle.size)):
        if digits[row][column]:
            board.place(number, digits[row][column])
    board.narrow_large_cages(stop)
    return board


class _Proof(NamedTuple):
    """Deductions that hold in fact, and then any chain from supposing the digit."""

    facts: Sequence[Link]
    chain: Chain | None = None

    @property
    def links(self) -> list[Link]:
        return [*self.facts, *(self.chain.links if self.chain else ())]

    @property
    def weight(self) -> int:
        """What each of its steps counts for. An expert's technique takes longer to follow."""
        levels = (link.finding.deduction.level for link in self.facts)
        return 2 if Level.EXPERT in levels else 1

    @property
    def clauses(self) -> int:
        return sum(link.finding.deduction.clauses for link in self.links)


def _shortest_reason(board: Board, fact: Fact, stop: Stop) -> list[Step]:
    if board.units_with(*fact):
        return _by_rule(board, fact)
    proofs = [it for it in _proofs(board, fact, stop) if len(it.links) <= _MOST_LINKS]
    proofs.sort(key=lambda it: it.weight * it.clauses)
    reasons = [(it.weight, _steps(board.copy(), fact, it)) for it in proofs[:_PROOFS_COMPARED]]
    short = [(weight * len(steps), steps) for weight, steps in reasons if len(steps) <= MOST_STEPS]
    return min(short, key=lambda it: it[0])[1] if short else []


def _proofs(board: Board, fact: Fact, stop: Stop) -> Iterator[_Proof]:
    """Reason on a round at a time. After each, try one more deduction, and supposing the digit."""
    reasoner, (cell, digit) = Reasoner(board, stop), fact
    # These are sought apart, as wrong digits elsewhere may stop the reasoner in its first round.
    at_once = list(_direct_proofs(reasoner, board, fact, quick_findings(board)))
    yield from at_once
    if any(it.facts[0].removed for it in at_once):
        return
    for done in range(_ROUNDS):
        if done <= _ROUNDS_BEFORE_SUPPOSING:
            for chain in brief_chains(reasoner, board, DigitSupposition(*fact), QUICK_AT_ONCE):
                if not any(_is_about_given(board, link) for link in chain.links):
                    yield _Proof(chain.groundwork, chain)
        findings = reasoner.look(_DIRECT_AT_ONCE)
        yield from _direct_proofs(reasoner, board, fact, findings)
        reasoner.apply(findings)
        if not (findings and reasoner.board.candidates[cell] >> digit & 1):
            return


def _is_about_given(board: Board, link: Link) -> bool:
    """Whether it looks at a cage of one cell, whose digit is plainer told as a fact."""
    focus = link.finding.deduction.focus(board)
    return len(focus.units) == len(focus.cells) == 1


def _direct_proofs(
    reasoner: Reasoner, known: Board, fact: Fact, findings: Iterable[Finding]
) -> Iterator[_Proof]:
    """A proof from each of these findings that rules the digit out."""
    cell, digit = fact
    for finding in findings:
        deduction = finding.deduction
        if deduction.placement:
            place, placed = deduction.placement
            is_rival = placed == digit and place in known.layout.peers[cell]
            if is_rival or (place == cell and placed != digit):
                yield _Proof(trace(reasoner, finding, known))
        elif any(place == cell and lost >> digit & 1 for place, lost in deduction.removals):
            yield _Proof(trace(reasoner, finding, known, removed={fact}))


def _steps(board: Board, fact: Fact, proof: _Proof) -> list[Step]:
    """The proof in words. The board learns what they show."""
    unmarked, steps = rules.start(board.layout.puzzle), []
    for link in proof.facts:
        deduction = link.finding.deduction
        if claim := Claim() if deduction.placement else wanted_claim(board, link):
            steps += render(board, Argument(deduction, claim), unmarked, bare=True)
    if chain := proof.chain:
        argument = Argument(chain.refutation.deduction, Claim([fact]), chain.links)
        steps += render(board, argument, unmarked, bare=True)
    elif steps[-1].place:
        steps += _by_rule(board, fact)
    return steps


def _by_rule(board: Board, fact: Fact) -> list[Step]:
    """The step for a digit that a peer holds, or whose cell holds another."""
    layout, (cell, digit) = board.layout, fact
    cells, statements = [cell], [Say.SO_CANNOT_BE(cells=[cell], digits=1 << digit)]
    if not board.digits[cell]:
        unit = board.units_with(cell, digit)[0]
        other = next(it for it in Focus.on(board, unit).cells if board.digits[it] == digit)
        cells.append(other)
        statements = [Say.NO_REPEATS()] if unit >= len(layout.houses) else []
        statements.append(Say.HAS_IN(places=[unit], digit=digit, other_cell=other, cell=cell))
    step = Step(
        WHY_NOT,
        Level.EASY,
        "",
        remove=((layout.cell(cell), digit),),
        cells=frozenset(map(layout.cell, cells)),
        digits=frozenset({digit}),
    )
    return steps_saying(board, step, statements)
