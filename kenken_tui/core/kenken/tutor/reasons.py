"""Facts put into words, in terms of what the reader can see on the grid or has been told."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from kenken_tui.core.kenken.tutor import phrases as say
from kenken_tui.core.kenken.tutor.bits import bits_of
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.text import with_article


def digits_in(facts: Iterable[Fact]) -> int:
    return bits_of(digit for _, digit in facts)


def because(board: Board, facts: Iterable[Fact]) -> str:
    """`row 2 has a 4, and (3,1) cannot be 5`. Facts about filled cells go without saying."""
    return say.clause_list(clauses_for(board, facts))


def clauses_for(board: Board, facts: Iterable[Fact]) -> list[str]:
    in_sight, ruled_out = [], []
    for fact in facts:
        if board.digits[fact[0]]:
            continue
        if (line := board.line_with(*fact)) is None:
            ruled_out.append(fact)
        else:
            in_sight.append((line, fact[1]))
    size = board.layout.size
    clauses = [
        f"{say.lines(board, lines)} {'have' if lines[1:] else 'has'} {say.some(digits, 'and')}"
        for of_rows in (True, False)
        for digits, lines in _grouped(it for it in in_sight if (it[0] < size) == of_rows).items()
    ]
    for digits, cells in _grouped(ruled_out).items():
        clauses.append(f"{say.cells(board, cells)} cannot be {say.digits(digits)}")
    return clauses


def outcome(board: Board, removed: Iterable[Fact], named: int = 0) -> str:
    """`(1,1) cannot be 5 or 7`, or `(1,1) can only be 2` if all that is left was just `named`."""
    groups = defaultdict(list)
    for lost, cells in _grouped(removed).items():
        for cell in cells:
            left = board.candidates[cell] & ~lost
            if left and not left & ~named and lost.bit_count() >= max(left.bit_count(), 2):
                groups[f"can only be {say.digits(left)}"].append(cell)
            else:
                groups[f"cannot be {say.digits(lost)}"].append(cell)
    clauses = [f"{say.cells(board, sorted(cells))} {claim}" for claim, cells in groups.items()]
    return say.clause_list(clauses)


def no_room(board: Board, line: int, digit: int, but: Collection[int]) -> Iterator[str]:
    """Sentences on why a line needs a digit that its other empty cells cannot take."""
    crossing, cages, ruled_out = [], set(), []
    for cell in board.layout.lines[line]:
        if cell in but or board.digits[cell]:
            continue
        if (other := board.line_with(cell, digit)) is not None:
            crossing.append(other)
        elif board.candidates[cell] >> digit & 1:
            cages.add(board.layout.cage_of[cell])
        else:
            ruled_out.append(cell)
    yield f"{say.line(board, line)} needs {with_article(digit)}."
    if crossing:
        have = "have" if len(crossing) > 1 else "has"
        yield f"{say.lines(board, crossing)} already {have} one."
    if cages:
        yield f"{cannot_use(board, sorted(cages), 1 << digit)}."
    if ruled_out:
        yield f"we have ruled it out of {say.cells(board, ruled_out)}."


def cannot_use(board: Board, cages: list[int], digits: int) -> str:
    """`cage a (12x) cannot be made with a 5`: a matter of arithmetic alone."""
    held = digits_in(fact for cage in cages for fact in board.held(cage))
    verb = "finished" if held or any(map(board.is_vast, cages)) else "made"
    what = f"a further {say.digits(digits)}" if held & digits else say.some(digits)
    return f"{say.cages(board, cages)} cannot be {verb} with {what}"


def _grouped(pairs: Iterable[tuple[int, int]]) -> dict[int, list[int]]:
    """Cells or lines, grouped by the set of digits that each is paired with."""
    digits: dict[int, int] = defaultdict(int)
    for number, digit in sorted(pairs):
        digits[number] |= 1 << digit
    groups = defaultdict(list)
    for number, bits in digits.items():
        groups[bits].append(number)
    return groups
