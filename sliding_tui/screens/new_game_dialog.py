"""The form for a new sliding game, with a preview of what it would deal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from kenken_tui.core.errors import GameError
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.level import Level
from kenken_tui.core.record import UNNAMED, Kind, level_or_pattern_label
from kenken_tui.core.sliding.dealer import (
    CLASSIC_BOARD,
    MAX_COLORS,
    MIN_COLORS,
    NamedPattern,
    Recipe,
    deal,
    make_recipe,
)
from kenken_tui.core.sliding.levels import LEVEL_SPECS
from kenken_tui.core.sliding.pattern_labels import pattern_label
from kenken_tui.core.sliding.puzzle import MAX_SIDE, MIN_SIDE, by_cell, size_name
from kenken_tui.core.sliding.race import CENTRE, RACE_RECIPE, SECONDS_A_SLIDE
from kenken_tui.storage.races import Races
from kenken_tui.storage.settings import clean_name
from kenken_tui.ui.bars import ToastKind
from kenken_tui.ui.bindings import bind, digit_keys
from kenken_tui.ui.canvas import CENTRED, Canvas, TextOrStrips
from kenken_tui.ui.dialogs import CANCEL, TextInput
from kenken_tui.ui.forms import Choices, Field, Form
from kenken_tui.ui.text import MUTED, styled
from kenken_tui.ui.theme import Palette
from sliding_tui.screens.choices import GameChoice, Race, pattern_text
from sliding_tui.screens.painter import Overlay, paint_thumbnail
from sliding_tui.screens.tiles import tile_set_for

Values = Mapping[str, Any]
"""The value of each field, by its name."""

_LEAST_PREVIEW_WIDTH = 14


class GameMode(StrEnum):
    """The kinds of game on the form's first row."""

    PATTERN = "pattern"
    PICTURE = "picture"
    NUMBERS = "numbers"
    RACE = "race"


def _number(name: str, label: str, least: int, most: int, note: str) -> Field:
    return Field(name, label, {each: str(each) for each in range(least, most + 1)}, note)


def _columns(name: str, least: int, note: str) -> Field:
    """The second row of a size, as in 4 by 5."""
    return replace(_number(name, translatable("by"), least, MAX_SIDE, note), indent=3)


_GAME = Field(
    "game",
    translatable("Game"),
    {
        GameMode.PATTERN: translatable("pattern"),
        GameMode.PICTURE: translatable("picture"),
        GameMode.NUMBERS: translatable("numbers"),
        GameMode.RACE: translatable("race"),
    },
    {
        GameMode.PATTERN: translatable("Build a random pattern anywhere on the board."),
        GameMode.PICTURE: translatable("Build a picture, and collect it in the gallery."),
        GameMode.NUMBERS: translatable(
            "Put numbered tiles in order. A new deal in mid-solve is a DNF: did not finish."
        ),
        GameMode.RACE: translatable(
            "Build the pattern in the centre before the computer does. Best of five."
        ),
    },
)
_LEVELS = {level: level.value for level in Level}
_BOARD = (
    _number(
        "rows",
        translatable("Board"),
        MIN_SIDE,
        MAX_SIDE,
        translatable("The board's rows. A square board stays square."),
    ),
    _columns("columns", MIN_SIDE, translatable("The board's columns.")),
)
_RANDOM = (
    _number(
        "height",
        translatable("Pattern"),
        1,
        MAX_SIDE,
        translatable("The pattern's rows. A square one stays square."),
    ),
    _columns("width", 1, translatable("The pattern's columns.")),
    _number(
        "colors",
        translatable("Colours"),
        MIN_COLORS,
        MAX_COLORS,
        translatable("More colours make it harder."),
    ),
)


class NewGameDialog(Form[tuple[str, GameChoice]]):
    """Gives the player's name and what to play. Its rows change with the kind of game."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        *digit_keys("123456789", "number"),
        bind("0", "number(10)"),
        bind("enter", "accept", "Play", show=True, priority=True),
        CANCEL,
    ]

    def __init__(
        self, name: str, last: GameChoice, pictures: Sequence[NamedPattern], races: Races
    ) -> None:
        values, name_input = _values_for(last, pictures), TextInput(name, tr(UNNAMED))
        fields = _fields_for(values, pictures)
        super().__init__(tr("New sliding puzzle"), fields, values, (tr("Name"), name_input))
        self._name_input, self._pictures, self._races = name_input, pictures, races
        self._values_before = values
        self._preview = Canvas(self._paint_preview, CENTRED, id="preview")

    def compose_body(self) -> ComposeResult:
        rows = Vertical(*super().compose_body(), id="rows")
        # The levels make the longest row. Each has a space or a bracket on either side.
        levels = sum(len(tr(word)) + 2 for word in _level_row().options.values())
        rows.styles.width = self.choices.label_width + levels
        yield Horizontal(rows, self._preview, id="halves")

    def on_mount(self) -> None:
        self.set_focus(self.choices if self._name_input.value else self._name_input)
        self._mention_unfinished_match()

    @on(Choices.Changed)
    def _adjust_other_rows(self) -> None:
        self._values_before = values = _adjusted(self.values, self._values_before)
        self.choices.values, self.choices.fields = values, _fields_for(values, self._pictures)
        self._preview.redraw()
        self._mention_unfinished_match()

    def action_number(self, number: int) -> None:
        row = self.choices.row
        if number in (options := [*self.choices.fields[row].options]):
            self.choices.action_pick(row, options.index(number))

    def action_accept(self) -> None:
        try:
            choice = _choice_from(self.values)
        except GameError as error:
            self.app.show_error(error)
        else:
            self.dismiss((clean_name(self._name_input.value), choice))

    def _mention_unfinished_match(self) -> None:
        is_race = self.values["game"] is GameMode.RACE
        if is_race and (match := self._races.unfinished(self.values["strength"])):
            note = tr(
                "Enter goes on with your match, in round {number}.", number=len(match.rounds) + 1
            )
            self.show_toast(note, ToastKind.INFORMATION)
        else:
            self.clear_toast()

    def _paint_preview(self, room: Size) -> list[TextOrStrips]:
        if room.width < _LEAST_PREVIEW_WIDTH:
            return []
        try:
            return _preview(_choice_from(self.values), self.app.palette, room)
        except GameError as error:
            return [styled(str(error), "$error")]


def _fields_for(values: Values, pictures: Sequence[NamedPattern]) -> tuple[Field, ...]:
    # Its label is as wide as any, so that the choices stay put as rows come and go.
    width = max(len(row.shown_label) for row in (*_BOARD, *_RANDOM))
    game = replace(_GAME, label=tr(_GAME.label).ljust(width))
    match values["game"]:
        case GameMode.RACE:
            return game, _strength_row()
        case GameMode.NUMBERS:
            return game, *_BOARD
        case GameMode.PICTURE:
            return game, _picture_row(values["picture"], pictures), *_BOARD
    return (game, _level_row(), *(() if values["level"] else (*_BOARD, *_RANDOM)))


def _values_for(choice: GameChoice, pictures: Sequence[NamedPattern]) -> Values:
    recipe = choice if isinstance(choice, Recipe) else Recipe()
    values: dict[str, Any] = {"game": GameMode.PATTERN, "level": None, "strength": Level.EASY}
    values |= {"picture": pictures[0], "height": 3, "width": 3, "colors": recipe.colors}
    values["rows"], values["columns"] = recipe.board
    if isinstance(choice, Race):
        return values | {"game": GameMode.RACE, "strength": choice.strength}
    if isinstance(choice, Level):
        return values | {"level": choice}
    if recipe.classic:
        return values | {"game": GameMode.NUMBERS}
    if isinstance(recipe.pattern, NamedPattern):
        return values | {"game": GameMode.PICTURE, "picture": recipe.pattern}
    values["height"], values["width"] = recipe.pattern
    return values


def _choice_from(values: Values) -> GameChoice:
    """Raises `CannotMakeError` if the sizes do not go together."""
    board = values["rows"], values["columns"]
    match values["game"]:
        case GameMode.RACE:
            return Race(values["strength"])
        case GameMode.NUMBERS:
            return make_recipe(board, colors=values["colors"], classic=True)
        case GameMode.PICTURE:
            return Recipe(board, values["picture"])
    level: Level | None = values["level"]
    return level or Recipe(board, (values["height"], values["width"]), values["colors"])


def _adjusted(values: Values, before: Values) -> Values:
    """The values, with the others made to suit the one that has just changed."""
    values = dict(values)
    if (values["game"], values["picture"]) != (before["game"], before["picture"]):
        values["rows"], values["columns"] = _usual_board(values)
    else:
        for first, second in ("rows", "columns"), ("height", "width"):
            if before[first] == before[second] == values[second]:
                values[second] = values[first]
    for side, extent in ("rows", "height"), ("columns", "width"):
        if values[extent] != before[extent]:
            values[side] = max(values[side], values[extent])
        elif values["game"] is GameMode.PATTERN:
            values[extent] = min(values[side], values[extent])
    return values


def _usual_board(values: Values) -> tuple[int, int]:
    if values["game"] is GameMode.PICTURE:
        return make_recipe(pattern=values["picture"]).board
    return CLASSIC_BOARD if values["game"] is GameMode.NUMBERS else Recipe().board


def _level_row() -> Field:
    notes: dict[Level | None, str] = {
        None: tr("Sizes of your own, below. New to the game? Try easy.")
    }
    for level, spec in LEVEL_SPECS.items():
        notes[level] = tr("Par is {least} to {most}.", least=spec.pars[0], most=spec.pars[-1])
    return Field("level", translatable("Level"), {None: translatable("own"), **_LEVELS}, notes)


def _strength_row() -> Field:
    notes = {
        level: tr("The computer takes {seconds} s a slide.", seconds=pace)
        for level, pace in SECONDS_A_SLIDE.items()
    }
    return Field("strength", translatable("Level"), _LEVELS, notes)


def _picture_row(chosen: NamedPattern, pictures: Sequence[NamedPattern]) -> Field:
    """Too many to show at once, so it is the chosen one between its neighbours."""
    at = pictures.index(chosen)
    shown = [pictures[(at + step) % len(pictures)] for step in (-1, 0, 1)]
    words = {each: pattern_label(each.name) for each in shown} | {shown[0]: "‹", shown[2]: "›"}
    return Field(
        "picture",
        translatable("Picture"),
        words,
        tr("Picture {number} of {all}.", number=at + 1, all=len(pictures)),
    )


def _preview(choice: GameChoice, palette: Palette, room: Size) -> list[TextOrStrips]:
    """A board of the chosen size, with a pattern finished on it."""
    recipe = _example(choice)
    puzzle = deal(recipe, seed=0)
    tile_set = tile_set_for(puzzle, palette)
    goal = puzzle.goal_at(CENTRE if isinstance(choice, Race) else (0, 0))
    faces = {
        cell: tile_set.face(goal[cell]) if cell in goal else tile_set.faded
        for cell in by_cell(puzzle.board)
    }
    picture = paint_thumbnail(puzzle.board, tile_set, room - (0, 1), Overlay(faces=faces))
    is_example = isinstance(choice, Level)
    words = (
        translatable("such as {pattern} on {board}")
        if is_example
        else translatable("{pattern} on {board}")
    )
    caption = tr(
        words,
        pattern=level_or_pattern_label(Kind.SLIDING, pattern_text(recipe)),
        board=size_name(recipe.board),
    )
    fits = picture[0].cell_length <= room.width
    return [picture if fits else "", styled(caption, MUTED)]


def _example(choice: GameChoice) -> Recipe:
    if isinstance(choice, Level):
        return LEVEL_SPECS[choice].recipes[0]
    return RACE_RECIPE if isinstance(choice, Race) else choice
