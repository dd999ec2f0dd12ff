"""The settings dialog. Each change but the name takes effect, and is stored, at once."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from textual import on
from textual.binding import BindingType

from kenken_tui.core.record import UNNAMED
from kenken_tui.storage.player_data import player_named
from kenken_tui.storage.settings import IllegalDigits, Letters, Settings, clean_name
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.dialogs import TextInput
from kenken_tui.ui.forms import ON_OFF, Choices, Field, Form
from kenken_tui.ui.players import ask_who_plays, play_as
from kenken_tui.ui.theme import PALETTES

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_ILLEGAL = {
    IllegalDigits.REFUSED: ("refused", "A digit that breaks a rule is refused, with the reason."),
    IllegalDigits.MARKED: ("marked", "A digit that breaks a rule is allowed, and marked."),
    IllegalDigits.SILENT: ("silent", "A digit that breaks a rule is allowed silently."),
}
_LETTERS = {
    Letters.EVERY_CELL: "In each cell that has room.",
    Letters.ONCE: "One faint letter for each cage.",
    Letters.IN_HINTS: "Only while a hint names the cage.",
}
_BOTH_GAMES = (
    Field("theme", "Theme", {name: name for name in PALETTES}),
    Field("show_clock", "Clock", ON_OFF, "When off, your time is shown only at the end."),
    Field(
        "own_background",
        "Background",
        {False: "theme's", True: "terminal's"},
        "To keep your terminal's own, pick a theme that suits it.",
    ),
    Field(
        "ascii_look",
        "ASCII only",
        ON_OFF,
        "For a terminal in which the grid's lines fall apart.",
    ),
    Field("large_digits", "Large digits", ON_OFF, "Digits are drawn large when there is room."),
    Field("animation", "Animation", ON_OFF, "Tiles glide, and the board lights up at a win."),
    Field("tips", "Tips", ON_OFF, "Advice under the board, until your first win."),
)
_KENKEN = (
    Field(
        "illegal_digits",
        "Illegal digits",
        {value: word for value, (word, _) in _ILLEGAL.items()},
        {value: note for value, (_, note) in _ILLEGAL.items()},
    ),
    Field("letters", "Cage letters", {each: each.value for each in Letters}, _LETTERS),
    Field("cage_tints", "Cage tints", ON_OFF, "Each cage gets a background colour."),
    Field(
        "show_sets",
        "Digit sets",
        ON_OFF,
        "The sidebar lists what could fill the cage. When off, crossing out still shows them.",
    ),
)
_SLIDING = (
    Field(
        "show_progress",
        "Tile progress",
        ON_OFF,
        "A sliding board frames where you build, and ticks the right tiles.",
    ),
    Field(
        "arrows_move_tiles",
        "Arrows move",
        {False: "the cursor", True: "tiles"},
        "Tab switches this during a game too.",
    ),
    Field(
        "invert_arrows",
        "Invert arrows",
        ON_OFF,
        "When the arrows move tiles, they move the gap instead.",
    ),
    Field(
        "hover_slides",
        "Mouse slides",
        {False: "on a click", True: "as it moves"},
        "A tile in line with the gap can slide as soon as the mouse is over it.",
    ),
    Field(
        "fringe_colors",
        "Colour numbers",
        {False: "by row", True: "by fringe"},
        "On numbered tiles. A fringe is a row and its column.",
    ),
)
GROUPS = {"both games": _BOTH_GAMES, "KenKen": _KENKEN, "sliding": _SLIDING}

_FIELDS = [field for fields in GROUPS.values() for field in fields]
_GROUP_FIELD = Field(
    "group",
    # As long as any label, so that the columns stay where they are when the group changes.
    "Settings for".ljust(max(len(field.label) for field in _FIELDS)),
    {group: group for group in GROUPS},
    "Left and right show the other groups of settings.",
)


class SettingsDialog(Form[str]):
    """Shows one group of settings at a time. Its result is the name that was typed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter,escape", "done", "Done", show=True, priority=True),
    ]

    def __init__(self, settings: Settings) -> None:
        self._name_input = TextInput(settings.name, placeholder=UNNAMED)
        values = settings._asdict() | {"group": next(iter(GROUPS))}
        super().__init__("Settings", _rows(values), values, ("Name", self._name_input))

    @on(Choices.Changed)
    def _apply(self) -> None:
        self.choices.fields = _rows(self.values)
        self.app.change_settings(**{field.name: self.values[field.name] for field in _FIELDS})

    def action_done(self) -> None:
        self.dismiss(clean_name(self._name_input.value))


def _rows(values: Mapping[str, Any]) -> list[Field]:
    return [_GROUP_FIELD, *GROUPS[values["group"]]]


def open_settings(app: "GameApp") -> None:
    def change_name(typed: str) -> None:
        playing = app.settings.name
        if typed == playing:
            return
        if player_named(app.database, typed) != playing:
            play_as(app, typed, then=app.go_home)
        elif playing:  # Only the capitals differ, which may be meant as a renaming.
            ask_who_plays(app, app.go_home, typed)

    app.open_dialog(SettingsDialog(app.settings), change_name)
