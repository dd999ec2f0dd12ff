"""The settings dialog. Each change takes effect, and is stored, at once."""

from typing import TYPE_CHECKING, ClassVar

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
FIELDS = (
    Field("theme", "Theme", {name: name for name in PALETTES}),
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
        "The panel lists what could fill the cage. When off, x still shows them.",
    ),
    Field("show_clock", "Clock", ON_OFF, "When off, your time is shown only at the end."),
    Field(
        "own_background",
        "Background",
        {False: "theme's", True: "terminal's"},
        "With the terminal's, choose the theme that suits it.",
    ),
    Field(
        "ascii_look",
        "ASCII only",
        ON_OFF,
        "For a terminal in which the grid's lines fall apart.",
    ),
    Field("large_digits", "Large digits", ON_OFF, "Digits are drawn large where cells are."),
    Field("animation", "Animation", ON_OFF, "Tiles glide, and a win sweeps the board."),
    Field("tips", "Tips", ON_OFF, "Advice under the board, until your first win."),
    Field(
        "show_progress",
        "Tile progress",
        ON_OFF,
        "A sliding board frames the place that is nearest to done.",
    ),
    Field(
        "invert_arrows",
        "Invert arrows",
        ON_OFF,
        "When a sliding board's arrows move tiles, they move the gap instead.",
    ),
    Field(
        "arrows_move_tiles",
        "Arrows move",
        {False: "the cursor", True: "tiles"},
        "On a sliding board. Tab switches them there too.",
    ),
    Field(
        "fringe_colors",
        "Colour numbers",
        {False: "by row", True: "by fringe"},
        "On numbered tiles. A fringe is a row and its column.",
    ),
)


class SettingsDialog(Form[str]):
    """It gives the name that was typed, which is the one setting that waits until it closes."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter,escape", "done", "Done", show=True, priority=True),
    ]

    def __init__(self, settings: Settings) -> None:
        self._name_input = TextInput(settings.name, placeholder=UNNAMED)
        super().__init__("Settings", FIELDS, settings._asdict(), ("Name", self._name_input))

    @on(Choices.Changed)
    def _apply(self) -> None:
        self.app.change_settings(**{field.name: self.values[field.name] for field in FIELDS})

    def action_done(self) -> None:
        self.dismiss(clean_name(self._name_input.value))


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
