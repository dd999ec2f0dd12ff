"""One hint is one insight. It follows from the board, and what it shows stays on the board."""

from itertools import chain

import pytest
from kenken_tui.core.kenken.tutor.hinting.rungs import Rungs
from kenken_tui.core.kenken.tutor.hinting.supposing.scouting import Scout
from kenken_tui.core.kenken.tutor.hinting.trail import Trail, finding_of

from kenken_tui.core.kenken import rules
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.tutor import hint, study
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.deduction import DeadEnd
from kenken_tui.core.kenken.tutor.hinting import hints
from kenken_tui.core.kenken.tutor.techniques.suppositions import DigitSupposition
from kenken_tui.core.kenken.tutor.wording import render
from kenken_tui.core.stopping import never
from tests.core.kenken.tutor.positions import hard_puzzles, hints_of, holds

PUZZLES = range(len(hard_puzzles()))


@pytest.mark.parametrize("number", PUZZLES)
def test_what_a_hint_proves_is_sound_new_and_then_on_the_board(number):
    puzzle = hard_puzzles()[number]
    solution = solve(puzzle).grid
    for position, given in hints_of(puzzle):
        *reasons, result = given.steps
        before = study.board_of(puzzle, position)
        after = study.board_of(puzzle, rules.apply(puzzle, position, given.move))
        assert holds(result, solution, puzzle)
        assert not any(step.place or step.remove or step.crossed for step in reasons)
        assert {step.technique for step in given.steps} == {given.technique} <= {*study.TECHNIQUES}
        assert (after.candidates, after.live) != (before.candidates, before.live)
        for cell, digit in result.remove:
            assert digit in members(before.candidates[before.layout.number(cell)])
            assert digit not in members(after.candidates[after.layout.number(cell)])
        assert len(given.steps) <= (25 if given.technique == "suppose" else 5)


def test_a_hint_may_end_in_marks_or_in_a_set_crossed_out():
    moves = [given.move for puzzle in hard_puzzles() for _, given in hints_of(puzzle)]
    assert any(move.marks and not move.digits for move in moves)
    assert any(move.crossed and not move.marks and not move.digits for move in moves)


def test_hints_finish_the_grid_with_no_memory_but_the_board():
    puzzle = hard_puzzles()[8]
    position, seen = rules.start(puzzle), set()
    while not rules.is_solution(puzzle, position.digits):
        given = hint(puzzle, position)
        assert given.steps not in seen
        seen.add(given.steps)
        position = rules.apply(puzzle, position, given.move)


def can_be_found(board, deduction, claim):
    """Whether the technique, looking afresh, finds all that is claimed."""
    board = board.copy()
    if deduction.name == "claiming":  # It cites the arithmetic of other cages with no step for it.
        for cell, cage in enumerate(board.layout.cage_of):
            board.remove(cell, ~board.allowed[cage] & ~deduction.digits ^ ~board.allowed[cage])
    rungs = Rungs(board.layout)
    sites = {site for rung in [rungs.placing, *rungs.removing] for site in rung.sites}
    found = [it for site in sites for it in site.find(board)]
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

    def note(board, deduction, claim, label=""):
        if label and deduction.name != "suppose":
            links.append((board.copy(), deduction, claim))
        return deduction_steps(board, deduction, claim, label)

    monkeypatch.setattr(render, "deduction_steps", note)
    list(hints.Tutor(hard_puzzles()[number]).walk())
    assert links
    assert all(can_be_found(*link) for link in links)


def test_a_chain_is_numbered_and_drawn_as_it_grows():
    chains = [
        it for puzzle in hard_puzzles() for _, it in hints_of(puzzle) if it.technique == "suppose"
    ]
    assert chains
    for given in chains:
        text = " ".join(step.text for step in given.steps)
        drawn = sorted({effect.link for effect in given.steps[-1].supposed})
        assert drawn == list(range(1, text.count("#") + 1))
        assert text.startswith("#1 ")
        assert given.steps[-1].text.startswith("That is a dead end, so ")


@pytest.mark.parametrize("number", [8, 9, 12])
def test_the_scout_fails_where_a_trail_does(number):
    puzzle = hard_puzzles()[number]
    board = study.board_of(puzzle, rules.start(puzzle))
    trail, ladder = Trail(board, never), Rungs(board.layout).brisk
    while trail.advance(ladder):
        pass
    board, scout, verdicts = trail.board, Scout(trail.board), []
    for cage, cell in chain(
        *([(n, it) for it in cells] for n, cells in enumerate(board.layout.cages))
    ):
        for digit in members(board.candidates[cell]):
            trial = trail.fork(ladder)
            trial.apply([finding_of(board, DigitSupposition(cell, digit))])
            while trial.advance(ladder):
                pass
            sighting = scout.follow({cage: board.fillings_with(cage, [(cell, digit)])})
            verdicts.append((bool(sighting.fails), trial.dead_end is not None))
    assert set(verdicts) <= {(True, True), (False, False), (True, False)}
    assert verdicts.count((True, False)) * 10 <= verdicts.count((True, True)) > 0
