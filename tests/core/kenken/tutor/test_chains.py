from itertools import chain, pairwise

import pytest

from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.tutor import Tutor, study
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.chains import QUICK, supposing
from kenken_tui.core.kenken.tutor.deduction import DeadEnd
from kenken_tui.core.kenken.tutor.lookahead import Lookahead
from kenken_tui.core.kenken.tutor.reasoner import Reasoner, finding_of
from kenken_tui.core.kenken.tutor.techniques.suppositions import DigitSupposition
from kenken_tui.core.kenken.tutor.wording import render
from kenken_tui.core.stopping import never
from tests.core.kenken.tutor.positions import every_deduction, hard_puzzles, hints_of


def can_be_found(board, deduction, claim):
    """Whether the technique, looking afresh, finds all that is claimed."""
    board = board.copy()
    if deduction.name == "claiming":  # It cites the arithmetic of other cages with no step for it.
        for cell, cage in enumerate(board.layout.cage_of):
            board.remove(cell, ~board.allowed[cage] & ~deduction.digits ^ ~board.allowed[cage])
    found = every_deduction(board)
    if any(isinstance(it, DeadEnd) for it in found):
        return True
    if deduction.placement or isinstance(deduction, DeadEnd):
        return deduction.placement in [it.placement for it in found if it.placement]
    for finding in [finding_of(board, it) for it in found if it.name == deduction.name]:
        for cell, digits in finding.deduction.removals:
            board.remove(cell, digits)
        for cage, fillings in finding.crossed.items():
            board.cross(cage, fillings)
    return not any(
        board.candidates[cell] >> digit & 1 for cell, digit in claim.removed
    ) and not any(board.live[cage] & fillings for cage, fillings in claim.crossed.items())


@pytest.mark.parametrize("number", [8, 9, 10, 11])
def test_every_link_of_a_chain_follows_from_those_before(number, monkeypatch):
    deduction_steps, links = render.deduction_steps, []

    def note(board, deduction, claim, is_link=False):
        if is_link and deduction.name != "suppose":
            links.append((board.copy(), deduction, claim))
        return deduction_steps(board, deduction, claim, is_link=is_link)

    monkeypatch.setattr(render, "deduction_steps", note)
    list(Tutor(hard_puzzles()[number]).walk())
    assert links
    assert all(can_be_found(*link) for link in links)


def test_a_chain_is_drawn_as_it_grows():
    chains = [
        it for puzzle in hard_puzzles() for _, it in hints_of(puzzle) if it.technique == "suppose"
    ]
    assert chains
    for given in chains:
        for step, later in pairwise(given.steps):
            assert later.supposed[: len(step.supposed)] == step.supposed
        assert "Suppose " in given.steps[0].text
        assert "The grid cannot be finished if " in given.steps[-1].text


@pytest.mark.parametrize("number", [8, 9, 12])
def test_the_lookahead_fails_where_the_reasoner_does(number):
    puzzle = hard_puzzles()[number]
    board = study.known_board(puzzle, rules.start(puzzle))
    reasoner = Reasoner(board, never)
    reasoner.run(QUICK)
    board, lookahead, verdicts = reasoner.board, Lookahead(reasoner.board), []
    for cage, cell in chain(
        *([(n, it) for it in cells] for n, cells in enumerate(board.layout.cages))
    ):
        for digit in members(board.candidates[cell]):
            trial = supposing(reasoner, DigitSupposition(cell, digit), stuck=QUICK)
            trial.run(QUICK)
            outcome = lookahead.follow({cage: board.fillings_with(cage, [(cell, digit)])})
            verdicts.append((bool(outcome.failure), trial.dead_end is not None))
    assert set(verdicts) <= {(True, True), (False, False), (True, False)}
    assert verdicts.count((True, False)) * 10 <= verdicts.count((True, True)) > 0
