"""Turn what a hint has found into steps: one deduction, a chain, or a split into cases."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from kenken_tui.core.kenken.position import CageSet, Position
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.cases import Case
from kenken_tui.core.kenken.tutor.deduction import Claim, DeadEnd, Deduction
from kenken_tui.core.kenken.tutor.lookahead import cells_in, digits_left
from kenken_tui.core.kenken.tutor.planning import Argument, wanted_claim
from kenken_tui.core.kenken.tutor.proof import Link
from kenken_tui.core.kenken.tutor.steps import CellDigits, Step, Supposed
from kenken_tui.core.kenken.tutor.techniques.cages import CageDigits, NoFilling
from kenken_tui.core.kenken.tutor.techniques.suppositions import Refutation, Supposition
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.outcomes import digits_left_alone, named_digits
from kenken_tui.core.kenken.tutor.wording.reasons import blocking_units, facts_against, grouped

_MOST_SETS_TIDIED = 40
"""If a cage has more sets than this, listing the live ones does not cross out the rest."""
_MOST_CASES, _MOST_GROUPS = 20, 6
_MOST_TRIED = 6
"""The digits that the step for one case names."""


def render(
    board: Board, argument: Argument, position: Position, *, bare: bool = False
) -> list[Step]:
    """The steps of one hint. Their results are applied to the board.

    Unless it is `bare`, a cell that is left one digit gets it, and the cages whose sets it lists
    lose their other sets and the marks that none uses.
    """
    deduction, claim, links, cases = argument
    chain = list(_chain_steps(board.copy(), links))
    if cases and isinstance(deduction, Refutation):
        chain = list(_case_steps(board, deduction.supposition, cases))
    supposed = chain[-1].supposed if links else ()
    *steps, last = (
        replace(step, supposed=supposed) for step in deduction_steps(board, deduction, claim)
    )
    placed = [deduction.placement] if deduction.placement else []
    if not bare:
        placed += digits_left_alone(board, claim.removed)
        claim = _with_listed(board, deduction, claim)
    if deduction.placement:  # which is no reason to start marks for a player who keeps none
        others = (it for it in claim.removed if it[0] != deduction.placement[0])
        claim = Claim([it for it in others if position.marks_at(board.layout.cell(it[0]))])
    _apply(board, claim, placed)
    last = replace(
        last,
        place=_by_cell(board, placed),
        remove=_by_cell(board, claim.removed),
        crossed=tuple(_sets_to_cross(board, claim.crossed)),
    )
    return [*chain, *steps, last]


def _sets_to_cross(board: Board, crossed: Mapping[int, int]) -> Iterator[CageSet]:
    """The crossed-out sets, less those that the digits on the grid rule out anyway."""
    layout = board.layout
    for cage, fillings in crossed.items():
        barred = [
            (cell, digit)
            for cell in board.empty_cells(cage)
            for digit in members(layout.every_digit & ~board.open_digits(cell))
        ]
        left = board.fitting(cage) & ~board.fillings_with(cage, barred)
        first = layout.puzzle.cages[cage].cells[0]
        yield from ((first, digits) for digits in board.sets_of(cage, fillings & left))


def _by_cell(board: Board, facts: Iterable[Fact]) -> CellDigits:
    return tuple((board.layout.cell(cell), digit) for cell, digit in facts)


def deduction_steps(
    board: Board, deduction: Deduction, claim: Claim, label: str = ""
) -> list[Step]:
    """One deduction's words, with the cells and digits to look at."""
    focus, cell_of = deduction.focus(board), board.layout.cell
    placed = [deduction.placement] if deduction.placement else []
    evidence = _VisibleEvidence(board, claim.since)
    blocking = list(_blocking_cells(board, deduction.premises(evidence, list(claim.removed))))
    cited = {*focus.cells, *blocking, *(cell for cell, _ in claim.removed)}
    digits = {*members(focus.digits), *(digit for _, digit in placed)}
    step = Step(
        deduction.name,
        deduction.level,
        "",
        cells=frozenset(map(cell_of, cited)),
        digits=frozenset(digits),
        marks=tuple(
            (cell_of(cell), frozenset(members(board.candidates[cell])))
            for cell in sorted(cited)
            if board.candidates[cell]
        ),
    )
    first, *later = say.packed(deduction.words(board, claim))
    return [replace(step, text=text) for text in (label + first, *later)]


def _with_listed(board: Board, deduction: Deduction, claim: Claim) -> Claim:
    """Words that list a cage's sets rule out all its other sets, and all marks that none uses."""
    removed, crossed = set(claim.removed), dict(claim.crossed)
    narrowed = [cage for cage in crossed if named_digits(board, cage, ~crossed[cage])]
    for cage in {*deduction.listed(board), *narrowed}:
        live, is_by_clue = board.live[cage] & ~crossed.get(cage, 0), deduction.placement is not None
        usable = board.allowed[cage] if is_by_clue else board.digits_used(cage, live)
        unused = board.cells_with_any(board.layout.cages[cage], ~usable)
        removed.update((cell, digit) for cell, digits in unused for digit in members(digits))
        if not is_by_clue and len(board.sets_of(cage, board.fitting(cage))) <= _MOST_SETS_TIDIED:
            crossed[cage] = crossed.get(cage, 0) | ~board.reorderings(cage, live)
    return claim._replace(removed=sorted(removed), crossed=crossed)


def _apply(board: Board, claim: Claim, placed: list[Fact]) -> None:
    for cell, digit in claim.removed:
        board.remove(cell, 1 << digit)
    for cage, fillings in claim.crossed.items():
        board.cross(cage, fillings)
    for cell, digit in placed:
        if board.candidates[cell] >> digit & 1:
            board.place(cell, digit)


class _VisibleEvidence:
    """`Evidence` as the reader sees it, to find the digits on the grid that a step rests on."""

    def __init__(self, board: Board, since: Board | None) -> None:
        self.board, self._since = board, since

    def against_digit(self, cell: int, digit: int) -> list[Fact]:
        is_news = not self._since or self._since.candidates[cell] >> digit & 1
        is_allowed = self.board.allowed[self.board.layout.cage_of[cell]] >> digit & 1
        return [(cell, digit)] if is_news and is_allowed else []

    def against_cells(self, cells: Iterable[int], digit: int) -> list[Fact]:
        since = self._since
        return [(it, digit) for it in cells if not since or since.candidates[it] >> digit & 1]

    def against_fillings(self, cage: int, fillings: int) -> list[Fact]:
        fillings &= self._since.live[cage] if self._since else -1
        return facts_against(self.board, cage, fillings)[0] if fillings else []


def _blocking_cells(board: Board, premises: Iterable[Fact]) -> Iterator[int]:
    """The filled cells whose digits make these facts plain."""
    units = [*board.layout.houses, *board.layout.cages]
    empty = (fact for fact in premises if not board.digits[fact[0]])
    for (_, digit), unit in blocking_units(board, empty).items():
        yield from (cell for cell in units[unit] if board.digits[cell] == digit)


def _chain_steps(board: Board, links: Sequence[Link]) -> Iterator[Step]:
    """Numbered links, as many to a step as fit. They place and remove nothing in fact."""
    held: Step | None = None
    for step in _link_steps(board, links):
        if held and len(held.text) + len(step.text) < say.ROOM:
            held = _joined(held, step)
            continue
        if held:
            yield held
        held = step
    if held:
        yield held


def _link_steps(board: Board, links: Sequence[Link]) -> Iterator[Step]:
    since, supposed, number = board.copy(), list[Supposed](), 0
    due = {link.finding.deduction.placement for link in links}
    for link in links:
        deduction = _early_end(board) or link.finding.deduction
        claim, placed = Claim(since=since), []
        if deduction.placement:
            if board.digits[deduction.placement[0]] == deduction.placement[1]:
                continue
            placed = [deduction.placement]
        elif not isinstance(deduction, DeadEnd):
            if not (wanted := wanted_claim(board, link)):
                continue
            claim = wanted._replace(since=since)
            if isinstance(deduction, CageDigits):
                claim = claim._replace(removed=_with_listed(board, deduction, claim).removed)
            placed = [it for it in digits_left_alone(board, claim.removed) if it in due]
        number += 1
        steps = deduction_steps(board, deduction, claim, f"#{number} ")
        before = tuple(supposed)
        supposed += _effects(board, number, deduction, claim, placed)
        claim = _with_listed(board, deduction, claim)
        _apply(board, claim, placed)
        for cage, fillings in claim.crossed.items():  # which now need no reason again
            since.cross(cage, fillings)
        for step in steps:
            drawn = tuple(supposed) if step is steps[-1] else before
            yield replace(step, technique=Refutation.name, level=Refutation.level, supposed=drawn)
        if isinstance(deduction, DeadEnd):
            return


def _early_end(board: Board) -> Deduction | None:
    """A cage that fails sooner than it did in the search, as digits are now placed sooner."""
    cages = (cage for cage, table in enumerate(board.tables) if table and not board.live[cage])
    return next(map(NoFilling, cages), None)


def _joined(first: Step, second: Step) -> Step:
    return replace(
        second,
        text=f"{first.text} {second.text}",
        cells=first.cells | second.cells,
        digits=first.digits | second.digits,
        marks=tuple((dict(second.marks) | dict(first.marks)).items()),
    )


def _effects(
    board: Board, number: int, deduction: Deduction, claim: Claim, placed: list[Fact]
) -> list[Supposed]:
    """A link that changes no cell, such as the dead end, is drawn in the first that it is about."""
    cell_of, filled = board.layout.cell, dict(placed)
    effects = [Supposed(number, cell_of(cell), digit) for cell, digit in placed]
    for lost, cells in grouped(claim.removed if number > 1 else ()).items():
        digits = frozenset(members(lost))
        effects += [Supposed(number, cell_of(it), lost=digits) for it in cells if it not in filled]
    if effects:
        return effects
    about = [cell for cage in claim.crossed for cell in board.layout.cages[cage]]
    cell = min(about or deduction.focus(board).cells, key=lambda it: bool(board.digits[it]))
    return [Supposed(number, cell_of(cell))]


def _case_steps(board: Board, supposition: Supposition, cases: Sequence[Case]) -> Iterator[Step]:
    """A step for each case and how it ends. If they are many, those that begin alike share one."""
    first = min(cell for cell in supposition.focus(board).cells if not board.digits[cell])
    digit = supposition.placement[1] if supposition.placement else 0
    start = Supposed(1, board.layout.cell(first), digit)
    *_, opening = deduction_steps(board, supposition, Claim(), "#1 ")
    how = f"trial and error, in {len(cases)} cases" if cases[1:] else "following it to the end"
    opening = replace(opening, supposed=(start,))
    yield opening
    shown = " The board shows the digits left as each ends." * (len(cases) <= _MOST_CASES)
    yield replace(opening, text=f"No short chain settles this: it takes {how}.{shown}")
    most = _MOST_CASES if len(cases) <= _MOST_CASES else _MOST_GROUPS
    depth = next(it for it in range(_MOST_TRIED, -1, -1) if len(_groups(cases, it)) <= most)
    for group in _groups(cases, depth):
        tried = group[0].tried[:depth]
        drawn = [Supposed(n, board.layout.cell(it), d) for n, (it, d) in enumerate(tried, 2)]
        digits = say.digits_at(board, tried) if tried else "that"
        step = replace(opening, supposed=(start, *drawn), marks=(), digits=frozenset())
        if group[1:]:
            text = f"With {digits}, it splits into {len(group)} cases, and each of them fails."
            yield replace(step, text=text, cells=frozenset(it.cell for it in drawn))
        else:
            yield _case_step(board, group[0], replace(step, text=f"With {digits}"))


def _groups(cases: Sequence[Case], depth: int) -> list[list[Case]]:
    return [list(group) for _, group in groupby(cases, key=lambda case: case.tried[:depth])]


def _case_step(board: Board, case: Case, step: Step) -> Step:
    failure, cell_of = case.outcome.failure, board.layout.cell
    assert failure
    if failure.cage is not None:
        focus, fault = say.cage_focus(board, failure.cage), "cannot be made"
    else:
        focus = say.house_focus(board, failure.house)
        twice = f"gets two {say.digit(board, failure.digit)}s"
        fault = (
            twice if failure.is_twice else f"has no place for {say.a_digit(board, failure.digit)}"
        )
    marks = tuple(
        (cell_of(cell), frozenset(digits_left(board, cell, live)))
        for piece, (_, _, live) in case.outcome.states.items()
        for cell in cells_in(board, piece)
    )
    return replace(
        step,
        text=f"{step.text}, in the end {focus.name} {fault}.",
        cells=frozenset(map(cell_of, focus.cells)),
        digits=frozenset({failure.digit} - {0}),
        marks=marks,
    )
