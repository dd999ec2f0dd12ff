"""The `Codec` that stores KenKen puzzles and moves."""

from operator import index
from typing import Any

from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.rules import RULES
from kenken_tui.storage.codec import Codec


def _fraction_filled(puzzle: Puzzle, position: Position) -> float:
    return 1 - sum(row.count(0) for row in position.digits) / puzzle.size**2


def _write_move(move: Move) -> object:
    crossed = [[*cell, digits, is_crossed] for (cell, digits), is_crossed in move.crossed]
    optional = {"crossed": crossed, "guess": move.guess}
    return {
        "digits": [[*cell, digit] for cell, digit in move.digits],
        "marks": [[*cell, sorted(marks)] for cell, marks in move.marks],
    } | {name: value for name, value in optional.items() if value}


def _read_move(value: Any) -> Move:
    return Move(
        tuple(((row, column), index(digit)) for row, column, digit in value["digits"]),
        tuple(
            ((row, column), frozenset(map(index, marks))) for row, column, marks in value["marks"]
        ),
        tuple(
            (((row, column), tuple(map(index, digits))), bool(is_crossed))
            for row, column, digits, is_crossed in value.get("crossed", ())
        ),
        index(value.get("guess", 0)),
    )


CODEC: Codec[Puzzle, Position, Move] = Codec(
    RULES,
    puzzle_id=lambda puzzle: formats.write(puzzle, "id"),
    progress=_fraction_filled,
    write_puzzle=lambda puzzle: formats.write(puzzle, "text"),
    read_puzzle=lambda text: formats.read(text).puzzle,
    write_move=_write_move,
    read_move=_read_move,
)
