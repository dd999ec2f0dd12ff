"""The list of games, beside a preview of the chosen one. Whatever is typed filters it."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.core.record import UNNAMED, Kind, Listing
from kenken_tui.core.text import printable
from kenken_tui.screens.my_games.deeds import Deeds
from kenken_tui.screens.my_games.finder import Finder
from kenken_tui.screens.my_games.lines import details_of, line_of
from kenken_tui.shell.actions import Action, Footer, Part
from kenken_tui.shell.frame.base_app import BaseApp
from kenken_tui.shell.look.words import CHOSEN, KEY, MUTED, STRONG, clickable, styled
from kenken_tui.shell.page import Page
from kenken_tui.shell.widgets.canvas import Alignment, Block, Canvas
from kenken_tui.storage.game_store import SHOW_DELETED

if TYPE_CHECKING:
    from kenken_tui.shell.games.launcher import Launcher

_LONGEST_FILTER = 50
_ROWS_OF_DETAILS = 6
_A_PAGE = 12


class MyGamesScreen(Page):
    DEFAULT_CSS = """
    MyGamesScreen #filter { height: 1; margin: 1 1 0 1; overflow: hidden hidden; }
    MyGamesScreen #games { height: 1fr; margin: 1 1 1 0; }
    MyGamesScreen #list { width: 1fr; overflow: hidden hidden; }
    MyGamesScreen #preview { width: 33%; margin-left: 1; overflow: hidden hidden; }
    MyGamesScreen #buttons { height: 1; overflow: hidden hidden; }
    """
    # Letters belong to the filter, so every action has a key that is not one.
    ACTIONS = (
        Action("down", "browse(1)", "Game", "Choose a game", Footer.IF_ROOM, "↑↓", False),
        Action("up", "browse(-1)"),
        Action("pagedown", f"browse({_A_PAGE})"),
        Action("pageup", f"browse({-_A_PAGE})"),
        Action("home", "choose(0)"),
        Action("end", "last"),
        Action("right,tab", "step(1)", "Button", "Choose a button", Footer.IF_ROOM, "←→", False),
        Action("left,shift+tab", "step(-1)"),
        Action("enter", "accept", "Go", "Press the chosen button", Footer.IF_ROOM, "", False),
        Action("ctrl+r", "replay", "Play again", "Play the puzzle afresh, as a game of its own"),
        Action("f3", "review", "Review", "Watch the game, move by move", keys_shown="F3"),
        Action("f2", "rename", "Rename", "Give the game a name", keys_shown="F2"),
        Action("delete", "delete", "Delete", "Hide the game from the list and the statistics"),
        Action(
            "delete", "delete_for_good", "Delete for good", "Remove a deleted game from the file"
        ),
        Action("ctrl+z", "undelete", "Undo", "Bring back the game just deleted", Footer.IF_ROOM),
        Action("backspace", "erase(1)"),
        Action("ctrl+u", f"erase({_LONGEST_FILTER})"),
        Action("escape", "back", "Back", "Clear the filter, or go back", Footer.ALWAYS),
        Action(
            "question_mark,f1", "help", "Help", "What can be typed, and every key", Footer.ALWAYS
        ),
        Action("ctrl+p", "command_palette", "Menu", "Every action", Footer.ALWAYS, "", False),
    )

    def __init__(self, app: BaseApp, launcher: "Callable[[Kind], Launcher[Any, Any, Any]]") -> None:
        super().__init__()
        self._finder = Finder(app.games, app.settings.name)
        self._deeds = Deeds(self, self._finder, launcher)
        self._launcher = launcher
        self._previewed: tuple[Listing, Callable[[Size], list[Block]]] | None = None
        self._top = 0

    def parts(self) -> Sequence[Part]:
        return (self._deeds,)

    def compose_body(self) -> Iterator[Widget]:
        preview = Canvas(self._paint_preview, Alignment(0.5, 0), id="preview")
        yield Vertical(
            Canvas(self._paint_filter, id="filter"),
            Horizontal(Canvas(self._paint_list, id="list"), preview, id="games"),
            Canvas(lambda _: [self._deeds.buttons()], Alignment(0.5, 0), id="buttons"),
        )

    def headings(self) -> tuple[Content, Content]:
        finder, name = self._finder, self.app.settings.name or UNNAMED
        count = f"{len(finder.found):,}{'+' * finder.has_more}"
        place = f"{finder.place + 1:,} of {count}" if finder.found else ""
        return Content.assemble(("My games", KEY), (f"  {name}", MUTED)), styled(place, MUTED)

    def rules(self, room: Size) -> list[Block]:
        return [
            "Type any words to filter the list: a name or a file, kenken or sliding, a size, a "
            "level, daily, won, unfinished, drawing, a month such as dec, or a date such as "
            f'2026-12. "{SHOW_DELETED}" shows the games that you can restore, or delete for good.',
            "",
            "✓ won   + won with help   × given up, or solved for you",
            "",
        ]

    def take_text(self, text: str) -> bool:
        if text != "?":
            self._seek((self._finder.words + printable(text)).lstrip()[:_LONGEST_FILTER])
        return text != "?"

    def on_screen_resume(self) -> None:
        """The editor may have changed a drawing meanwhile."""
        self._finder.refresh()
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.app.action_press("browse(1)")

    def on_mouse_scroll_up(self) -> None:
        self.app.action_press("browse(-1)")

    def action_browse(self, steps: int) -> None:
        self.action_choose(self._finder.place + steps)

    def action_last(self) -> None:
        self.action_choose(len(self._finder.found) - 1)

    def action_choose(self, place: int) -> None:
        self._finder.move_to(place)
        self._deeds.rest()
        self.redraw()

    def action_erase(self, letters: int) -> None:
        self._seek(self._finder.words[:-letters])

    async def action_back(self) -> None:
        if self._finder.words:
            self._seek("")
        else:
            await self.app.action_go_back()

    def _seek(self, words: str) -> None:
        self._finder.seek(words)
        self._deeds.rest()
        # Behind the keys that are waiting, so that a word typed quickly is one search.
        self.app.call_later(self.redraw)

    def _paint_filter(self, room: Size) -> list[Block]:
        words = self._finder.words
        hint = styled("" if words else " Type to filter: a name, a size, a level, a month", MUTED)
        return [Content.assemble(("› ", KEY), (words, STRONG), ("_", KEY), hint)]

    def _paint_list(self, room: Size) -> list[Block]:
        found, chosen, today = self._finder.found, self._finder.place, date.today()
        if not found:
            words = (
                " No game matches." if self._finder.words else " Your games will be listed here."
            )
            return [styled(words, MUTED)]
        self._top = max(
            min(self._top, chosen, len(found) - room.height), chosen + 1 - room.height, 0
        )
        lines: list[Block] = []
        for place, game in enumerate(found[self._top : self._top + room.height], self._top):
            line = line_of(game, room.width, today)
            if place == chosen:
                lines.append(clickable(styled(line.plain, CHOSEN), "accept"))
            else:
                lines.append(clickable(line, f"choose({place})"))
        return lines

    def _paint_preview(self, room: Size) -> list[Block]:
        if not (game := self._finder.chosen):
            return []
        if not self._previewed or self._previewed[0] != game:
            self._previewed = game, self._launcher(game.record.kind).previewer(game)
        picture = self._previewed[1](room - (0, _ROWS_OF_DETAILS))
        return [*picture, "", *details_of(game)]
