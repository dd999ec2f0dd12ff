"""What a deduction comes to, in words: the digits that cells lose, and the sets that cages do."""

from collections import defaultdict
from collections.abc import Sequence

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.reasons import MOST_SETS, digits_in, grouped

_MOST_CELLS_NAMED = 2


def outcome(board: Board, removed: Sequence[Fact], named: int = 0, rest: str = "") -> str:
    """`(1,1) cannot be 5 or 7, which leaves it 2`.

    `named` holds the digits that were just mentioned: a cell left with only those "can only be"
    them. `rest` is a phrase, such as "the rest of row 2", to say in place of many cells.
    """
    groups, unnamed = defaultdict(list), []
    for lost, cells in grouped(removed).items():
        for cell in cells:
            left = board.candidates[cell] & ~lost
            spare = lost.bit_count() - left.bit_count()
            if left and (spare >= -1 if not left & ~named else spare >= 2):
                verb = "must be" if left.bit_count() == 1 else "can only be"
                groups[f"{verb} {say.digits(board, left)}"].append(cell)
            else:
                groups[f"cannot be {say.digits(board, lost)}"].append(cell)
                unnamed += [(cell, digit) for digit in members(lost)]
    count = sum(map(len, groups.values()))
    if rest and count > _MOST_CELLS_NAMED:
        return f"{rest} cannot have {say.some(board, digits_in(removed))}{_leaving(board, removed)}"
    text = say.clause_list([f"{say.cells(board, sorted(it))} {is_}" for is_, it in groups.items()])
    if count == 1 and (lone := digits_left_alone(board, unnamed)):
        return f"{text}, which leaves it {say.digit(board, lone[0][1])}"
    return text + _leaving(board, unnamed)


def cage_outcome(board: Board, cage: int, kept: int, removed: Sequence[Fact]) -> str:
    """The outcome in a cage that keeps these fillings, if possible for all its cells at once."""
    used, lost = board.digits_used(cage, board.live[cage] & kept), digits_in(removed)
    named = named_digits(board, cage, kept)
    if used & lost or len({cell for cell, _ in removed}) == 1:
        return outcome(board, removed, named)
    cells = "its other cells" if board.held(cage) else "its cells"
    if named and named.bit_count() <= max(lost.bit_count(), 3):
        return f"{cells} can only be {say.digits(board, named)}{_leaving(board, removed)}"
    return f"{cells} cannot be {say.digits(board, lost)}{_leaving(board, removed)}"


def digits_left_alone(board: Board, removed: Sequence[Fact]) -> list[Fact]:
    """The cells that these removals leave one digit, each with it."""
    return sorted(
        (cell, left.bit_length() - 1)
        for lost, cells in grouped(removed).items()
        for cell in cells
        if (left := board.candidates[cell] & ~lost).bit_count() == 1
    )


def _leaving(board: Board, removed: Sequence[Fact]) -> str:
    lone = digits_left_alone(board, removed)
    return f", which leaves {say.digits_at(board, lone)}" if lone else ""


def sets_left(board: Board, cage: int, kept: int, subject: str = "") -> str:
    """`cage d (7+) must be 1+6 or 2+5`, or else what it cannot be. Nothing if it loses no set."""
    before = board.sets_of(cage, board.live[cage])
    after = board.sets_of(cage, board.live[cage] & kept)
    lost = [digits for digits in before if digits not in after]
    name = subject or say.cage(board, cage)
    if not lost:
        return ""
    if 0 < len(after) <= MOST_SETS:
        return f"{name} must be {say.ways(board, cage, after)}"
    if len(lost) <= MOST_SETS:
        return f"{name} cannot be {say.ways(board, cage, lost)}"
    return f"{name} loses the {len(lost)} sets that do not allow that"


def named_digits(board: Board, cage: int, kept: int) -> int:
    """The digits that `sets_left` names as the cage's own."""
    live = board.live[cage] & kept
    return board.digits_used(cage, live) if len(board.sets_of(cage, live)) <= MOST_SETS else 0
