"""The settings screen. Each change takes effect, and is stored, at once."""

from kenken_tui.core.record import UNNAMED
from kenken_tui.shell.actions import Action, Footer
from kenken_tui.shell.dialogs.entry import Entry
from kenken_tui.shell.dialogs.entry_form import EntryForm
from kenken_tui.shell.dialogs.form import FORM_ACTIONS, ON_OFF, Field
from kenken_tui.shell.dialogs.players import play_as
from kenken_tui.shell.look.palette import PALETTES
from kenken_tui.storage.settings import IllegalDigits, Letters, Settings, clean_name

_ILLEGAL = {
    IllegalDigits.REFUSED: ("refused", "A digit that breaks a rule is refused, with the reason."),
    IllegalDigits.MARKED: ("marked", "A digit that breaks a rule is allowed, and marked."),
    IllegalDigits.SILENT: ("silent", "A digit that breaks a rule is allowed silently."),
}
_LETTERS = {
    Letters.EVERY_CELL: "In each cell with room, and else on the cage's wall.",
    Letters.ONCE: "On each cage's wall.",
    Letters.IN_HINTS: "Only while a hint names the cage.",
}


class SettingsScreen(EntryForm):
    FIELDS = (
        Field("theme", "Theme", {name: name for name in PALETTES}),
        Field(
            "illegal_digits",
            "Illegal digits",
            {value: word for value, (word, _) in _ILLEGAL.items()},
            {value: note for value, (_, note) in _ILLEGAL.items()},
        ),
        Field("letters", "Cage letters", {each: each.value for each in Letters}, _LETTERS),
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
    ACTIONS = (*FORM_ACTIONS, Action("enter,escape", "close", "Done", footer=Footer.ALWAYS))

    def __init__(self, settings: Settings) -> None:
        entry = Entry(settings.name, placeholder=UNNAMED)
        super().__init__("Settings", settings._asdict(), "Name", entry)

    def changed(self) -> None:
        self.app.change_settings(**{field.name: self.values[field.name] for field in self.FIELDS})
        super().changed()

    async def action_close(self) -> None:
        await super().action_close()
        if (name := clean_name(self.entry.value)) != self.app.settings.name:
            await play_as(self.app, name, self.app.action_home)
