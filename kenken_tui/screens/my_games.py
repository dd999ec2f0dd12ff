"""My games: one list of a player's games and drawings, with a filter."""

from collections.abc import Callable
from datetime import date
from functools import cache
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.css.styles import RulesMap
from textual.geometry import Size
from textual.reactive import var
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import Button, Input, Label, OptionList

from kenken_tui.core.language import (
    current_language,
    tr,
    tr_count,
    tr_date,
    tr_number,
    translatable,
)
from kenken_tui.core.level import level_label
from kenken_tui.core.record import UNNAMED, DrawingState, GameSummary, Kind, Outcome
from kenken_tui.core.sliding.averages import UNFINISHED, game_time, is_dnf
from kenken_tui.core.stats_text import HELPED, LOST, WON
from kenken_tui.storage.game_store import SHOW_DELETED, GameStore, asks_for_deleted
from kenken_tui.storage.settings import clean_name
from kenken_tui.ui.bindings import bind, remappable
from kenken_tui.ui.canvas import Alignment, Canvas, TextOrStrips
from kenken_tui.ui.dialogs import Confirm, Prompt, TextInput
from kenken_tui.ui.keymap import key_for
from kenken_tui.ui.page import Page
from kenken_tui.ui.text import ACCENT, MUTED, STRONG, spread, styled

BATCH = 200
"""How many games are read at first."""

_LONGEST_FILTER = 50
_GAMES_IN_PAGE = 12
_MOST_BUTTONS = 5
_LINES_OF_DETAILS = 6
_TITLE_WIDTH = 20
_LONGEST_TITLE = len("Killer sudoku 9x9 fiendish")
_WIDTH_FOR_TITLE = 50
"""The least width at which a line holds the kind of puzzle as well as the game's name."""
_OUTCOMES = {
    Outcome.WON: translatable("Won"),
    Outcome.SOLVED_FOR_PLAYER: translatable("Solved for you"),
    Outcome.GAVE_UP: translatable("Gave up"),
}
_OUTCOMES_WITH_HELP = _OUTCOMES | {
    Outcome.WON: translatable("Won with help"),
    Outcome.GAVE_UP: translatable("Gave up with help"),
}


class FilterInput(TextInput):
    """It has the focus only while the player types in it."""

    @property
    def longest(self) -> int:
        return _LONGEST_FILTER


class GameList(OptionList, can_focus=False):
    """A player's games that match some words. It reads more as the highlight nears the end."""

    def __init__(self, store: GameStore, player: str) -> None:
        super().__init__()
        self.games: list[GameSummary] = []
        self._store, self._player = store, player
        self._words, self._limit = "", BATCH
        self.reload()

    @property
    def game(self) -> GameSummary | None:
        """The highlighted one."""
        return None if self.highlighted is None else self.games[self.highlighted]

    @property
    def has_more(self) -> bool:
        return len(self.games) >= self._limit

    def search(self, words: str) -> None:
        is_narrower = words.startswith(self._words) and not asks_for_deleted(words)
        self._words, self._limit = words, BATCH
        if self.games or not is_narrower:  # Narrowing an empty result would find nothing, slowly.
            self.highlighted = None
            self.reload()

    def reload(self, highlight_id: str = "") -> None:
        """Read the games again. The highlight goes to this game, or else stays on its line."""
        index = self.highlighted or 0
        games = self._store.browse(self._player, words=self._words, limit=self._limit)
        if games != self.games:
            top = self.scroll_y
            self.highlighted, self.games = None, games
            self.set_options(GameLine(game, self) for game in games)
            self.scroll_y = top
        ids = [game.id for game in games]
        self.highlighted = ids.index(highlight_id) if highlight_id in ids else index

    def move_to(self, index: int) -> None:
        if self.has_more and index + BATCH // 2 > self._limit:
            self._limit *= 2
            self.reload()
        self.highlighted = index

    def on_click(self, event: events.Click) -> None:
        """The first click on a game highlights it, and the second selects it."""
        index = event.style.meta.get("option")
        if index is not None and index != self.highlighted:
            event.prevent_default()
            self.move_to(index)


class GameLine(Visual):
    """A game's line in the list. It is laid out only when it is drawn, to fit the width."""

    def __init__(self, game: GameSummary, game_list: GameList) -> None:
        self._game, self._list = game, game_list

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        line = _line(self._game, width)
        if self._game == self._list.game:  # Its own colours would not show on the highlight.
            line = Content(line.plain)
        return line.render_strips(width, height, style, options)[:1]


class GameButton(Button, can_focus=False):
    """One of the row under the list. Its word changes with the highlighted game."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self.active_effect_duration = 0

    def show(self, word: str, is_chosen: bool) -> None:
        """It is hidden if it has no word. The brackets show the choice where colour cannot."""
        self.display = bool(word)
        self.label = Content(f"[{word}]" if is_chosen else word)
        self.styles.width = len(word) + 4
        self.set_class(is_chosen, "chosen")


class MyGamesScreen(Page):
    """The list and its buttons. Letters are keys, as on a board, until `/` opens the filter."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        remappable(
            "down", "move(1)", "Choose", "Choose a game", key_display="↑↓", in_palette=False
        ),
        remappable("up", "move(-1)"),
        bind("pagedown", f"move({_GAMES_IN_PAGE})"),
        bind("pageup", f"move({-_GAMES_IN_PAGE})"),
        bind("home", "first"),
        bind("end", "last"),
        remappable(
            "right",
            "choose_button(1)",
            "Button",
            "Choose a button",
            show=True,
            key_display="←→",
            in_palette=False,
        ),
        remappable("left", "choose_button(-1)"),
        bind("tab", "choose_button(1)"),
        bind("shift+tab", "choose_button(-1)"),
        bind(
            "enter",
            "press_button",
            "Go",
            "Press the chosen button",
            show=True,
            in_palette=False,
            priority=True,
        ),
        bind("slash", "filter", "Filter", "Type words to filter the list", show=True),
        remappable("review", "review", "Review", "Watch the game, move by move"),
        bind(
            "delete,backspace", "delete", "Delete", "Hide the game from the list and the statistics"
        ),
        bind(
            "delete,backspace",
            "delete_for_good",
            "Delete for good",
            "Remove a deleted game from the file",
        ),
        remappable("undo", "undo", "Undo", "Bring back the game just deleted", show=True),
        remappable(
            "restart", "play_again", "Play again", "Play the puzzle afresh, as a game of its own"
        ),
        remappable("rename", "rename", "Rename", "Give the game a name"),
        remappable("print", "print", "Print", "Print this KenKen to a PDF"),
        bind("escape", "back", "Back", "Clear the filter, or go back", show=True),
    ]

    chosen_button = var(0)
    """The one that Enter presses. Each game starts at the first, so none is deleted by surprise."""

    def __init__(self) -> None:
        super().__init__()
        self.game_list = GameList(self.app.games, self.app.settings.name)
        self._filter = FilterInput(placeholder=tr("Filter by a name, a size, a level, a month"))
        self._no_games = Label(id="no-games", markup=False)
        self._buttons = [GameButton() for _ in range(_MOST_BUTTONS)]
        self._deleted_ids: list[str] = []
        self._previewed: tuple[GameSummary, Callable[[Size], list[TextOrStrips]]] | None = None

    def compose_body(self) -> ComposeResult:
        preview = Canvas(self._paint_preview, Alignment(across=0.5), id="preview")
        with Vertical():
            yield HorizontalGroup(Label("/ "), self._filter, id="filter")
            yield Horizontal(self.game_list, self._no_games, preview, id="games")
            yield HorizontalGroup(*self._buttons, id="buttons")

    def on_mount(self) -> None:
        self.redraw_on("chosen_button")
        # The list's own message could come after the next key, as the list has no focus.
        self.watch(self.game_list, "highlighted", self._on_game_changed, init=False)

    def heading(self) -> tuple[Content, Content]:
        name, games = self.app.settings.name or tr(UNNAMED), self.game_list
        title = Content.assemble((tr("My games"), ACCENT), (f"  {name}", MUTED))
        if games.highlighted is None:
            return title, Content()
        more = "+" if games.has_more else ""
        return title, styled(
            tr(
                "{number} of {count}",
                number=tr_number(games.highlighted + 1),
                count=tr_number(len(games.games)) + more,
            ),
            MUTED,
        )

    def status(self) -> Content:
        return styled(_legend(), MUTED) if self.game_list.games else Content()

    def help_text(self, room: Size) -> list[TextOrStrips]:
        return [
            tr(
                "After /, any words filter the list: a name or a file, kenken or sliding, a size, "
                "a level, daily, won, unfinished, drawing, a month such as dec, or a date such as "
                '2026-12. "{word}" shows the games that you can restore, or delete for '
                "good.",
                word=tr(SHOW_DELETED),
            ),
            "",
            _legend(),
            "",
        ]

    def redraw(self) -> None:
        has_games = bool(self.game_list.games)
        self.game_list.display, self._no_games.display = has_games, not has_games
        if not has_games:
            is_filtered = self._filter.value.strip()
            self._no_games.update(
                tr("No game matches.") if is_filtered else tr("Your games will be listed here.")
            )
        words = [tr(word) for word in self._button_actions()]
        for index, button in enumerate(self._buttons):
            button.show(words[index] if index < len(words) else "", index == self.chosen_button)
        super().redraw()

    def on_screen_resume(self) -> None:
        """The editor may have changed a drawing meanwhile."""
        if game := self.game_list.game:
            self.game_list.reload(game.id)

    def on_input_changed(self, event: Input.Changed) -> None:
        self.game_list.search(event.value)
        self._on_game_changed()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        for button, action in zip(self._buttons, self._button_actions().values(), strict=False):
            if button is event.button:
                self.set_focus(None)
                action()

    def on_mouse_scroll_down(self) -> None:
        self.action_move(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-1)

    # Actions

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game = self.game_list.game
        match action:
            case "move" | "choose_button" | "press_button":
                return game is not None
            case "play_again" | "review":
                return game is not None and not game.deleted and not game.record.drawing
            case "print":
                is_kenken = game is not None and game.record.kind is Kind.KENKEN
                return is_kenken and self.check_action("review", ())
            case "rename" | "delete":
                return game is not None and not game.deleted
            case "delete_for_good":
                return game is not None and game.deleted
            case "undo":
                return bool(self._deleted_ids)
        return True

    def action_filter(self) -> None:
        self.set_focus(self._filter)

    def action_move(self, steps: int) -> None:
        self.set_focus(None)
        self.chosen_button = 0
        self.game_list.move_to((self.game_list.highlighted or 0) + steps)

    def action_first(self) -> None:
        self.game_list.move_to(0)

    def action_last(self) -> None:
        """To the last that has been read so far."""
        self.game_list.move_to(len(self.game_list.games) - 1)

    def action_choose_button(self, step: int) -> None:
        self.set_focus(None)
        self.chosen_button = (self.chosen_button + step) % len(self._button_actions())

    @on(OptionList.OptionSelected)
    def action_press_button(self) -> None:
        self.set_focus(None)
        if actions := list(self._button_actions().values()):
            actions[self.chosen_button]()

    def action_back(self) -> None:
        if self._filter.value or self.focused:
            self._filter.clear()
            self.set_focus(None)
        else:
            super().action_back()

    def action_resume(self) -> None:
        if not self.app.launcher(self._game.record.kind).resume_listed(self._game):
            self._reload()

    def action_play_again(self) -> None:
        launcher = self.app.launcher(self._game.record.kind)
        if saved := self.app.games.load(launcher.codec, self._game.id):
            launcher.play_again(saved.game, saved.record)
        else:
            self._reload()

    def action_review(self) -> None:
        self.app.open_review(self._game.record.kind, self._game.id)

    def action_print(self) -> None:
        from kenken_tui.screens.kenken.print_dialog import ask_to_print

        if saved := self.app.games.load(self.app.kenken.codec, self._game.id):
            ask_to_print(self.app, saved.game.puzzle, saved.game.position, saved.record.level)

    def action_rename(self) -> None:
        game = self._game

        def rename(name: str) -> None:
            self.app.games.rename(game.id, name)
            self._reload()

        question = tr("A name for this {title}:", title=game.record.title)
        self.app.open_dialog(Prompt(tr("Rename"), question, clean_name, game.record.name), rename)

    def action_delete(self) -> None:
        self._deleted_ids.append(self._game.id)
        self.app.games.delete(self._game.id)
        self._reload()
        self.notify(
            tr(
                "Deleted. {key} brings it back. To find it later, or to delete it "
                'for good, filter the list by "{word}".',
                key=key_for("undo"),
                word=tr(SHOW_DELETED),
            )
        )

    def action_delete_for_good(self) -> None:
        game = self._game

        def delete(_: bool) -> None:
            self._deleted_ids = [each for each in self._deleted_ids if each != game.id]
            self.app.games.delete_for_good(game.id)
            self._reload()
            self.notify(tr("Deleted for good."))

        question = tr(
            "{name} cannot be brought back after this.", name=game.record.name or game.record.title
        )
        self.app.open_dialog(Confirm(tr("Delete it for good?"), question), delete)

    def action_restore(self) -> None:
        self._restore(self._game.id)

    def action_undo(self) -> None:
        self._restore(self._deleted_ids[-1])

    @property
    def _game(self) -> GameSummary:
        """The highlighted game, for the actions that apply only if there is one."""
        assert self.game_list.game
        return self.game_list.game

    def _button_actions(self) -> dict[str, Callable[[], None]]:
        """The word on each button, and what it does."""
        if not (game := self.game_list.game):
            return {}
        if game.deleted:
            return {
                translatable("Restore"): self.action_restore,
                translatable("Delete for good"): self.action_delete_for_good,
            }
        for_any = {
            translatable("Rename"): self.action_rename,
            translatable("Delete"): self.action_delete,
        }
        if game.record.drawing:
            return {translatable("Edit"): self.action_resume, **for_any}
        return {
            translatable("Open")
            if game.record.outcome
            else translatable("Resume"): self.action_resume,
            translatable("Play again"): self.action_play_again,
            translatable("Review"): self.action_review,
            **for_any,
        }

    def _restore(self, game_id: str) -> None:
        self._deleted_ids = [each for each in self._deleted_ids if each != game_id]
        self.app.games.restore(game_id)
        self._reload(game_id)
        self.notify(tr("It is back in your list."))

    def _reload(self, highlight_id: str = "") -> None:
        self.game_list.reload(highlight_id)
        self._on_game_changed()

    def _on_game_changed(self) -> None:
        self.chosen_button = 0
        self.redraw_soon()

    def _paint_preview(self, room: Size) -> list[TextOrStrips]:
        if not (game := self.game_list.game):
            return []
        if not self._previewed or self._previewed[0] != game:
            self._previewed = game, self.app.launcher(game.record.kind).previewer(game)
        thumbnail = self._previewed[1](room - (0, _LINES_OF_DETAILS))
        return [*thumbnail, "", *_details(game)]


def _legend() -> str:
    meanings = {
        WON: tr("won"),
        HELPED: tr("won with help"),
        LOST: tr("given up, or solved for you"),
    }
    return "   ".join(f"{sign} {meaning}" for sign, meaning in meanings.items())


def _day_column(day: date) -> str:
    if day.year != date.today().year:
        return tr_date("MMM''yy", day)
    return " " * (day.day < 10) + tr_date("d MMM", day)


@cache
def _date_width(language: str) -> int:
    """Enough for any month in this language, which must be the one in use, and a gap."""
    days = (date(year, month, 28) for year in (2000, date.today().year) for month in range(1, 13))
    return max(len(_day_column(day)) for day in days) + 1


def _line(game: GameSummary, width: int) -> Content:
    record, day = game.record, game.day
    when = _day_column(day)
    what = Content(record.origin or record.title)
    origin = record.origin
    if record.daily and not record.name:
        daily = tr_date("d MMM", record.daily)
        origin = tr("late {day}", day=daily) if record.late else tr("daily {day}", day=daily)
        what = Content(
            f"{record.size if record.kind is Kind.KENKEN else record.kind.label} {origin}"
        )
    if origin and width >= _WIDTH_FOR_TITLE:
        title = Content(record.title.ljust(_TITLE_WIDTH - 1)).truncate(
            _LONGEST_TITLE, ellipsis=True
        )
        what = Content.assemble(title, " ", (origin, MUTED))
    elif not origin and record.kind is Kind.KENKEN:
        what += styled(f"  {record.variant_words}", MUTED)
    left = Content.assemble(" ", (when.ljust(_date_width(current_language())), MUTED), what)
    return spread(left, _state(game) + " ", width)


def _state(game: GameSummary) -> Content:
    """How far it has got, for the right end of its line."""
    record = game.record
    if record.drawing:
        return Content(_drawing_state(record.drawing))
    if record.outcome is None:
        sign = Content(f"{record.progress:.0%}")
    elif record.outcome is Outcome.WON:
        sign = styled(HELPED if game.helped else WON, "$success")
    else:
        sign = styled(LOST, "$error")
    seconds = UNFINISHED if is_dnf(record) else record.seconds
    return sign + f" {game_time(record.level, seconds):>5}"


def _drawing_state(state: DrawingState) -> str:
    return tr("finished") if state is DrawingState.FINISHED else tr("unfinished")


def _details(game: GameSummary) -> list[Content]:
    """The lines under the preview."""
    record = game.record
    percent = f"{record.progress:.0%}"
    if record.drawing:
        state = tr("Finished") if record.drawing is DrawingState.FINISHED else tr("Unfinished")
    elif record.outcome:
        state = tr((_OUTCOMES_WITH_HELP if game.helped else _OUTCOMES)[record.outcome])
    elif game.helped:
        state = tr("{percent} done with help", percent=percent)
    else:
        state = tr("{percent} done", percent=percent)
    facts = [
        state,
        tr_count("{count} slide", "{count} slides", record.slides) if record.slides else "",
        level_label(record.grade),
        record.variant_words,
        tr("played before") if record.repeated else "",
        tr("from {year}", year=record.daily.year)
        if record.daily and record.daily.year != game.day.year
        else "",
    ]
    return [
        *([styled(record.origin, STRONG)] if record.origin else []),
        Content(record.title),
        styled(", ".join(filter(None, facts)), MUTED),
        styled(tr_date("EEE d MMM y", game.day), MUTED),
    ]
