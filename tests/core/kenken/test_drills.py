"""Every technique's drills. DRILL_SEEDS=100 runs many more."""

import os
from functools import cache
from itertools import combinations

import pytest

from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken import formats, moves, rules, tutor
from kenken_tui.core.kenken.drill_judging import DrillVerdict, judge
from kenken_tui.core.kenken.drills import make_drill, placed_by, removed_by, worked_example
from kenken_tui.core.kenken.solver import Status, solve
from kenken_tui.core.kenken.tutor import study
from kenken_tui.storage.files.lessons import drill_source_for

SEEDS = range(int(os.environ.get("DRILL_SEEDS", 1)))
TECHNIQUES = list(study.TECHNIQUES)
every_technique = pytest.mark.parametrize("technique", TECHNIQUES)


@cache
def drills(technique):
    stock = drill_source_for(technique)
    return [worked_example(stock), *(make_drill(stock, seed) for seed in SEEDS)]


def plain_removals(position):
    """What pairs, triples and x-wings rub out, by their definitions and from the marks alone."""
    size = len(position.digits)
    rows = [[(row, column) for column in range(size)] for row in range(size)]
    columns = [list(column) for column in zip(*rows, strict=True)]
    marks = {(cell, mark) for cell in all_cells(size, size) for mark in position.marks_at(cell)}
    found = {
        f"{sort} {group}": set() for sort in ("naked", "hidden") for group in ("pair", "triple")
    }
    for line in rows + columns:
        here = {it for it in marks if it[0] in line}
        for sort, side in ("naked", 0), ("hidden", 1):
            for group, count in ("pair", 2), ("triple", 3):
                for chosen in combinations({it[side] for it in here}, count):
                    taken = {it[1 - side] for it in here if it[side] in chosen}
                    if len(taken) == count:
                        others = {
                            it for it in here if it[1 - side] in taken and it[side] not in chosen
                        }
                        found[f"{sort} {group}"] |= others
    found["x-wing"] = set()
    for digit in range(1, size + 1):
        cells = {cell for cell, mark in marks if mark == digit}
        for side in 0, 1:
            for chosen in combinations({cell[side] for cell in cells}, 2):
                taken = {cell[1 - side] for cell in cells if cell[side] in chosen}
                if len(taken) == 2:
                    others = (
                        it for it in cells if it[1 - side] in taken and it[side] not in chosen
                    )
                    found["x-wing"] |= {(cell, digit) for cell in others}
    return found


@every_technique
def test_a_drill_is_a_true_position_of_a_proper_puzzle_and_its_answers_are_sound(technique):
    for drill in drills(technique):
        solved, position = solve(drill.puzzle), drill.position
        assert (solved.status, drill.puzzle.size) == (
            Status.UNIQUE,
            drill_source_for(technique).size,
        )
        truth = {(r, c): solved.grid[r][c] for r, c in all_cells(*[drill.puzzle.size] * 2)}
        for cell, digit in truth.items():
            written = {position.digit_at(cell), *position.marks_at(cell)} - {0}
            assert digit in written or (drill.wants_digit and not written)
        for answer in drill.answers:
            assert answer.technique == technique
            assert placed_by(answer) or removed_by(answer)
            assert all(truth[cell] == digit for cell, digit in placed_by(answer))
            assert all(
                truth[cell] != digit and digit in position.marks_at(cell)
                for cell, digit in removed_by(answer)
            )


@every_technique
def test_nothing_simpler_leads_on_from_a_drill(technique):
    simpler = TECHNIQUES[: TECHNIQUES.index(technique)]
    for drill in drills(technique):
        board = study.known_board(drill.puzzle, drill.position)
        assert [name for name in simpler if study.deductions(board, name)] == []
        assert tutor.grade(drill.puzzle).rank >= study.TECHNIQUES[technique].rank
        plain = plain_removals(drill.position)
        assert not any(plain.get(name) for name in simpler)
        if technique in plain:
            assert set().union(*map(removed_by, drill.answers)) == plain[technique]


@every_technique
def test_every_use_of_the_technique_is_accepted_and_every_false_move_gets_a_reason(technique):
    drill = drills(technique)[1]
    position, solution = drill.position, solve(drill.puzzle).grid
    for answer in drill.answers:
        right = [moves.enter(drill.puzzle, position, dict([it])) for it in placed_by(answer)]
        right += [moves.toggle_marks(position, [cell], digit) for cell, digit in removed_by(answer)]
        assert {judge(drill, position, move).verdict for move in right} == {DrillVerdict.ANSWER}
    size = drill.puzzle.size
    for cell in [it for it in all_cells(size, size) if not position.digit_at(it)][:3]:
        digit = solution[cell[0]][cell[1]]
        false = [moves.enter(drill.puzzle, position, {cell: digit % size + 1})]
        false += [moves.toggle_marks(position, [cell], digit)] * (not drill.wants_digit)
        for move in false:
            judged = judge(drill, position, move)
            assert judged.verdict is DrillVerdict.WRONG
            if judged.why_not:
                assert cell in dict(placed_by(judged.why_not) | removed_by(judged.why_not))
            else:
                assert (cell in judged.cells, judged.reason.endswith(".")) == (True, True)


@every_technique
def test_the_example_is_the_lessons_own_puzzle_and_drills_are_new_ones(technique):
    stock = drill_source_for(technique)
    example, *made = (formats.write(drill.puzzle, "id") for drill in drills(technique))
    assert example == stock.example
    assert len(set(made) - set(stock.parents)) > len(made) * 0.8


def test_a_killer_drill_has_a_house_whose_cages_leave_one_cell_and_its_digit_is_accepted():
    example, *_ = drills("killer sudoku")
    assert formats.write(example.puzzle, "id") == drill_source_for("killer sudoku").example
    for drill in drills("killer sudoku"):
        puzzle, solved, asked = drill.puzzle, solve(drill.puzzle), []
        assert solved.status is Status.UNIQUE
        for house in puzzle.variant.houses:
            inside = [cage for cage in puzzle.cages if set(cage.cells) <= set(house.cells)]
            left = set(house.cells).difference(*(cage.cells for cage in inside))
            if len(left) == 1:
                asked.append({left.pop(): 21 - sum(cage.target for cage in inside)})
        tries = (moves.enter(puzzle, drill.position, it) for it in asked)
        assert {judge(drill, drill.position, it).verdict for it in tries} == {DrillVerdict.ANSWER}
        for answer in drill.answers:
            assert all(solved.grid[r][c] == digit for (r, c), digit in answer.move.digits)


def test_a_seed_names_a_drill():
    assert make_drill(drill_source_for("x-wing"), 0) == drills("x-wing")[1]


def test_asides_stay_and_never_leave_a_drill_without_an_answer():
    drill = drills("naked pair")[0]
    position, solution, bearings = drill.position, solve(drill.puzzle).grid, []
    for row, column in all_cells(4, 4):
        if not position.digit_at((row, column)) and DrillVerdict.ANSWER not in bearings:
            move = moves.enter(drill.puzzle, position, {(row, column): solution[row][column]})
            bearings.append(judge(drill, position, move).verdict)
            position = rules.apply(drill.puzzle, position, move)
    assert (set(bearings[:-1]) <= {DrillVerdict.OTHER_TECHNIQUE}, bearings[-1]) == (
        True,
        DrillVerdict.ANSWER,
    )
