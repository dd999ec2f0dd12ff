"""Put a lesson into steps, keeping a board of just what its reader has been told."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kenken_tui.core.kenken.tutor import phrases as say
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import Argument
from kenken_tui.core.kenken.tutor.steps import CellDigits, Step
from kenken_tui.core.kenken.tutor.supposing import Refutation
from kenken_tui.core.text import listed

_MOST_RECALLED = 4


def tell(board: Board, lesson: Iterable[Argument]) -> Iterator[Step]:
    """The steps of the lesson. The board learns each argument once it is told."""
    for argument in lesson:
        if isinstance(argument.deduction, Refutation):
            yield from _tell_chain(board.copy(), argument.deduction)
        yield from _tell_argument(board, argument)


def _tell_argument(board: Board, argument: Argument) -> list[Step]:
    deduction, removed, premises = argument
    placed = [deduction.placement] if deduction.placement else []
    cited = [
        *deduction.focus(board).cells,
        *_witnesses(board, premises),
        *(cell for cell, _ in removed),
    ]
    cells = frozenset(map(board.layout.cell, cited))
    digits = frozenset(digit for _, digit in placed + removed)
    *lead_in, last = (
        Step(deduction.name, deduction.level, text, cells=cells, digits=digits)
        for text in deduction.words(board, argument)
    )
    for cell, digit in placed:
        board.place(cell, digit)
    for cell, digit in removed:
        board.remove(cell, 1 << digit)
    return [*lead_in, replace(last, place=_public(board, placed), remove=_public(board, removed))]


def _tell_chain(board: Board, refutation: Refutation) -> Iterator[Step]:
    """Each link says that it is only supposed, and recalls the supposed digits that it uses."""
    supposed: list[Fact] = []
    for link in refutation.chain.arguments:
        witnesses = set(_witnesses(board, link.premises))
        used = [f"{digit} in {say.cell(board, c)}" for c, digit in supposed if c in witnesses]
        recalled = f", with {listed(used)}" if 0 < len(used) <= _MOST_RECALLED else ""
        opening = f"Still supposing{recalled}: " if supposed else ""
        if link.deduction.placement:
            supposed.append(link.deduction.placement)
        for step in _tell_argument(board, link):
            yield Step(
                refutation.name,
                refutation.level,
                opening + step.text,
                cells=step.cells,
                digits=step.digits,
                supposed=_public(board, supposed),
            )
            opening = "Still supposing: "


def _witnesses(board: Board, premises: Iterable[Fact]) -> Iterator[int]:
    """The filled cells that put these facts in plain sight."""
    for cell, digit in premises:
        if board.digits[cell]:
            yield cell
        elif (line := board.line_with(cell, digit)) is not None:
            yield from (other for other in board.layout.lines[line] if board.digits[other] == digit)


def _public(board: Board, facts: Iterable[Fact]) -> CellDigits:
    return tuple((board.layout.cell(cell), digit) for cell, digit in facts)
