"""Moves as a player types them: a tile's `row,column`, or a solution such as `DL2U2`."""

import re

from kenken_tui.core.errors import IllegalMoveError
from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.sliding import rules
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.text_lines import quoted

_DIRECTIONS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
_MOVE = re.compile(
    r"[\s,;]*(?:\(?\s*(?P<row>[0-9]{1,4})\s*[,\s]\s*(?P<column>[0-9]{1,4})\s*\)?"
    r"|(?P<way>[UDLR])(?P<count>[0-9]{0,4}))[\s,;]*",
    re.IGNORECASE | re.ASCII,
)
_EXAMPLES = translatable("Type row,column like 2,3 or the ways that tiles go, like DL2U2")


def read_moves(text: str, puzzle: Puzzle, position: Position) -> list[Cell]:
    """Every move, up to a win. Raises `IllegalMoveError` unless all can be played from here."""
    typed = _split(text.strip())
    moves = []
    for number, move in enumerate(typed, 1):
        try:
            moves.append(_cell_of(move, position))
            position = rules.apply(puzzle, position, moves[-1])
        except IllegalMoveError as error:
            if len(typed) == 1:
                raise IllegalMoveError(str(error)) from None
            where = tr("Move {number}, {move}", number=number, move=move[0].strip(" ,;"))
            raise IllegalMoveError(f"{where}: {error}") from None
        if position.found_at:
            break
    return moves


def _split(text: str) -> list[re.Match[str]]:
    typed, read = [], 0
    while move := _MOVE.match(text, read):
        typed.append(move)
        read = move.end()
    if rest := text[read:]:
        cause = tr("{text} is not a move", text=quoted(rest))
        raise IllegalMoveError(f"{cause}. {tr(_EXAMPLES)}")
    if not typed:
        raise IllegalMoveError(tr(_EXAMPLES))
    return typed


def _cell_of(move: re.Match[str], position: Position) -> Cell:
    if move["row"]:
        return int(move["row"]) - 1, int(move["column"]) - 1
    (down, across), count = _DIRECTIONS[move["way"].upper()], int(move["count"] or 1)
    cell = position.gap[0] - down * count, position.gap[1] - across * count
    if not rules.moving_cells(position, cell):
        raise IllegalMoveError(
            tr("No tile can slide that way")
            if count < 2
            else tr("{count} tiles cannot slide that way", count=count)
        )
    return cell
