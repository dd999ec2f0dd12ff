"""Where no chain will do, a hint goes by cases, and so need not reveal a digit."""

from itertools import chain, islice

import pytest

from kenken_tui.core.kenken import formats, rules
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.tutor import Tutor, chains, study
from kenken_tui.core.kenken.tutor.cases import best_split
from kenken_tui.core.kenken.tutor.lookahead import Hypotheses
from kenken_tui.core.kenken.tutor.wording import render
from kenken_tui.core.stopping import never
from tests.core.kenken.tutor.positions import hard_puzzles, holds


@pytest.mark.parametrize("most_cases", [20, 1])
def test_with_no_chains_at_all_hints_go_on_by_cases(monkeypatch, most_cases):
    monkeypatch.setattr(chains.ChainSearch, "_search", lambda *_: None)
    monkeypatch.setattr(render, "_MOST_CASES", most_cases)
    monkeypatch.setattr(render, "_MOST_GROUPS", 1)
    puzzle = formats.read("kk1-7-lRT3nQ2gxgYtBkYPfmfSP3emNJdy2KH4xJ7GQ3JWwr").puzzle
    steps = [step for hint in islice(Tutor(puzzle).walk(), 30) for step in hint.steps]
    story, solution = " ".join(step.text for step in steps), solve(puzzle).grid
    assert all(holds(step, solution, puzzle) and step.technique != "reveal" for step in steps)
    assert "no short reason" in story
    assert ("all of them fail" if most_cases == 1 else "In the end") in story


def test_a_supposition_that_is_true_never_fails_in_every_case():
    puzzle = hard_puzzles()[8]
    board = study.known_board(puzzle, rules.start(puzzle))
    solution = list(chain(*solve(puzzle).grid))
    hypotheses = Hypotheses([0] * len(solution)).fresh(board, never)
    true = [it for it in hypotheses if it.supposition.placement in enumerate(solution)]
    assert len(true) == len(solution)
    assert not any(best_split(board, [hypothesis], never) for hypothesis in true)


def test_cages_with_too_many_fillings_to_list_need_no_reveal():
    """A 9x9 with one solution, and cages of nine and ten cells."""
    puzzle = formats.read(
        "kk1-9-CbcJKhEUZsmvhC2UdZ4txJ40Btf9oFpF2h9Io4KnGI9zf7DGRREPZUoN45ZKMjoTaAvG1c"
    ).puzzle
    steps = [step for hint in Tutor(puzzle).walk() for step in hint.steps]
    solution = solve(puzzle).grid
    assert all(holds(step, solution, puzzle) and step.technique != "reveal" for step in steps)
