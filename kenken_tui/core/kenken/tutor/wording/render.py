"""Turn what a hint has found into steps: one deduction, a chain, or a split into cases."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from kenken_tui.core.kenken.position import CageSet, Position
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.cases import Case
from kenken_tui.core.kenken.tutor.deduction import Claim, DeadEnd, Deduction, Focus
from kenken_tui.core.kenken.tutor.lookahead import cells_in, digits_left
from kenken_tui.core.kenken.tutor.planning import Argument, wanted_claim
from kenken_tui.core.kenken.tutor.proof import Link
from kenken_tui.core.kenken.tutor.reasons import (
    Reasons,
    blocking_units,
    digits_of_few_sets,
    facts_against,
    forced_digits,
    grouped_by_digits,
)
from kenken_tui.core.kenken.tutor.steps import CellDigits, Step, Supposed
from kenken_tui.core.kenken.tutor.techniques.cages import CageDigits, NoFilling
from kenken_tui.core.kenken.tutor.techniques.subsets import XWing
from kenken_tui.core.kenken.tutor.techniques.suppositions import Refutation, Supposition
from kenken_tui.core.kenken.tutor.wording.sentences import Text, joined, sentence
from kenken_tui.core.kenken.tutor.wording.statements import (
    AFTER_CONCLUSION,
    POINTING_BACK,
    Role,
    Say,
    Statement,
)
from kenken_tui.core.language import tr

_LONGEST_STEP = 200
"""The most characters that the panel shows at once."""
_LONGEST_FIRST_LINK = 130
"""If the supposition and the first link are longer than this together, each gets a step."""
_MOST_SETS_TIDIED = 40
"""If a cage has more sets than this, listing the live ones does not cross out the rest."""
_BY_PLAYER = Say.MARKS_CAN_BE, Say.MARKS_CANNOT_BE, Say.CROSSED_OUT
_MOST_CASES, _MOST_GROUPS = 20, 6
_MOST_TRIED = 6
"""The most digits that the step for one case names."""


def look_at(board: Board, deduction: Deduction) -> Text:
    """The first stage of a hint: where to look, and what for."""
    focus = deduction.focus(board)
    where = (
        Say.LOOK_AT(places=focus.units) if focus.units else Say.LOOK_AT_CELL(cell=focus.cells[0])
    )
    nudge = focus.nudge or deduction.nudge
    what = Text(tr(nudge)) if isinstance(nudge, str) else sentence(board.layout, nudge)
    return joined([sentence(board.layout, where), what])


def render(
    board: Board,
    argument: Argument,
    position: Position,
    *,
    bare: bool = False,
    cites_marks: bool = True,
) -> list[Step]:
    """The steps of one hint. Their results are applied to the board.

    A `bare` hint does only what its words say. Any other also fills each cell that is left one
    digit, and rules out what its lists of sets imply. Without `cites_marks`, the words never speak
    of the player's marks, as the reader of an explanation has only the earlier steps.
    """
    deduction, claim, links, cases = argument
    claim = claim._replace(position=position if cites_marks else None)
    chain = list(_chain_steps(board, links, claim.position))
    if cases and isinstance(deduction, Refutation):
        chain = list(_case_steps(board, deduction.supposition, cases, claim.position))
    supposed = chain[-1].supposed if links else ()
    *steps, last = (
        replace(step, supposed=supposed) for step in deduction_steps(board, deduction, claim)
    )
    placed = [deduction.placement] if deduction.placement else []
    stated = set(claim.removed)
    if not bare:
        placed += forced_digits(board, claim.removed)
        claim = _with_implied(board, deduction, claim)
    if deduction.placement:  # which is no reason to start marks for a player who keeps none
        others = (it for it in claim.removed if it[0] != deduction.placement[0])
        claim = Claim([it for it in others if position.marks_at(board.layout.cell(it[0]))])
    _apply(board, claim, placed)
    last = replace(
        last,
        place=_cell_digits(board, placed),
        remove=_cell_digits(board, claim.removed),
        implied=_cell_digits(board, (it for it in claim.removed if it not in stated)),
        crossed=tuple(_sets_to_cross(board, claim.crossed)),
    )
    if chain[1:] and not (cases or steps):
        # The supposition goes with the first link, and the result with the last.
        chain = [*_merged(chain[0], chain[1], _LONGEST_FIRST_LINK), *chain[2:]]
        return [*chain[:-1], *_merged(chain[-1], last)]
    return [*chain, *steps, last]


def _merged(first: Step, second: Step, room: int = _LONGEST_STEP) -> list[Step]:
    """The two as one step, if they fit."""
    text, mentions = joined(Text(it.text, it.mentions) for it in (first, second))
    cells, digits = first.cells | second.cells, first.digits | second.digits
    marks = tuple((dict(second.marks) | dict(first.marks)).items())
    both = replace(second, text=text, mentions=mentions, cells=cells, digits=digits, marks=marks)
    return [both] if len(text) <= room else [first, second]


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


def _cell_digits(board: Board, facts: Iterable[Fact]) -> CellDigits:
    return tuple((board.layout.cell(cell), digit) for cell, digit in facts)


def deduction_steps(
    board: Board, deduction: Deduction, claim: Claim, *, is_link: bool = False
) -> list[Step]:
    """One deduction's words, with the cells and digits to look at."""
    statements = list(deduction.statements(board, claim))
    needs_no_warning = (
        is_link
        or isinstance(deduction, Refutation)
        or any(it.says in _BY_PLAYER for it in statements)
    )
    warning = [] if needs_no_warning else _marks_warning(board, deduction, claim)
    return steps_saying(
        board, _blank_step(board, deduction, claim), [*warning, *statements], is_link=is_link
    )


def steps_saying(
    board: Board, step: Step, statements: Iterable[Statement], *, is_link: bool = False
) -> list[Step]:
    """Copies of the step that say these statements: one for each idea, or more if it is long.

    An idea is one case, or some reasons and all that follows from them. A link is one idea.
    """
    texts: list[list[Text]] = [[]]
    # Places in the latest step: the idea's `start`, and the last sentence that could open a step.
    before, start, opener = Role.REASON, 0, 0
    for statement in _reworded(statements):
        text, role, latest = sentence(board.layout, statement), statement.says.role, texts[-1]
        is_new = role is Role.CASE or (before is Role.CONCLUSION and role is not before)
        if statement.says in POINTING_BACK:
            is_new = False
        else:
            opener = len(latest)
            if role in (Role.REASON, Role.CASE) or is_new:
                start = opener
        if latest and is_new and not is_link:
            texts.append([])
            start = opener = 0
        elif len(joined([*latest, text]).text) > _LONGEST_STEP:
            # Break at the idea's start if the rest then fits, or else at the opener, or else here.
            cuts = [start] * (start > (0 if is_link else 1)) + [opener] * (opener > 0)
            fitting = (it for it in cuts if len(joined([*latest[it:], text]).text) <= _LONGEST_STEP)
            cut = next(fitting, len(latest))
            texts[-1:], start, opener = [latest[:cut], latest[cut:]], 0, max(opener - cut, 0)
        texts[-1].append(text)
        before = role
    return [replace(step, text=text, mentions=it) for text, it in map(joined, filter(None, texts))]


def _reworded(statements: Iterable[Statement]) -> Iterator[Statement]:
    """In a run of conclusions, every second one begins "That means" rather than "So"."""
    is_second = False
    for says, about in statements:
        told = AFTER_CONCLUSION.get(says, says) if is_second else says
        is_second = told is says and says.role is Role.CONCLUSION and says not in POINTING_BACK
        yield Statement(told, about)


def _blank_step(board: Board, deduction: Deduction, claim: Claim) -> Step:
    """A step with no words yet, only the cells, digits and marks to show on the board."""
    focus, cell_of = deduction.focus(board), board.layout.cell
    placed = [deduction.placement] if deduction.placement else []
    evidence = _VisibleEvidence(board, claim.since)
    blocking = list(_blocking_cells(board, deduction.premises(evidence, list(claim.removed))))
    cited = {*focus.cells, *blocking, *(cell for cell, _ in claim.removed)}
    digits = {*members(focus.digits), *(digit for _, digit in placed)}
    corners = deduction.corners(board) if isinstance(deduction, XWing) else []
    return Step(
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
        rectangle=tuple(map(cell_of, sorted(corners))),
    )


def _marks_warning(board: Board, deduction: Deduction, claim: Claim) -> list[Statement]:
    """A warning, if the deduction rests on the player's marks or on sets that they crossed out."""
    reasons, evidence = Reasons(board, claim), _VisibleEvidence(board, None)
    premises = deduction.premises(evidence, list(claim.removed))
    for cage in {*deduction.listed_cages(board), *claim.crossed}:
        if not deduction.placement and digits_of_few_sets(board, cage, ~claim.crossed.get(cage, 0)):
            premises += evidence.against_fillings(cage, ~board.reorderings(cage, board.live[cage]))
    if any(reasons.marked_out(cell) >> digit & 1 for cell, digit in premises):
        return [Say.USES_MARKS()]
    return (
        [Say.USES_CROSSED()] if any(map(reasons.crossed_out, evidence.cages_with_crossings)) else []
    )


def _with_implied(board: Board, deduction: Deduction, claim: Claim) -> Claim:
    """Add what a list of a cage's sets implies: its other sets go, and so do marks in none."""
    removed, crossed = set(claim.removed), dict(claim.crossed)
    narrowed = [cage for cage in crossed if digits_of_few_sets(board, cage, ~crossed[cage])]
    for cage in {*deduction.listed_cages(board), *narrowed}:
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
        self.cages_with_crossings: set[int] = set()
        """Those whose crossed-out sets have been relied on."""

    def against_digit(self, cell: int, digit: int) -> list[Fact]:
        is_news = not self._since or self._since.candidates[cell] >> digit & 1
        is_allowed = self.board.allowed[self.board.layout.cage_of[cell]] >> digit & 1
        return [(cell, digit)] if is_news and is_allowed else []

    def against_cells(self, cells: Iterable[int], digit: int) -> list[Fact]:
        since = self._since
        return [(it, digit) for it in cells if not since or since.candidates[it] >> digit & 1]

    def against_fillings(self, cage: int, fillings: int) -> list[Fact]:
        fillings &= self._since.live[cage] if self._since else -1
        facts, crossed = facts_against(self.board, cage, fillings) if fillings else ([], 0)
        if crossed:
            self.cages_with_crossings.add(cage)
        return facts


def _blocking_cells(board: Board, premises: Iterable[Fact]) -> Iterator[int]:
    """The filled cells whose digits make these facts plain."""
    units = [*board.layout.houses, *board.layout.cages]
    empty = (fact for fact in premises if not board.digits[fact[0]])
    for (_, digit), unit in blocking_units(board, empty).items():
        yield from (cell for cell in units[unit] if board.digits[cell] == digit)


def _chain_steps(board: Board, links: Sequence[Link], position: Position | None) -> Iterator[Step]:
    """The links, one to a step. They place and remove nothing in fact."""
    told, supposed = list(_links_to_tell(board.copy(), links, position)), tuple[Supposed, ...]()
    warning = next(
        filter(None, (_marks_warning(it.board, it.deduction, it.claim) for it in told)), []
    )
    for number, link in enumerate(told, 1):
        steps = deduction_steps(link.board, link.deduction, link.claim, is_link=True)
        if warning and number == 1:
            steps[:1] = _merged(steps_saying(board, steps[0], warning)[0], steps[0])
        before = supposed
        supposed += _effects(board, link.placed, link.claim.removed if number > 1 else ())
        for step in steps:
            drawn = supposed if step is steps[-1] else before
            yield replace(step, technique=Refutation.name, level=Refutation.level, supposed=drawn)


class _ToldLink(NamedTuple):
    """A link as the reader meets it, on the board that the earlier links have left."""

    board: Board
    deduction: Deduction
    claim: Claim
    placed: list[Fact]


def _links_to_tell(
    board: Board, links: Sequence[Link], position: Position | None
) -> Iterator[_ToldLink]:
    """Play the links out on the board, skipping those that the earlier ones have made needless."""
    since = board.copy()
    due = {link.finding.deduction.placement for link in links}
    for link in links:
        deduction = _early_end(board) or link.finding.deduction
        claim, placed = Claim(), []
        if deduction.placement:
            if board.digits[deduction.placement[0]] == deduction.placement[1]:
                continue
            placed = [deduction.placement]
        elif not isinstance(deduction, DeadEnd):
            if not (wanted := wanted_claim(board, link)):
                continue
            claim = wanted
            if isinstance(deduction, CageDigits):
                claim = claim._replace(removed=_with_implied(board, deduction, claim).removed)
            placed = [it for it in forced_digits(board, claim.removed) if it in due]
        yield _ToldLink(
            board.copy(), deduction, claim._replace(since=since.copy(), position=position), placed
        )
        if isinstance(deduction, DeadEnd):
            return
        claim = _with_implied(board, deduction, claim)
        _apply(board, claim, placed)
        for cage, fillings in claim.crossed.items():  # which now need no reason again
            since.cross(cage, fillings)


def _early_end(board: Board) -> Deduction | None:
    """A cage that fails sooner than it did in the search, as digits are now placed sooner."""
    cages = (cage for cage, table in enumerate(board.tables) if table and not board.live[cage])
    return next(map(NoFilling, cages), None)


def _effects(board: Board, placed: list[Fact], removed: Sequence[Fact]) -> tuple[Supposed, ...]:
    """What a link places and removes, as the board draws it."""
    cell_of, filled = board.layout.cell, dict(placed)
    effects = [Supposed(cell_of(cell), digit) for cell, digit in placed]
    for lost, cells in grouped_by_digits(removed).items():
        digits = frozenset(members(lost))
        effects += [Supposed(cell_of(it), lost=digits) for it in cells if it not in filled]
    return tuple(effects)


def _case_steps(
    board: Board, supposition: Supposition, cases: Sequence[Case], position: Position | None
) -> Iterator[Step]:
    """A step for each case and how it ends. If they are many, those that begin alike share one."""
    first = min(cell for cell in supposition.focus(board).cells if not board.digits[cell])
    digit = supposition.placement[1] if supposition.placement else 0
    start, claim = Supposed(board.layout.cell(first), digit), Claim(position=position)
    has_marks = any(map(Reasons(board, claim).marked_out, range(len(board.digits))))
    warning = []
    if has_marks:
        warning = [Say.USES_MARKS()]
    elif position and position.crossed:
        warning = [Say.USES_CROSSED()]
    openings = [
        replace(it, supposed=(start,))
        for it in deduction_steps(board, supposition, claim, is_link=True)
    ]
    is_each_shown = len(cases) <= _MOST_CASES
    yield from openings
    yield from steps_saying(
        board,
        openings[0],
        [*warning, Say.CASES(number=len(cases)) if cases[1:] else Say.ONE_CASE()],
    )
    most = _MOST_CASES if is_each_shown else _MOST_GROUPS
    depth = next(it for it in range(_MOST_TRIED, -1, -1) if len(_groups(cases, it)) <= most)
    for group in _groups(cases, depth):
        tried = group[0].tried[:depth]
        drawn = [Supposed(board.layout.cell(it), its_digit) for it, its_digit in tried]
        step = replace(openings[0], supposed=(start, *drawn), marks=(), digits=frozenset())
        ending = Say.ALL_FAIL(number=len(group))
        if group[1:]:
            step = replace(step, cells=frozenset(it.cell for it in drawn))
        else:
            step, ending = _case_ending(board, group[0], step)
        yield from steps_saying(board, step, [Say.TRY(placed=tried), ending] if tried else [ending])


def _groups(cases: Sequence[Case], depth: int) -> list[list[Case]]:
    """Runs of cases that try the same first `depth` digits."""
    return [list(group) for _, group in groupby(cases, key=lambda case: case.tried[:depth])]


def _case_ending(board: Board, case: Case, step: Step) -> tuple[Step, Statement]:
    """The step with the board as the case ends, and what has gone wrong there."""
    failure, cell_of = case.outcome.failure, board.layout.cell
    assert failure
    if failure.cage is not None:
        focus, ending = Focus.on_cage(board, failure.cage), Say.CAGE_FAILS(cage=failure.cage)
    else:
        focus = Focus.on(board, failure.house)
        ending = (Say.HOUSE_REPEATS if failure.is_twice else Say.HOUSE_LACKS)(
            house=failure.house, digit=failure.digit
        )
    marks = tuple(
        (cell_of(cell), frozenset(digits_left(board, cell, live)))
        for piece, (_, _, live) in case.outcome.states.items()
        for cell in cells_in(board, piece)
    )
    cells, digits = frozenset(map(cell_of, focus.cells)), frozenset({failure.digit} - {0})
    return replace(step, cells=cells, digits=digits, marks=marks), ending
