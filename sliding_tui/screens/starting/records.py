"""The record that a puzzle begins with, and the deal that a record stands for."""

from kenken_tui.core.level import Level
from kenken_tui.core.record import CLASSIC, Kind, Record, sliding_variant
from kenken_tui.core.sliding.dealer import MIN_COLORS, NamedPattern, Recipe, make_recipe
from kenken_tui.core.sliding.puzzle import GAP, Puzzle, size_name, size_of, tiles_of


def record_for(puzzle: Puzzle) -> Record:
    size = size_name(size_of(puzzle.board))
    if puzzle.numbered:
        return Record(Kind.SLIDING, size, CLASSIC)
    variant = sliding_variant(_colors(puzzle))
    return Record(Kind.SLIDING, size, size_name(size_of(puzzle.pattern)), variant=variant)


def is_picture(puzzle: Puzzle, record: Record) -> bool:
    """A pattern with a name, as against a random one."""
    return not puzzle.numbered and record.level != size_name(size_of(puzzle.pattern))


def deal_like(puzzle: Puzzle, record: Record) -> Recipe | Level:
    board, size = size_of(puzzle.board), size_of(puzzle.pattern)
    if record.grade in tuple(Level):
        return Level(record.grade)
    if puzzle.numbered:
        return make_recipe(board, classic=True)
    pattern = NamedPattern(record.level, puzzle.pattern) if is_picture(puzzle, record) else size
    return make_recipe(board, pattern, max(_colors(puzzle), MIN_COLORS))


def _colors(puzzle: Puzzle) -> int:
    return len(set(tiles_of(puzzle.board)) - {GAP})
