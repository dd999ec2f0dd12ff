"""How the tutor names things, and how it fits its sentences into steps."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from kenken_tui.core.grid import cell_name
from kenken_tui.core.kenken.puzzle import arithmetic
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import Focus
from kenken_tui.core.text import listed, with_article

ROOM = 160
"""The characters that one step aims to stay within."""

_SLACK = 40
"""A closing sentence this short runs over, rather than stand alone in a step."""

_PLURALS = {"row": "rows", "column": "columns", "box": "boxes"}


def packed(sentences: Iterable[str]) -> Iterator[str]:
    """The sentences, each with a capital, as many to a step as fit."""
    text, *later = map(capital, sentences)
    for left, sentence in zip(range(len(later), 0, -1), later, strict=True):
        slack = _SLACK if left == 1 and len(sentence) <= _SLACK else 0
        if len(text) + len(sentence) < ROOM + slack:
            text += f" {sentence}"
        else:
            yield text
            text = sentence
    yield text


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def clause_list(clauses: Sequence[str]) -> str:
    """Clauses joined by `and`, with a comma before it, as they often have lists of their own."""
    return ", and ".join(filter(None, [", ".join(clauses[:-1]), *clauses[-1:]]))


def cell(board: Board, number: int) -> str:
    return cell_name(board.layout.cell(number))


def cells(board: Board, numbers: Iterable[int], word: str = "and") -> str:
    return listed((cell(board, number) for number in numbers), word)


def digits_at(board: Board, facts: Iterable[Fact]) -> str:
    """`2 in (1,1) and 5 in (1,2)`."""
    return listed(f"{digit(board, held)} in {cell(board, number)}" for number, held in facts)


def house(board: Board, number: int) -> str:
    return houses(board, [number])


def houses(board: Board, numbers: Iterable[int]) -> str:
    """`row 2`, `columns 1 and 4`, `row 2, column 5 and box 3`."""
    return listed(_by_kind(board, numbers))


def units(board: Board, numbers: Sequence[int]) -> str:
    """Houses and cages, numbered as in `Layout`: `row 2 and cage d (3-)`."""
    first_cage = len(board.layout.houses)
    names = _by_kind(board, (it for it in numbers if it < first_cage))
    if indices := [it - first_cage for it in numbers if it >= first_cage]:
        names.append(cages(board, indices))
    return listed(names)


def _by_kind(board: Board, numbers: Iterable[int]) -> list[str]:
    kinds: dict[str, list[int]] = {}
    for number in sorted(numbers):
        kind, label, _ = board.layout.variant.houses[number]
        kinds.setdefault(kind, []).append(label)
    return [f"{_PLURALS[kind] if its[1:] else kind} {listed(its)}" for kind, its in kinds.items()]


def line_or_box(board: Board, number: int) -> str:
    """What kind of house it is, with rows and columns alike."""
    return "box" if board.layout.variant.houses[number].kind == "box" else "line"


def cage(board: Board, index: int) -> str:
    return cages(board, [index])


def cages(board: Board, indices: Sequence[int]) -> str:
    """`cage d (3-)`, `cages a (12x) and d (3-)`."""
    puzzle = board.layout.puzzle
    names = [puzzle.cage_name(puzzle.cages[index].cells[0]) for index in indices]
    return f"cage{'s' * (len(names) > 1)} {listed(names)}"


def cage_as_it_stands(board: Board, index: int, comma: str = ",") -> str:
    """`cage d (12+), with its 4,`: the subject of a claim about the cage's empty cells."""
    if held := board.layout.variant.values_of(sorted(it for _, it in board.held(index))):
        return f"{cage(board, index)}, with its {listed(held)}{comma}"
    return cage(board, index)


def cell_focus(board: Board, number: int) -> Focus:
    return Focus(f"cell {cell(board, number)}", [number])


def house_focus(board: Board, *numbers: int) -> Focus:
    area = [cell for number in numbers for cell in board.layout.houses[number]]
    return Focus(houses(board, numbers), area)


def cage_focus(board: Board, index: int) -> Focus:
    return Focus(cage(board, index), board.layout.cages[index])


def digit(board: Board, number: int) -> str:
    """The value that the player sees. Inside the tutor, digits run from 1 whatever the variant."""
    return str(board.layout.variant.value(number))


def a_digit(board: Board, number: int) -> str:
    """`a 4`, `an 8`."""
    return with_article(board.layout.variant.value(number))


def digits(board: Board, bits: int, word: str = "or") -> str:
    """`1, 2 or 5`, with a long run of values as `4 to 9`."""
    values = board.layout.variant.values_of(members(bits))
    parts: list[object] = []
    for _, pairs in groupby(enumerate(values), key=lambda pair: pair[1] - pair[0]):
        run = [value for _, value in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    return listed(parts, word)


def some(board: Board, bits: int, word: str = "or") -> str:
    """`a 4`, or `4 or 5`."""
    if bits.bit_count() == 1:
        return a_digit(board, bits.bit_length() - 1)
    return digits(board, bits, word)


def ways(board: Board, index: int, sets: Sequence[Sequence[int]], word: str = "or") -> str:
    """`2x6 or 3x4`."""
    clue = board.layout.puzzle.cages[index]
    return listed(
        (arithmetic(clue, board.layout.puzzle.variant, digit_set) for digit_set in sets), word
    )


def shares(board: Board, sets: Iterable[Sequence[int]], word: str = "or") -> str:
    """`{2,5} or {3,4}`: what some cells hold between them. One cell's digits stand bare."""
    values = map(board.layout.variant.values_of, sets)
    return listed((f"{{{','.join(map(str, it))}}}" if it[1:] else it[0] for it in values), word)
