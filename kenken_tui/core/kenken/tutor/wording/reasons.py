"""Facts put into words, in terms of what the reader can see: digits, marks and crossed-out sets."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from kenken_tui.core.kenken.tutor.bits import bits_of, members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.repeats import repeat
from kenken_tui.core.text import with_article

MOST_SETS = 5
"""A longer list of sets is not worth reading."""

_LONGEST_REASON = 64
_MOST_CELLS_NAMED = 3


def digits_in(facts: Iterable[Fact]) -> int:
    return bits_of(digit for _, digit in facts)


def because(board: Board, facts: Iterable[Fact]) -> str:
    """`row 2 has a 4, and (3,1) cannot be 5`. Facts about filled cells go without saying."""
    in_sight, ruled_out = [], []
    for fact in facts:
        if board.digits[fact[0]]:
            continue
        if (line := board.house_with(*fact)) is None:
            ruled_out.append(fact)
        else:
            in_sight.append((line, fact[1]))
    clauses = [
        f"{say.houses(board, lines)} {'each have' if lines[1:] else 'has'} {say.some(held, 'and')}"
        for held, lines in grouped(in_sight).items()
    ]
    alike = defaultdict(list)
    for lost, cells in grouped(ruled_out).items():
        for cell in cells:
            left = board.candidates[cell]
            if 0 < left.bit_count() < lost.bit_count():
                alike[f"can only be {say.digits(left)}"].append(cell)
            else:
                alike[f"cannot be {say.digits(lost)}"].append(cell)
    clauses += [f"{say.cells(board, sorted(cells))} {claim}" for claim, cells in alike.items()]
    return say.clause_list(clauses)


def barring(board: Board, cage: int, fillings: int) -> tuple[list[Fact], int]:
    """A few facts against these fillings, and the fillings that only a crossed-out set bars."""
    having, place_of = board.table(cage).having, board.layout.place_of
    fillings &= board.fitting(cage)
    offers = {
        (cell, digit): struck
        for cell in board.empty_cells(cage)
        for digit in members(board.layout.every_digit & ~board.candidates[cell])
        if (struck := having[place_of[cell]][digit] & fillings)
    }
    facts = []
    while offers:
        # Digits on the grid are plainer to see than marks.
        fact = max(
            offers, key=lambda it: (offers[it].bit_count(), board.house_with(*it) is not None)
        )
        facts.append(fact)
        fillings &= ~offers[fact]
        offers = {it: left for it, struck in offers.items() if (left := struck & fillings)}
    return facts, fillings


def obstacles(board: Board, cage: int, fillings: int) -> str:
    """Why the cage can have none of these fillings: `row 2 has a 4, and 3+5 is crossed out`."""
    facts, crossed = barring(board, cage, fillings)
    clauses = [because(board, facts)] if facts else []
    if sets := board.sets_of(cage, crossed):
        ways = say.ways(board, cage, sets, "and") if len(sets) <= MOST_SETS else "the other sets"
        clauses.append(f"{ways} {'are' if sets[1:] else 'is'} ruled out")
    return say.clause_list(clauses)


def in_play(board: Board, cage: int, since: Board | None) -> int:
    """The fillings that a reader may think of, and so needs a reason against."""
    return board.fitting(cage) & (since.live[cage] if since else -1)


def has_few_sets(board: Board, cage: int) -> bool:
    return 0 < len(board.sets_of(cage, board.live[cage])) <= MOST_SETS


def must_be(board: Board, cage: int, since: Board | None) -> str:
    """`row 2 has a 3, so cage d (7+) must be 1+2+4`: all the sets of a cage that has few."""
    live = board.live[cage]
    subject = say.cage_as_it_stands(board, cage)
    ways = say.ways(board, cage, board.sets_of(cage, live))
    reasons = obstacles(board, cage, in_play(board, cage, since) & ~board.reorderings(cage, live))
    if not reasons:
        return f"{subject} must be {ways}"
    if len(reasons) <= _LONGEST_REASON and "ruled out" not in reasons:
        return f"{reasons}, so {subject} must be {ways}"
    return f"{subject} has only {ways} left"


def so(reasons: str, claim: str) -> str:
    """`row 2 has a 4, so ...`, or the bare claim if the reasons are none, or too long to help."""
    if len(reasons) > _LONGEST_REASON:
        return f"by its marks, {claim}"
    return f"{reasons}, so {claim}" if reasons else claim


def no_room(
    board: Board, line: int, digit: int, but: Collection[int], since: Board | None
) -> Iterator[str]:
    """Sentences on why a line needs a digit that its other empty cells cannot take."""
    cells, name = board.layout.houses[line], say.house(board, line)
    homes = [cell for cell, _ in (since or board).holders(cells, 1 << digit)]
    if since and 1 < len(homes) <= _MOST_CELLS_NAMED:
        yield f"{name} had room for its {digit} only in {say.cells(board, homes, 'or')}."
    else:
        yield f"{name} needs {with_article(digit)}."
    filled, crossing, cages, ruled_out = list[str](), [], set(), []
    for cell in homes if since and len(homes) <= _MOST_CELLS_NAMED else cells:
        if cell in but or (since or board).digits[cell]:
            continue
        if board.digits[cell]:
            filled += [f"{say.cell(board, cell)} is now {board.digits[cell]}"] * (cell in homes)
        elif (other := board.house_with(cell, digit)) is not None:
            crossing.append(other)
        elif cell in homes and board.candidates[cell] >> digit & 1:
            cages.add(board.layout.cage_of[cell])
        else:
            ruled_out.append(cell)
    if filled and len(homes) <= _MOST_CELLS_NAMED:
        yield f"{say.clause_list(filled)}."
    if len(ruled_out) > _MOST_CELLS_NAMED:
        left = [cell for cell, _ in board.holders(cells, 1 << digit)]
        yield f"{f'only {say.cells(board, left)}' if left else 'no cell'} can still take it."
    elif crossing:
        have = "have" if len(crossing) > 1 else "has"
        yield f"{say.houses(board, crossing)} already {have} {with_article(digit)}."
    yield from (f"{it}." for it in cannot_use(board, sorted(cages), 1 << digit))
    if 0 < len(ruled_out) <= _MOST_CELLS_NAMED:
        yield f"{say.cells(board, ruled_out)} cannot be {digit}."


def cannot_use(board: Board, cages: list[int], digits: int) -> Iterator[str]:
    """Clauses such as `cage a (12x) cannot take a 5`, from each cage's own rules alone."""
    alike = defaultdict(list)
    for cage in cages:
        choices = [(cell, digit) for cell in board.empty_cells(cage) for digit in members(digits)]
        wanted = _wanted(board, cage, digits)
        if clash := repeat(board, cage, choices):
            yield f"to take {wanted}, {say.cage(board, cage)} {clash}"
        else:
            alike[wanted].append(cage)
    for claim, group in alike.items():
        yield f"{say.cages(board, group)} cannot take {claim}"


def _wanted(board: Board, cage: int, digits: int) -> str:
    is_held = digits_in(board.held(cage)) & digits
    return f"a further {say.digits(digits)}" if is_held else say.some(digits)


def grouped(pairs: Iterable[tuple[int, int]]) -> dict[int, list[int]]:
    """Cells or lines, grouped by the set of digits that each is paired with."""
    digits: dict[int, int] = defaultdict(int)
    for number, digit in sorted(pairs):
        digits[number] |= 1 << digit
    groups = defaultdict(list)
    for number, bits in digits.items():
        groups[bits].append(number)
    return groups
