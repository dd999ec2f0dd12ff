"""The sliding game the slow and obvious way, sharing no code with the real one."""

from kenken_tui.core.grid import all_cells


def full_scan(board, pattern):
    """Every place at which the pattern stands, in reading order."""
    height, width = len(pattern), len(pattern[0])
    return [
        (top, left)
        for top, left in all_cells(len(board) - height + 1, len(board[0]) - width + 1)
        if tuple(row[left : left + width] for row in board[top : top + height]) == pattern
    ]


def slides(board, reach):
    """Each move of at most `reach` tiles, with the board that it leads to."""
    gap = next((number, row.index(0)) for number, row in enumerate(board) if 0 in row)
    for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
        tiles = [list(row) for row in board]
        row, column = gap
        for _ in range(reach):
            if not (0 <= row + down < len(board) and 0 <= column + across < len(board[0])):
                break
            tiles[row][column] = tiles[row + down][column + across]
            row, column = row + down, column + across
            tiles[row][column] = 0
            yield (row, column), tuple(map(tuple, tiles))


def layers(board, metric):
    """Breadth-first search: the boards that are 0, 1, 2 and more moves from this one."""
    reach = 1 if metric == "tiles" else 9
    layer, seen = {board}, {board}
    while layer:
        yield layer
        layer = {after for before in layer for _, after in slides(before, reach)} - seen
        seen |= layer


def fewest_moves(puzzle, metric):
    """None if the pattern cannot be built."""
    for depth, layer in enumerate(layers(puzzle.board, metric)):
        if any(full_scan(board, puzzle.pattern) for board in layer):
            return depth
    return None
