"""The pieces of English that the techniques share."""

from collections.abc import Iterable, Iterator, Sequence

from kenken_tui.core.grid import cell_name
from kenken_tui.core.kenken.cage import Operator, possible_operators, result_of
from kenken_tui.core.kenken.tutor.bits import bits_of, members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import Focus
from kenken_tui.core.text import listed, with_article

ROOM = 160
"""The characters that one step aims to stay within."""

_MOST_SETS = 5


def first_to_fit(wordings: Iterable[str]) -> str:
    """The first wording that fits in a step or, if none does, the shortest."""
    return min(wordings, key=lambda text: max(len(text), ROOM))


def packed(sentences: Iterable[str]) -> Iterator[str]:
    """The sentences, as many to a step as fit."""
    text = ""
    for sentence in sentences:
        if text and len(text) + len(sentence) >= ROOM:
            yield text
            text = ""
        text = f"{text} {sentence}".lstrip()
    yield text


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def cell(board: Board, number: int) -> str:
    return cell_name(board.layout.cell(number))


def cells(board: Board, numbers: Iterable[int], word: str = "and") -> str:
    return listed((cell(board, number) for number in numbers), word)


def line(board: Board, number: int) -> str:
    return lines(board, [number])


def lines(board: Board, numbers: Sequence[int]) -> str:
    """`row 2`, `columns 1 and 4`. All must run the same way."""
    size = board.layout.size
    kind = "row" if numbers[0] < size else "column"
    return f"{kind}{'s' * (len(numbers) > 1)} {listed(number % size + 1 for number in numbers)}"


def cage(board: Board, index: int) -> str:
    puzzle = board.layout.puzzle
    return f"cage {puzzle.cage_name(puzzle.cages[index].cells[0])}"


def cage_as_it_stands(board: Board, index: int) -> str:
    """`cage d (12+), with its 4,`: the subject of a claim about the cage's empty cells."""
    if not board.layout.tables[index]:
        return f"{cage(board, index)}, as the grid stands,"
    if held := sorted(digit for _, digit in board.held(index)):
        return f"{cage(board, index)}, with its {listed(held)},"
    return cage(board, index)


def line_focus(board: Board, *numbers: int) -> Focus:
    area = [cell for number in numbers for cell in board.layout.lines[number]]
    return Focus(lines(board, numbers), area)


def cage_focus(board: Board, index: int) -> Focus:
    return Focus(cage(board, index), board.layout.cages[index])


def digits(bits: int, word: str = "or") -> str:
    """`1, 2 or 5`, with a long run as `4 to 9`."""
    parts: list[object] = []
    while bits:
        rest = bits & bits + (bits & -bits)
        run = members(bits ^ rest)
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
        bits = rest
    return listed(parts, word)


def some(bits: int, word: str = "or") -> str:
    """`a 4`, or `4 or 5`."""
    return with_article(bits.bit_length() - 1) if bits.bit_count() == 1 else digits(bits, word)


def digit_sets(board: Board, index: int, fillings: int) -> str | None:
    """`2x6 or 3x4`, or `1 and 4` if there is one set. None if they are too many to list."""
    sets = set()
    for filling in board.table(index).listed(fillings):
        sets.add(tuple(sorted(filling)))
        if len(sets) > _MOST_SETS:
            return None
    if len(sets) == 1:
        return listed(*sets)
    return listed((_sum(board, index, one) for one in sorted(sets)), "or") if sets else None


def _sum(board: Board, index: int, digit_set: Sequence[int]) -> str:
    clue = board.layout.puzzle.cages[index]
    sign = next(
        sign for sign in possible_operators(clue) if result_of(sign, digit_set) == clue.target
    )
    ordered = sorted(digit_set, reverse=sign in (Operator.SUBTRACT, Operator.DIVIDE))
    return ("x" if sign is Operator.MULTIPLY else sign).join(map(str, ordered))


def line_with(board: Board, fact: Fact) -> int | None:
    """The cell's row or column, if that already has the digit."""
    number, digit = fact
    return next(
        (n for n in board.layout.lines_of[number] if not board.lacking[n] >> digit & 1), None
    )


def because(board: Board, facts: Iterable[Fact]) -> str:
    """`row 2 has a 4 and (3,1) cannot be 5`. Facts about filled cells go without saying."""
    in_line: dict[int, int] = {}
    ruled_out = []
    for fact in facts:
        if board.digits[fact[0]]:
            continue
        if (number := line_with(board, fact)) is None:
            ruled_out.append(fact)
        else:
            in_line[number] = in_line.get(number, 0) | 1 << fact[1]
    clauses = [f"{line(board, n)} has {some(in_line[n], 'and')}" for n in sorted(in_line)]
    return clause_list(clauses + _denials(board, ruled_out))


def cannot_be(board: Board, facts: Iterable[Fact]) -> str:
    """`(1,1) and (1,2) cannot be 5 or 7`."""
    return clause_list(_denials(board, facts))


def _denials(board: Board, facts: Iterable[Fact]) -> list[str]:
    groups: dict[int, list[int]] = {}
    for number, bits in by_cell(facts).items():
        groups.setdefault(bits, []).append(number)
    return [f"{cells(board, group)} cannot be {digits(bits)}" for bits, group in groups.items()]


def clause_list(clauses: Sequence[str]) -> str:
    """Clauses joined by `and`, with a comma before it where they have lists of their own."""
    if len(clauses) > 1 and any(" and " in clause or " or " in clause for clause in clauses):
        return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"
    return listed(clauses) if clauses else ""


def by_cell(facts: Iterable[Fact]) -> dict[int, int]:
    """Each cell, with the set of its digits among the facts."""
    grouped: dict[int, int] = {}
    for number, digit in facts:
        grouped[number] = grouped.get(number, 0) | 1 << digit
    return grouped


def digits_in(facts: Iterable[Fact]) -> int:
    return bits_of(digit for _, digit in facts)
