"""The settings dialog. Each change but the name and the language takes effect at once."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from textual import on
from textual.binding import BindingType

from kenken_tui.core.language import tr, translatable
from kenken_tui.core.record import UNNAMED
from kenken_tui.storage.languages import (
    SYSTEM,
    language_name,
    languages,
    load_choice,
    save_choice,
    system_language,
    use_language,
)
from kenken_tui.storage.player_data import player_named
from kenken_tui.storage.settings import IllegalDigits, Letters, Settings, clean_name
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.dialogs import TextInput
from kenken_tui.ui.forms import ON_OFF, Choices, Field, Form
from kenken_tui.ui.players import ask_who_plays, play_as
from kenken_tui.ui.theme import DARK, LIGHT, WARM

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_ILLEGAL = {
    IllegalDigits.REFUSED: (
        translatable("refused"),
        translatable("A digit that breaks a rule is refused, with the reason."),
    ),
    IllegalDigits.MARKED: (
        translatable("marked"),
        translatable("A digit that breaks a rule is allowed, and marked."),
    ),
    IllegalDigits.SILENT: (
        translatable("silent"),
        translatable("A digit that breaks a rule is allowed silently."),
    ),
}
_LETTERS_OPTIONS = {
    Letters.EVERY_CELL: translatable("every cell"),
    Letters.ONCE: translatable("once a cage"),
    Letters.IN_HINTS: translatable("in hints"),
}
_LETTERS_NOTES = {
    Letters.EVERY_CELL: translatable("In each cell that has room."),
    Letters.ONCE: translatable("One faint letter for each cage."),
    Letters.IN_HINTS: translatable("Only while a hint names the cage."),
}
_THEMES = {
    DARK.name: translatable("dark"),
    LIGHT.name: translatable("light"),
    WARM.name: translatable("warm"),
}
_BOTH_GAMES = (
    Field("theme", translatable("Theme"), _THEMES),
    Field(
        "show_clock",
        translatable("Clock"),
        ON_OFF,
        translatable("When off, your time is shown only at the end."),
    ),
    Field(
        "own_background",
        translatable("Background"),
        {False: translatable("theme's"), True: translatable("terminal's")},
        translatable("To keep your terminal's own, pick a theme that suits it."),
    ),
    Field(
        "ascii_look",
        translatable("ASCII only"),
        ON_OFF,
        translatable("For a terminal in which the grid's lines fall apart."),
    ),
    Field(
        "large_digits",
        translatable("Large digits"),
        ON_OFF,
        translatable("Digits are drawn large when there is room."),
    ),
    Field(
        "animation",
        translatable("Animation"),
        ON_OFF,
        translatable("Tiles glide, and the board lights up at a win."),
    ),
    Field(
        "tips",
        translatable("Tips"),
        ON_OFF,
        translatable("Advice under the board, until your first win."),
    ),
)
_KENKEN = (
    Field(
        "illegal_digits",
        translatable("Illegal digits"),
        {value: word for value, (word, _) in _ILLEGAL.items()},
        {value: note for value, (_, note) in _ILLEGAL.items()},
    ),
    Field("letters", translatable("Cage letters"), _LETTERS_OPTIONS, _LETTERS_NOTES),
    Field(
        "cage_tints",
        translatable("Cage tints"),
        ON_OFF,
        translatable("Each cage gets a background colour."),
    ),
    Field(
        "show_sets",
        translatable("Digit sets"),
        ON_OFF,
        translatable(
            "The sidebar lists what could fill the cage. When off, crossing out still shows them."
        ),
    ),
)
_SLIDING = (
    Field(
        "show_progress",
        translatable("Tile progress"),
        ON_OFF,
        translatable("A sliding board frames where you build, and ticks the right tiles."),
    ),
    Field(
        "arrows_move_tiles",
        translatable("Arrows move"),
        {False: translatable("the cursor"), True: translatable("tiles")},
        translatable("Tab switches this during a game too."),
    ),
    Field(
        "invert_arrows",
        translatable("Invert arrows"),
        ON_OFF,
        translatable("When the arrows move tiles, they move the gap instead."),
    ),
    Field(
        "hover_slides",
        translatable("Mouse slides"),
        {False: translatable("on a click"), True: translatable("as it moves")},
        translatable("A tile in line with the gap can slide as soon as the mouse is over it."),
    ),
    Field(
        "fringe_colors",
        translatable("Colour numbers"),
        {False: translatable("by row"), True: translatable("by fringe")},
        translatable("On numbered tiles. A fringe is a row and its column."),
    ),
)
GROUPS = {
    translatable("both games"): _BOTH_GAMES,
    "KenKen": _KENKEN,
    translatable("sliding"): _SLIDING,
}

_FIRST_GROUP = next(iter(GROUPS))
_FIELDS = [field for fields in GROUPS.values() for field in fields]


class SettingsDialog(Form[tuple[str, str]]):
    """Shows one group of settings at a time. Its result is the name and the language."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter,escape", "done", "Done", show=True, priority=True),
    ]

    def __init__(self, settings: Settings) -> None:
        self._name_input = TextInput(settings.name, placeholder=tr(UNNAMED))
        values = settings._asdict() | {"group": _FIRST_GROUP, "language": load_choice()}
        super().__init__(tr("Settings"), _rows(values), values, (tr("Name"), self._name_input))

    @on(Choices.Changed)
    def _apply(self) -> None:
        self.choices.fields = _rows(self.values)
        self.app.change_settings(**{field.name: self.values[field.name] for field in _FIELDS})

    def action_done(self) -> None:
        self.dismiss((clean_name(self._name_input.value), self.values["language"]))


def _rows(values: Mapping[str, Any]) -> list[Field]:
    group = Field(
        "group",
        # As long as any label, so that the columns stay where they are when the group changes.
        tr("Settings for").ljust(max(len(tr(field.label)) for field in _FIELDS)),
        {name: name for name in GROUPS},
        tr("Left and right show the other groups of settings."),
    )
    rows = [group, *GROUPS[values["group"]]]
    if values["group"] == _FIRST_GROUP:
        names = {SYSTEM: tr("system's")} | {code: language_name(code) for code in languages()}
        rows.append(Field("language", tr("Language"), names, tr("It changes when you close this.")))
    return rows


def open_settings(app: "GameApp") -> None:
    def change_name(typed: str) -> None:
        playing = app.settings.name
        if typed == playing:
            return
        if player_named(app.database, typed) != playing:
            play_as(app, typed, then=app.go_home)
        elif playing:  # Only the capitals differ, which may be meant as a renaming.
            ask_who_plays(app, app.go_home, typed)

    def change_language(choice: str) -> None:
        if choice == load_choice():
            return
        if app.has_unicode:
            use_language(choice or system_language())
            app.go_home()  # A page takes some of its words only when it opens.
        else:
            app.notify(tr("This terminal is not set to UTF-8, so it shows only English."))
        try:
            save_choice(choice)
        except OSError:
            app.warn(tr("The language cannot be saved, so it lasts only until you quit."))

    def apply(result: tuple[str, str]) -> None:
        name, language = result
        change_language(language)
        change_name(name)

    app.open_dialog(SettingsDialog(app.settings), apply)
