"""The one place where the method's subgoals and slides become sentences.

A tile's name is whole, article and all, since a colour has a gender in many languages. So no
sentence begins with one.
"""

from collections.abc import Sequence
from enum import Enum, auto
from string import Formatter
from typing import NamedTuple

from kenken_tui.core.grid import Cell
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.sliding.counting import distance, slide_direction
from kenken_tui.core.sliding.method.plan import Aim, Push, Skill, Subgoal, TileTarget
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.rules import Position, moving_cells


class Role(Enum):
    """What a name in a sentence stands for. Its sign is the same there and on the board."""

    SLIDE = auto()
    DESTINATION = auto()
    GAP_DESTINATION = auto()
    OTHER_TILE = auto()
    TILE = auto()

    @property
    def sign(self) -> str:
        return _SIGNS.get(self, "")


class Words(NamedTuple):
    """A part of a sentence. If it has a role, it is the name of these cells."""

    text: str
    role: Role | None = None
    cells: tuple[Cell, ...] = ()


Sentence = tuple[Words, ...]

_SIGNS = {Role.TILE: "◆", Role.OTHER_TILE: "■", Role.DESTINATION: "◇", Role.GAP_DESTINATION: "●"}
_UP, _DOWN, _LEFT, _RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
_ARROWS = {_UP: "↑", _DOWN: "↓", _LEFT: "←", _RIGHT: "→"}

_TILE_NAMES = (
    translatable("the red tile"),
    translatable("the green tile"),
    translatable("the blue tile"),
    translatable("the yellow tile"),
    translatable("the orange tile"),
    translatable("the white tile"),
    translatable("the purple tile"),
    translatable("the cyan tile"),
)
_TITLES = {
    Skill.FETCH: translatable("Fetch a tile"),
    Skill.ROW_END: translatable("End the row"),
    Skill.LAST_ROWS: translatable("The last two rows"),
    Skill.LAST_SQUARE: translatable("The last square"),
    Skill.UNTANGLE: translatable("Untangle the pair"),
    Skill.MAKE_ROOM: translatable("Make room"),
}
_TITLES_BY_COLUMNS = _TITLES | {
    Skill.ROW_END: translatable("End the column"),
    Skill.LAST_ROWS: translatable("The last two columns"),
}
_AIMS = {
    Aim.FETCH: translatable("Bring {tile} to its place, {cell}."),
    Aim.REPLACE_TWIN: translatable(
        "Bring {tile} to {cell}. If you keep the one that is there, two tiles will end up swapped."
    ),
    Aim.FILL_WITH_SPARE: translatable(
        "Soon no tile can leave {cell}. Put {tile} there: it is spare."
    ),
    Aim.PARK: translatable("Two tiles must go in together. First park {tile} at {cell}."),
    Aim.LINE_UP: translatable("Bring {tile} to {cell}, next to {other}."),
    Aim.TURN: translatable("Turn {tile} and {other} into their places."),
    Aim.UNPARK: translatable("To free {other}, take {tile} out of the corner."),
    Aim.MOVE_AWAY: translatable("Take {tile} away to {cell}, where it cannot be trapped."),
    Aim.PARK_AGAIN: translatable("Now park {tile} at {cell} again."),
    Aim.ROTATE: translatable("Take the gap round the square until {tiles} are in place."),
}
_PUSHES = {
    _UP: translatable("Now {tile} can go up."),
    _DOWN: translatable("Now {tile} can go down."),
    _LEFT: translatable("Now {tile} can go left."),
    _RIGHT: translatable("Now {tile} can go right."),
}
_GAP_MOVES = {
    _UP: translatable("To move {tile} up, first bring the gap to {cell}."),
    _DOWN: translatable("To move {tile} down, first bring the gap to {cell}."),
    _LEFT: translatable("To move {tile} left, first bring the gap to {cell}."),
    _RIGHT: translatable("To move {tile} right, first bring the gap to {cell}."),
}


def title(skill: Skill, by_columns: bool = False) -> str:
    return tr((_TITLES_BY_COLUMNS if by_columns else _TITLES)[skill])


def aim_sentence(
    puzzle: Puzzle, position: Position, subgoal: Subgoal, targets: Sequence[TileTarget]
) -> Sentence:
    """What the subgoal is for. `targets` say where its tiles are now."""
    tiles = tuple(target.start for target in targets)
    return _sentence(
        tr(_AIMS[subgoal.aim]),
        tile=_tile(puzzle, position, tiles[0], Role.TILE),
        other=_tile(puzzle, position, tiles[-1], Role.OTHER_TILE),
        tiles=Words(tr("the last tiles"), Role.OTHER_TILE, tiles),
        cell=_cell(targets[0].end, Role.DESTINATION),
    )


def in_the_way_sentence(puzzle: Puzzle, position: Position, cell: Cell) -> Sentence:
    """Why the next tile to move is not the one that the aim is about."""
    tile = _tile(puzzle, position, cell, Role.OTHER_TILE)
    return _sentence(tr("But {tile} is in the way."), tile=tile)


def push_sentence(puzzle: Puzzle, position: Position, push: Push, aim: Sentence) -> Sentence:
    """Which tile moves next, and where the gap must go for that.

    A tile or a cell that `aim` has named keeps its sign.
    """
    roles = {words.cells: words.role for words in aim if words.role}
    tile_role = roles.get((push.tile,))
    if tile_role not in (Role.TILE, Role.OTHER_TILE):
        tile_role = Role.OTHER_TILE if Role.TILE in roles.values() else Role.TILE
    is_destination = roles.get((push.gap,)) is Role.DESTINATION
    sentences = _PUSHES if push.gap == position.gap else _GAP_MOVES
    return _sentence(
        tr(sentences[slide_direction(push.tile, push.gap)]),
        tile=_tile(puzzle, position, push.tile, tile_role),
        cell=_cell(push.gap, Role.DESTINATION if is_destination else Role.GAP_DESTINATION),
    )


def slide_sentence(position: Position, move: Cell) -> Sentence:
    """Such as `Slide 3 tiles →`."""
    cells = moving_cells(position, move)
    text = tr_count(
        "Slide {count} tile {arrow}",
        "Slide {count} tiles {arrow}",
        len(cells),
        arrow=arrow(position.gap, move),
    )
    return (Words(text, Role.SLIDE, cells),)


def describe_slide(gap: Cell, move: Cell) -> str:
    """Such as `3 tiles →`."""
    count, way = distance(gap, move), arrow(gap, move)
    return tr_count("{count} tile {arrow}", "{count} tiles {arrow}", count, arrow=way)


def arrow(gap: Cell, cell: Cell) -> str:
    """The way that choosing this cell slides the tiles."""
    return _ARROWS[slide_direction(cell, gap)]


def _tile(puzzle: Puzzle, position: Position, cell: Cell, role: Role) -> Words:
    tile = position.tiles[cell[0]][cell[1]]
    name = tr("tile {number}", number=tile) if puzzle.numbered else tr(_TILE_NAMES[tile - 1])
    return Words(name, role, (cell,))


def _cell(cell: Cell, role: Role) -> Words:
    return Words(role.sign, role, (cell,))


def _sentence(template: str, **names: Words) -> Sentence:
    """The template cut at its placeholders, with a name in place of each."""
    parts = []
    for text, placeholder, _, _ in Formatter().parse(template):
        parts += [Words(text), names[placeholder]] if placeholder else [Words(text)]
    return tuple(parts)
