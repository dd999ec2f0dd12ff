"""What the scout fills: a *piece* is a cage with a table, or else one cell of a cage with none.

A cage is numbered as ever. A cell is `~cell`, and its "fillings" are its digits.
"""

from collections.abc import Sequence

from kenken_tui.core.kenken.tutor.board import Board


def piece_of(board: Board, cell: int) -> tuple[int, Sequence[int]]:
    """The cell's piece and, for each digit, the fillings that put it in the cell."""
    layout = board.layout
    if table := board.tables[cage := layout.cage_of[cell]]:
        return cage, table.having[layout.place_of[cell]]
    return ~cell, [1 << digit for digit in range(layout.size + 1)]


def live_in(board: Board, piece: int) -> int:
    return board.live[piece] if piece >= 0 else board.candidates[~piece]


def cells_in(board: Board, piece: int) -> list[int]:
    return board.empty_cells(piece) if piece >= 0 else [~piece]


def cage_of(board: Board, piece: int) -> int:
    return piece if piece >= 0 else board.layout.cage_of[~piece]


def digits_left(board: Board, cell: int, fillings: int) -> list[int]:
    """Those that these fillings of its piece put in the cell."""
    return [digit for digit, some in enumerate(piece_of(board, cell)[1]) if some & fillings]
