"""Reasons in words, in terms of what the player can see: digits, marks and crossed-out sets."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator

from kenken_tui.core.kenken.tutor.bits import bits_of, members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.wording import phrases as say
from kenken_tui.core.kenken.tutor.wording.repeats import repeat

MOST_SETS = 5
"""A longer list of sets is not worth reading."""

_LONGEST_REASON = 64
_MOST_CELLS_NAMED = 3


def digits_in(facts: Iterable[Fact]) -> int:
    return bits_of(digit for _, digit in facts)


def grouped(pairs: Iterable[tuple[int, int]]) -> dict[int, list[int]]:
    """Cells or units, grouped by the set of digits that each is paired with."""
    digits: dict[int, int] = defaultdict(int)
    for number, digit in sorted(pairs):
        digits[number] |= 1 << digit
    groups = defaultdict(list)
    for number, bits in digits.items():
        groups[bits].append(number)
    return groups


def blocking_units(board: Board, facts: Iterable[Fact]) -> dict[Fact, int]:
    """For each fact that a digit on the grid explains, the house or cage that holds the digit.

    As few units as will do: one box may explain three cells, which would take three columns.
    """
    choices = {it: units for it in facts if (units := board.units_with(*it))}
    chosen = {}
    while choices:
        counts = Counter((unit, digit) for (_, digit), units in choices.items() for unit in units)
        unit, digit = max(sorted(counts), key=counts.__getitem__)
        for fact in [it for it, units in choices.items() if it[1] == digit and unit in units]:
            chosen[fact] = unit
            del choices[fact]
    return chosen


def because(board: Board, facts: Iterable[Fact]) -> str:
    """`row 2 has a 4, and (3,1) cannot be 5`. Facts about filled cells go without saying."""
    facts = [fact for fact in facts if not board.digits[fact[0]]]
    blocking, clauses = blocking_units(board, facts), []
    for held, units in grouped((unit, digit) for (_, digit), unit in blocking.items()).items():
        verb = "each have" if units[1:] else "has"
        clauses.append(f"{say.units(board, units)} {verb} {say.some(board, held, 'and')}")
    alike = defaultdict(list)
    for lost, cells in grouped(fact for fact in facts if fact not in blocking).items():
        for cell in cells:
            left = board.candidates[cell]
            if 0 < left.bit_count() < lost.bit_count():
                alike[f"can only be {say.digits(board, left)}"].append(cell)
            else:
                alike[f"cannot be {say.digits(board, lost)}"].append(cell)
    clauses += [f"{say.cells(board, sorted(cells))} {claim}" for claim, cells in alike.items()]
    return say.clause_list(clauses)


def facts_against(board: Board, cage: int, fillings: int) -> tuple[list[Fact], int]:
    """A few facts that rule out these fillings, and those fillings that no fact rules out."""
    having, place_of = board.table(cage).having, board.layout.place_of
    fillings &= board.fitting(cage)
    ruling_out = {
        (cell, digit): some
        for cell in board.empty_cells(cage)
        for digit in members(board.layout.every_digit & ~board.candidates[cell])
        if (some := having[place_of[cell]][digit] & fillings)
    }
    facts: list[Fact] = []

    def merit(fact: Fact) -> tuple[int, bool, int]:
        """Digits on the grid are plainer than marks, and a digit named already adds few words."""
        count, is_plain = ruling_out[fact].bit_count(), bool(board.units_with(*fact))
        return count, is_plain, digits_in(facts) >> fact[1] & 1

    while ruling_out:
        fact = max(ruling_out, key=merit)
        facts.append(fact)
        fillings &= ~ruling_out[fact]
        ruling_out = {it: left for it, some in ruling_out.items() if (left := some & fillings)}
    return facts, fillings


def obstacles(board: Board, cage: int, fillings: int) -> str:
    """Why the cage can have none of these fillings: `row 2 has a 4, and 3+5 is ruled out`."""
    facts, crossed = facts_against(board, cage, fillings)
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
    board: Board, house: int, digit: int, but: Collection[int], since: Board | None
) -> Iterator[str]:
    """Sentences on why a house needs a digit that only the cells in `but` can take."""
    cells, name, before = board.layout.houses[house], say.house(board, house), since or board
    value, a_value = say.digit(board, digit), say.a_digit(board, digit)
    homes = [cell for cell, _ in before.cells_with_any(cells, 1 << digit)]
    has_few_homes = len(homes) <= _MOST_CELLS_NAMED
    if since and has_few_homes and homes[1:]:
        yield f"{name} had room for its {value} only in {say.cells(board, homes, 'or')}."
    else:
        yield f"{name} needs {a_value}."
    others = [
        cell
        for cell in (homes if since and has_few_homes else cells)
        if cell not in but and not before.digits[cell]
    ]
    if has_few_homes and (filled := [it for it in others if board.digits[it] and it in homes]):
        news = [
            f"{say.cell(board, it)} is now {say.digit(board, board.digits[it])}" for it in filled
        ]
        yield f"{say.clause_list(news)}."
    empty = [cell for cell in others if not board.digits[cell]]
    blocking = blocking_units(board, [(cell, digit) for cell in empty])
    unblocked = [cell for cell in empty if (cell, digit) not in blocking]
    by_clue = [cell for cell, _ in board.cells_with_any(unblocked, 1 << digit)]
    by_marks = [cell for cell in unblocked if cell not in by_clue]
    if len(by_marks) > _MOST_CELLS_NAMED:
        left = [cell for cell, _ in board.cells_with_any(cells, 1 << digit)]
        if by_clue:
            yield f"It is ruled out of all but {say.cells(board, left)}."
        else:
            yield f"{f'only {say.cells(board, left)}' if left else 'no cell'} can still take it."
    elif units := sorted(set(blocking.values())):
        yield f"{say.units(board, units)} already {'have' if units[1:] else 'has'} {a_value}."
    cages = sorted({board.layout.cage_of[cell] for cell in by_clue})
    yield from (f"{it}." for it in cannot_use(board, cages, 1 << digit))
    if 0 < len(by_marks) <= _MOST_CELLS_NAMED:
        yield f"{say.cells(board, by_marks)} cannot be {value}."


def cannot_use(board: Board, cages: list[int], digits: int) -> Iterator[str]:
    """Clauses such as `cage a (12x) cannot take a 5`, from each cage's own rules alone."""
    alike = defaultdict(list)
    for cage in cages:
        choices = [(cell, digit) for cell in board.empty_cells(cage) for digit in members(digits)]
        is_held = digits_in(board.held(cage)) & digits
        wanted = f"a further {say.digits(board, digits)}" if is_held else say.some(board, digits)
        if clash := repeat(board, cage, choices):
            yield f"to take {wanted}, {say.cage(board, cage)} {clash}"
        else:
            alike[wanted].append(cage)
    for wanted, group in alike.items():
        yield f"{say.cages(board, group)} cannot take {wanted}"
