"""The entries of the home screen, each with its preview."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, partial
from itertools import cycle
from typing import TYPE_CHECKING, Any

from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.record import Kind, Listing
from kenken_tui.core.text import clock_time, counted
from kenken_tui.shell.actions import Action
from kenken_tui.shell.look.words import MUTED, keys_line, meter, spread, styled
from kenken_tui.shell.page import SETTINGS, STATISTICS, Page
from kenken_tui.shell.widgets.canvas import Block
from kenken_tui.shell.widgets.menu import Item
from kenken_tui.storage.player_data import PlayerData, Topic, is_race_over

if TYPE_CHECKING:
    from kenken_tui.shell.games.launcher import Launcher

MENU_WIDTH = 38
PLAY = (
    Action("1", "play('kenken')", "KenKen", "Play a new KenKen"),
    Action("2", "play('sliding')", "Sliding patterns", "Play a new sliding puzzle"),
)
DAILY = (
    Action("3", "daily('kenken')", "Daily KenKen", "Play today's KenKen"),
    Action("4", "daily('sliding')", "Daily sliding", "Play today's sliding puzzle"),
)
MY_GAMES = Action("g", "my_games", "My games", "Resume, replay or review any game of yours")
CALENDAR = Action("c", "calendar", "Earlier dailies", "Play any past daily, from a calendar")
LEARN = Action("l", "app.learn", "Learn", "A first puzzle, then a lesson for each technique")
OPEN = Action("o", "open", "Open a puzzle", "Open a bundled puzzle, a file, a photo or pasted text")
EDIT = Action(
    "e", "edit", "Enter a puzzle", "Draw a KenKen, or a sliding pattern if that is chosen"
)
RACE = Action("r", "app.race", "Race", "Race the computer to a sliding pattern")

_BLURBS = {
    Kind.KENKEN: "No digit repeats in a row or column, and every cage makes its clue. "
    "A tutor explains any step.",
    Kind.SLIDING: "Slide the tiles until the pattern appears anywhere on the board. "
    "Can you match par?",
}
_OFFERS = {Kind.KENKEN: [EDIT], Kind.SLIDING: [RACE, EDIT._replace(label="Draw a pattern")]}
_ROWS_FOR_BLURB = 5
_MOST_TO_CONTINUE, _MOST_COUNTED = 2, 99

Preview = Callable[[Size], Sequence[Block]]


class HomeMenu:
    """The entries as they stand at one moment, for whoever is playing."""

    def __init__(self, page: Page, launcher: "Callable[[Kind], Launcher[Any, Any, Any]]") -> None:
        self._page, self._launcher = page, launcher
        self._shelf, self._player = page.app.games, page.app.settings.name
        unfinished = self._shelf.browse(self._player, finished=False, limit=_MOST_COUNTED + 1)
        self.games = {self._saved(game): game for game in unfinished[:_MOST_TO_CONTINUE]}
        new_games = [*map(self._play, PLAY, Kind), *map(self._daily, DAILY, Kind)]
        self.kinds = dict(zip(new_games, cycle(Kind)))
        self.kinds |= {item: game.record.kind for item, game in self.games.items()}
        is_new = not (unfinished or self._shelf.browse(self._player, limit=1) or self._has_learnt())
        my_games = self._item(MY_GAMES, note=_count_note(len(unfinished)))
        begun = [*self.games, *self._race()]
        self.items = [
            *([Item("Continue"), *begun, my_games, Item("")] if begun else []),
            Item("New game"),
            *new_games,
            Item(""),
            self._item(LEARN, note="new? start here" * is_new),
            *([] if begun else [my_games]),
            self._item(OPEN, note="e draws one" * bool(begun)),
            self._item(STATISTICS),
            self._item(SETTINGS),
        ]

    @property
    def outline(self) -> list[object]:
        """What differs between two menus that are not the same."""
        return [*(item.label for item in self.items), *self.games.values()]

    def _has_learnt(self) -> bool:
        database = self._page.app.database
        topics = Topic.LESSONS, Topic.DRILLS
        return any(PlayerData(database, self._player, topic).latest(1) for topic in topics)

    def _race(self) -> list[Item]:
        races = PlayerData(self._page.app.database, self._player, Topic.RACES).all()
        if all(map(is_race_over, races.values())):
            return []
        return [self._item(RACE._replace(help="Go on with your match"), note="unfinished")]

    def _item(self, action: Action, preview: Preview | None = None, note: str = "") -> Item:
        label = _columns(f"{action.key_name}  {action.label}", note)
        choose = partial(self._page.action_perform, action.run)
        return Item(label, choose, preview or (lambda _: [_muted(action)]))

    def _play(self, action: Action, kind: Kind) -> Item:
        words = styled(_BLURBS[kind], MUTED), keys_line(_OFFERS[kind])
        return self._item(action, self._illustrated(kind, *words))

    def _daily(self, action: Action, kind: Kind) -> Item:
        today = date.today()
        days = self._shelf.streak(self._player, kind, today)
        tick = "✓ " if self._shelf.has_kept_daily(self._player, kind, today) else ""
        note = f"{tick}streak {counted(days, 'day')}" if days else ""

        def preview(room: Size) -> Sequence[Block]:
            words = styled(_daily_blurb(kind, today), MUTED), keys_line([CALENDAR])
            return self._illustrated(kind, *words)(room)

        return self._item(action, preview, note)

    def _illustrated(self, kind: Kind, *words: Content) -> Preview:
        return lambda room: [self._launcher(kind).sample(room - (0, _ROWS_FOR_BLURB)), "", *words]

    def _saved(self, game: Listing) -> Item:
        record, page = game.record, self._page
        picture = cache(lambda: self._launcher(record.kind).previewer(game))

        def preview(room: Size) -> list[Block]:
            if not (drawn := picture()(room - (0, 2))):  # it has just been set aside as damaged
                page.call_later(page.redraw)
            if record.drawing:
                return drawn
            progress = styled(f" {record.progress:.0%} done", MUTED)
            bar = meter(record.progress, min(12, room.width - progress.cell_length))
            return [*drawn, "", bar + progress]

        async def resume() -> None:
            if not await self._launcher(record.kind).resume_listed(game):
                page.redraw()

        title = f"Daily {record.kind.label} {record.daily:%d %b}" if record.daily else record.title
        note = "" if record.drawing else f"{record.progress:.0%} {clock_time(record.seconds):>5}"
        return Item(_columns(record.name or title, note), resume, preview)


def _daily_blurb(kind: Kind, today: date) -> str:
    from kenken_tui.core.daily import kenken_daily

    if kind is Kind.SLIDING:
        return "The same deal for everyone today."
    recipe, _ = kenken_daily(today)
    return f"Today's is {recipe}, the same for everyone. It gets harder from Monday to Sunday."


def _count_note(unfinished: int) -> str:
    if unfinished <= _MOST_TO_CONTINUE:
        return ""
    return f"{min(unfinished, _MOST_COUNTED)}{'+' * (unfinished > _MOST_COUNTED)} unfinished"


def _muted(action: Action) -> Content:
    return styled(f"{action.help}.", MUTED)


def _columns(left: str, right: str) -> str:
    return spread(Content(left), Content(right), MENU_WIDTH - 3).plain
