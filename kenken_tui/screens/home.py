"""The home screen: games to continue, new ones, the dailies, and the way to everything else."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, partial
from typing import ClassVar, NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widgets import OptionList

from kenken_tui import __version__
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.record import DAILY_SIZES, UNNAMED, GameSummary, Kind, streak_label
from kenken_tui.core.sliding.averages import game_time
from kenken_tui.storage.game_store import SHOW_DELETED
from kenken_tui.storage.player_data import (
    PlayerData,
    Topic,
    choose_daily_size,
    daily_size,
    is_race_over,
)
from kenken_tui.ui.bindings import bind, named_bindings, remappable
from kenken_tui.ui.canvas import CENTRED, Canvas, TextOrStrips
from kenken_tui.ui.dialogs import Confirm
from kenken_tui.ui.menus import MENU_KEYS, Menu, MenuItem
from kenken_tui.ui.page import Page
from kenken_tui.ui.players import ask_who_plays
from kenken_tui.ui.text import (
    ACCENT,
    MUTED,
    STRONG,
    KeyHint,
    clickable,
    key_hint,
    key_hints,
    spread,
    styled,
    wrapped,
)

_NEW_GAME = {
    Kind.KENKEN: bind("1,n", "new_game('kenken')", "KenKen", "Play a new KenKen"),
    Kind.SLIDING: bind("2", "new_game('sliding')", "Sliding patterns", "Play a new sliding puzzle"),
}
_DAILY = {
    Kind.KENKEN: bind("3", "daily('kenken')", "Daily KenKen", "Play today's KenKen"),
    Kind.SLIDING: bind("4", "daily('sliding')", "Daily sliding", "Play today's sliding puzzle"),
}
_MY_GAMES = bind("g", "my_games", "My games", "Resume, replay or review any game of yours")
_LEARN = bind("l", "learn", "Learn", "A guided first puzzle, and lessons for both games")
_OPEN = bind("o", "open", "Open a puzzle", "Open a bundled puzzle, a file, a photo or pasted text")
_RACE = bind("r", "race", "Race", "Race the computer to a sliding pattern")

_DESCRIPTIONS = {
    Kind.KENKEN: translatable(
        "No digit repeats in a row or column, and every cage makes its clue. "
        "A tutor explains any step."
    ),
    Kind.SLIDING: translatable(
        "Slide the tiles until the pattern appears anywhere on the board. Can you match par?"
    ),
}
_RELATED_KEYS = {
    Kind.KENKEN: [KeyHint("e", translatable("Enter a puzzle"), "screen.edit")],
    Kind.SLIDING: [
        KeyHint("r", translatable("Race"), "screen.race"),
        KeyHint("e", translatable("Draw a pattern"), "screen.edit"),
    ],
}
_LOGO = (
    "█ ▄▀ █▀▀▀ █▄ █  █ ▄▀ █▀▀▀ █▄ █",
    "█▀▄  █▀▀  █ ▀█  █▀▄  █▀▀  █ ▀█",
    "▀  ▀ ▀▀▀▀ ▀  ▀  ▀  ▀ ▀▀▀▀ ▀  ▀",
)

_DAILY_CHOICES = (None, *DAILY_SIZES)
_LABEL_WIDTH = 35
_NARROWEST_FOR_ADVICE = 24
_LINES_UNDER_SAMPLE = 5
_LINES_BESIDES_MENU = 9
"""The header, the status bar, the footer, and the logo with a line above and below."""
_MOST_TO_CONTINUE, _MOST_COUNTED = 2, 99


class Entry(NamedTuple):
    """What an item of the menu does, and the game that it is about."""

    run: Callable[[], object]
    kind: Kind = Kind.KENKEN
    game: GameSummary | None = None
    has_sizes: bool = False
    """Whether left and right choose its size."""


class HomeScreen(Page):
    """A menu for whoever is playing, beside a preview of the highlighted item."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *MENU_KEYS,
        bind("enter,space", "accept", "Play", "Go on with what is chosen", show=True),
        bind("delete,backspace,d", "delete", "Delete", "Delete the chosen game", show=True),
        *_NEW_GAME.values(),
        *_DAILY.values(),
        bind(
            "right",
            "next_daily_size(1)",
            "Size",
            "Choose the size of your daily KenKen",
            show=True,
            key_display="←→",
            in_palette=False,
        ),
        bind("left", "next_daily_size(-1)"),
        bind("c", "calendar", "Earlier dailies", "Play any past daily, from a calendar"),
        _MY_GAMES,
        _LEARN,
        _OPEN,
        bind(
            "e", "edit", "Enter a puzzle", "Draw a KenKen, or a sliding pattern if that is chosen"
        ),
        _RACE,
        bind("p", "switch_player", "Switch player", "Each player has their own games and records"),
        remappable("print", "print", "Print a pack", "Print new puzzles that get harder, to a PDF"),
        bind("escape", "clear_warning"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu[Entry]()
        self._logo = Canvas(
            lambda _: [styled(line, "$accent") for line in _LOGO], CENTRED, id="logo"
        )

    def compose_body(self) -> ComposeResult:
        self._update_menu()
        yield Vertical(self._logo, Horizontal(self.menu, self.menu.preview), id="front")

    def heading(self) -> tuple[Content, Content]:
        title = Content.assemble(("kenken-tui", ACCENT), (f"  {__version__}", MUTED))
        return title, key_hint("p", self.app.settings.name or tr(UNNAMED), "screen.switch_player")

    def help_text(self, room: Size) -> list[TextOrStrips]:
        return [
            block
            for kind in Kind
            for block in (styled(kind.label, ACCENT), *self.app.launcher(kind).rules_text(room))
        ]

    def on_screen_resume(self) -> None:
        self._update_menu()

    def on_resize(self) -> None:
        self._fit_logo()

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text) > 1:
            self.app.open_text(event.text, Kind.KENKEN)

    def on_option_list_option_highlighted(self) -> None:
        self.redraw_soon()

    # Actions

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_daily_size":
            return bool(self.menu.value and self.menu.value.has_sizes)
        return action != "delete" or self._highlighted_game is not None

    def action_move_in_menu(self, steps: int) -> None:
        self.menu.move(steps)

    @on(OptionList.OptionSelected)
    def action_accept(self) -> None:
        if entry := self.menu.value:
            entry.run()

    def action_print(self) -> None:
        self.app.kenken.ask_to_print_pack()

    def action_new_game(self, kind: str) -> None:
        self.app.launcher(Kind(kind)).ask_new()

    def action_daily(self, kind: str) -> None:
        if kind == Kind.KENKEN:
            self.app.kenken.play_daily(size=self._daily_size)
        else:
            self.app.sliding.play_daily()

    def action_next_daily_size(self, step: int) -> None:
        place = _DAILY_CHOICES.index(self._daily_size) + step
        self.action_choose_daily_size(_DAILY_CHOICES[place % len(_DAILY_CHOICES)])

    def action_choose_daily_size(self, size: int | None) -> None:
        choose_daily_size(self.app.database, self.app.settings.name, size)
        highlighted = self.menu.highlighted
        self._update_menu()
        self.menu.highlighted = highlighted

    def action_calendar(self) -> None:
        from kenken_tui.screens.calendar import CalendarScreen

        self.app.push_page(CalendarScreen(self._highlighted_kind, date.today()))

    def action_my_games(self) -> None:
        from kenken_tui.screens.my_games import MyGamesScreen

        self.app.push_page(MyGamesScreen())

    def action_learn(self) -> None:
        self.app.open_lesson()

    def action_open(self) -> None:
        self.app.kenken.ask_open()

    def action_edit(self) -> None:
        """The sliding game's editor opens only where the screen offers it."""
        self.app.launcher(Kind.KENKEN if self._highlighted_game else self._highlighted_kind).edit()

    def action_race(self) -> None:
        self.app.sliding.race()

    def action_switch_player(self) -> None:
        ask_who_plays(self.app, then=self.app.go_home)

    def action_delete(self) -> None:
        if not (game := self._highlighted_game):
            return

        def delete(_: bool) -> None:
            self.app.games.delete(game.id)
            self._update_menu()

        record = game.record
        title, what = tr("Delete this drawing?"), record.title
        if not record.drawing:
            title, time = tr("Delete this game?"), game_time(record.level, record.seconds)
            what = tr("{title}, played for {time}", title=what, time=time)
        way_back = tr(
            'To bring it back, open My games and filter the list by "{word}".',
            word=tr(SHOW_DELETED),
        )
        self.app.open_dialog(Confirm(title, f"{what}. {way_back}"), delete)

    def action_clear_warning(self) -> None:
        self.status_bar.clear_toast(warning=True)

    @property
    def _daily_size(self) -> int | None:
        return daily_size(self.app.database, self.app.settings.name)

    @property
    def _highlighted_game(self) -> GameSummary | None:
        return self.menu.value.game if self.menu.value else None

    @property
    def _highlighted_kind(self) -> Kind:
        return self.menu.value.kind if self.menu.value else Kind.KENKEN

    def _resume(self, game: GameSummary) -> None:
        if not self.app.launcher(game.record.kind).resume_listed(game):
            self._update_menu()

    # The menu

    def _update_menu(self) -> None:
        """The highlight stays where it is unless an item has changed."""
        items = self._items()
        if _contents(items) != _contents(self.menu.items):
            self.menu.set_items(items)
            self._fit_logo()

    def _fit_logo(self) -> None:
        """In a low terminal it gives its lines to the menu."""
        self._logo.display = self.app.size.height >= len(self.menu.items) + _LINES_BESIDES_MENU

    def _items(self) -> list[MenuItem[Entry]]:
        app = self.app
        unfinished = app.games.browse(app.settings.name, finished=False, limit=_MOST_COUNTED + 1)
        begun = [self._saved_game_item(game) for game in unfinished[:_MOST_TO_CONTINUE]]
        if self._has_unfinished_race():
            race = self._item(_RACE, self.action_race, tr("unfinished"))
            begun.append(
                race._replace(
                    preview=lambda _: [
                        styled(tr("Go on with your race against the computer."), MUTED)
                    ]
                )
            )
        my_games = self._item(_MY_GAMES, self.action_my_games, _count_note(len(unfinished)))
        is_new_player = not (unfinished or self._has_played())
        app_keys = {binding.action: binding for binding in named_bindings(app)}
        blank = MenuItem[Entry]("")
        return [
            *([MenuItem[Entry](tr("Continue")), *begun, my_games, blank] if begun else []),
            MenuItem(tr("New game")),
            *map(self._new_game_item, Kind),
            *map(self._daily_item, Kind),
            blank,
            self._item(_LEARN, self.action_learn, tr("new? start here") if is_new_player else ""),
            *([] if begun else [my_games]),
            self._item(_OPEN, self.action_open),
            self._item(app_keys["statistics"], app.action_statistics),
            self._item(app_keys["settings"], app.action_settings),
        ]

    def _item(self, binding: Binding, run: Callable[[], object], note: str = "") -> MenuItem[Entry]:
        help = styled(f"{tr(binding.tooltip)}.", MUTED)
        return MenuItem(self._label(binding, note), Entry(run), lambda _: [help])

    def _new_game_item(self, kind: Kind) -> MenuItem[Entry]:
        def preview(room: Size) -> list[TextOrStrips]:
            keys = (hint._replace(label=tr(hint.label)) for hint in _RELATED_KEYS[kind])
            return self._sample(kind, room, tr(_DESCRIPTIONS[kind]), key_hints(*keys))

        entry = Entry(partial(self.action_new_game, kind), kind)
        return MenuItem(self._label(_NEW_GAME[kind]), entry, preview)

    def _daily_item(self, kind: Kind) -> MenuItem[Entry]:
        store, player, today = self.app.games, self.app.settings.name, date.today()
        days = store.streak(player, kind, today)
        tick = "✓ " if store.has_kept_daily(player, kind, today) else ""
        note = tick + streak_label(days) if days else ""
        size = self._daily_size if kind is Kind.KENKEN else None

        def preview(room: Size) -> list[TextOrStrips]:
            calendar = key_hint("c", tr("Earlier dailies"), "screen.calendar")
            if kind is Kind.SLIDING:
                return self._sample(
                    kind, room, tr("Everyone gets the same puzzle today."), calendar
                )
            return [*self._daily_choices(today, room), "", calendar]

        entry = Entry(partial(self.action_daily, kind), kind, has_sizes=kind is Kind.KENKEN)
        label = tr("Daily {size}x{size}", size=size) if size else tr(_DAILY[kind].description)
        key = self.app.get_key_display(_DAILY[kind])
        return MenuItem(_with_note(f"{key}  {label}", note), entry, preview)

    def _daily_choices(self, today: date, room: Size) -> list[TextOrStrips]:
        """Today's KenKens, with the chosen one marked."""
        from kenken_tui.core.daily import kenken_daily

        chosen = self._daily_size
        lines: list[TextOrStrips] = [styled(tr("Today's KenKen"), STRONG)]
        for size in _DAILY_CHOICES:
            puzzle = str(kenken_daily(today, size)[0])
            name = puzzle if size else tr("Rising: {puzzle}", puzzle=puzzle)
            line = styled(f"● {name}", ACCENT) if size == chosen else Content(f"○ {name}")
            lines.append(clickable(line, f"screen.choose_daily_size({size})"))
        if room.width < _NARROWEST_FOR_ADVICE:
            return lines
        about = tr("Everyone gets the same puzzles. Any of them keeps your streak.")
        if not chosen:
            about = tr("It grows from 4x4 on Monday to 9x9 on Sunday. Any daily keeps your streak.")
        return [*lines, "", styled(about, MUTED)]

    def _saved_game_item(self, game: GameSummary) -> MenuItem[Entry]:
        record = game.record
        previewer = cache(lambda: self.app.launcher(record.kind).previewer(game))

        def preview(room: Size) -> list[TextOrStrips]:
            thumbnail = previewer()(room)
            if not thumbnail:  # The game has just been set aside as damaged.
                self.call_later(self._update_menu)
            return thumbnail

        title = record.daily_title or record.title
        time = game_time(record.level, record.seconds)
        note = "" if record.drawing else f"{record.progress:.0%} {time:>5}"
        entry = Entry(partial(self._resume, game), record.kind, game)
        return MenuItem(_with_note(record.name or title, note), entry, preview)

    def _label(self, binding: Binding, note: str = "") -> str:
        return _with_note(f"{self.app.get_key_display(binding)}  {tr(binding.description)}", note)

    def _sample(
        self, kind: Kind, room: Size, description: str, keys: Content
    ) -> list[TextOrStrips]:
        under = sum(len(wrapped(text, room.width)) for text in (Content(description), keys))
        sample = self.app.launcher(kind).sample(room - (0, max(under + 1, _LINES_UNDER_SAMPLE)))
        return [sample, "", styled(description, MUTED), keys]

    def _has_played(self) -> bool:
        """Whether the player has begun any game, lesson or drill."""
        app, player = self.app, self.app.settings.name
        return bool(app.games.browse(player, limit=1)) or any(
            PlayerData(app.database, player, topic).latest(1)
            for topic in (Topic.LESSONS, Topic.DRILLS)
        )

    def _has_unfinished_race(self) -> bool:
        races = PlayerData(self.app.database, self.app.settings.name, Topic.RACES).all()
        return not all(map(is_race_over, races.values()))


def _contents(items: Sequence[MenuItem[Entry]]) -> list[tuple[str, GameSummary | None]]:
    """The items' labels and games, to tell whether the list has changed."""
    return [(item.label, item.value.game if item.value else None) for item in items]


def _count_note(unfinished: int) -> str:
    if unfinished > _MOST_COUNTED:
        return tr("{count}+ unfinished", count=_MOST_COUNTED)
    if unfinished > _MOST_TO_CONTINUE:
        return tr_count("{count} unfinished", "{count} unfinished", unfinished)
    return ""


def _with_note(label: str, note: str) -> str:
    return spread(Content(label), Content(note), _LABEL_WIDTH).plain
