"""Why a cage cannot use some digits, or cannot have them in one cell, or cannot be made at all."""

from collections.abc import Iterator

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.deduction import Claim
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.outcomes import cage_outcome, outcome
from kenken_tui.core.kenken.tutor.wording.reasons import (
    MOST_SETS,
    because,
    cannot_use,
    digits_in,
    has_few_sets,
    in_play,
    must_be,
    obstacles,
)
from kenken_tui.core.kenken.tutor.wording.repeats import repeat
from kenken_tui.core.text import with_article

_LONGEST_OBSTACLE = 110


def unused_digits(board: Board, cage: int, claim: Claim) -> Iterator[str]:
    result = cage_outcome(board, cage, -1, claim.removed)
    if has_few_sets(board, cage):
        yield f"{must_be(board, cage, claim.since)}."
        yield f"Then {result}."
        return
    lost = digits_in(claim.removed)
    anywhere = [(cell, digit) for cell in board.empty_cells(cage) for digit in members(lost)]
    doomed = board.fillings_with(cage, anywhere)
    if doomed := doomed & in_play(board, cage, claim.since) or doomed:
        opening = f"To take {say.some(lost)}, {say.cage(board, cage)}"
        yield from _failing(board, cage, doomed, opening)
    else:
        yield from (f"{clause}." for clause in cannot_use(board, [cage], lost))
    yield f"So {result}."


def no_filling(board: Board, cage: int, since: Board | None) -> Iterator[str]:
    subject, doomed = say.cage_as_it_stands(board, cage), in_play(board, cage, since)
    if not doomed:
        before = board.sets_of(cage, since.live[cage]) if since else []
        held = say.digits_at(board, board.held(cage)) if before and board.held(cage) else ""
        if not held:
            yield f"That leaves no way to make {say.cage(board, cage)}."
        elif len(before) <= MOST_SETS:
            yield f"{say.cage(board, cage)} was {say.ways(board, cage, before)}."
            yield f"It cannot be made with {held}."
        else:
            yield f"{say.cage(board, cage)} cannot be made with {held}."
        return
    if len(sets := board.sets_of(cage, doomed)) <= MOST_SETS:
        yield f"{subject} must be {say.ways(board, cage, sets)}."
        yield f"But {_briefly(board, cage, doomed)}, so it cannot be made."
    else:
        yield f"{_briefly(board, cage, doomed)}, so {subject} cannot be made."


def misfit_lists_sets(board: Board, cage: int) -> bool:
    return len(board.empty_cells(cage)) > 2 and has_few_sets(board, cage)


def misfit(board: Board, cage: int, claim: Claim) -> Iterator[str]:
    """Why one cell loses digits that the cage may well use in another."""
    cell = claim.removed[0][0]
    others = [other for other in board.empty_cells(cage) if other != cell]
    if len(others) == 1:
        yield from _beside(board, cage, others[0], claim)
        return
    tried, named, subject = list(claim.removed), 0, say.cage(board, cage)
    doomed = board.fillings_with(cage, tried)
    if misfit_lists_sets(board, cage):
        yield f"{must_be(board, cage, claim.since)}."
        named, subject = board.digits_used(cage, board.live[cage]), "it"
        tried = [fact for fact in tried if named >> fact[1] & 1]
        doomed &= board.reorderings(cage, board.live[cage])
    result = outcome(board, claim.removed, named)
    if not tried:
        yield f"Then {result}."
    elif home := _only_home(board, cage, cell, subject):
        yield home
        yield f"So {outcome(board, claim.removed, board.candidates[cell])}."
    else:
        given = f"With {say.digits(digits_in(tried))} in {say.cell(board, cell)}"
        if doomed := doomed & in_play(board, cage, claim.since) or doomed:
            yield from _failing(board, cage, doomed, f"{given}, {subject}", others)
        else:
            clash = repeat(board, cage, tried, is_listed=bool(named))
            yield f"{given}, {subject} {clash or 'could not be made without a repeat in a line'}."
        yield f"So {result}."


def _beside(board: Board, cage: int, other: int, claim: Claim) -> Iterator[str]:
    """The cage has just one other empty cell."""
    cell, lost = claim.removed[0][0], digits_in(claim.removed)
    subject, partner = say.cage_as_it_stands(board, cage), say.cell(board, other)
    doomed = board.fillings_with(cage, claim.removed)
    having = board.table(cage).having[board.layout.place_of[other]]
    needed = [[digit] for digit, fillings in enumerate(having) if fillings & doomed]
    left = board.candidates[other]
    is_by_marks = not board.fillings_with(cage, [(other, it) for it in members(left)]) & doomed
    given = f"With {say.digits(lost)} in {say.cell(board, cell)}"
    if is_by_marks and left.bit_count() <= min(len(needed) + 1, 4):
        yield f"{partner} is {say.digits(left)}."
        result = outcome(board, claim.removed, board.candidates[cell])
        yield f"So to make {subject.removesuffix(',')}, {result}."
        return
    if needed:
        reasons = _briefly(board, cage, doomed)
        yield f"{given}, {subject} would need {say.shares(needed)} in {partner}, but {reasons}."
    else:
        yield f"{given}, {subject} {repeat(board, cage, claim.removed) or 'could not be made'}."
    yield f"So {outcome(board, claim.removed)}."


def _only_home(board: Board, cage: int, cell: int, subject: str) -> str:
    """The cage needs some digit that only this cell can take."""
    others, live = [it for it in board.empty_cells(cage) if it != cell], board.live[cage]
    for digit in members(board.candidates[cell]):
        elsewhere = [(other, digit) for other in others]
        is_needed = live and board.fillings_with(cage, [(cell, digit)]) & live == live
        if is_needed and not board.holders(others, 1 << digit):
            another = f"another {digit}" if digits_in(board.held(cage)) >> digit & 1 else ""
            needs = f"{subject} needs {another or with_article(digit)}"
            return f"{needs}, but {because(board, elsewhere)}."
    return ""


def _failing(
    board: Board, cage: int, doomed: int, opening: str, others: list[int] | None = None
) -> Iterator[str]:
    """What the cage would be, or its `others` would hold, and what stands in the way."""
    if others:
        groups = board.table(cage).sets_in(tuple(board.layout.place_of[it] for it in others))
        sets = [digits for digits, fillings in groups.items() if fillings & doomed]
        where = say.cells(board, others) if len(others) == 2 else "its other cells"
        would = f"would need {say.shares(sets)} in {where}"
    else:
        sets = board.sets_of(cage, doomed)
        would = f"would be {say.ways(board, cage, sets)}"
    if len(sets) <= MOST_SETS + 1:
        yield f"{opening} {would}."
        yield f"But {_briefly(board, cage, doomed)}."
    else:
        yield f"{opening} would need more of its other cells than they can give:"
        yield f"{_briefly(board, cage, doomed)}."


def _briefly(board: Board, cage: int, doomed: int) -> str:
    reasons = obstacles(board, cage, doomed)
    return reasons if len(reasons) <= _LONGEST_OBSTACLE else "its cells' marks do not allow that"
