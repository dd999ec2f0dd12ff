"""A full screen: a header, a body, the toast strip and the footer."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from kenken_tui.shell.actions import Action, Footer
from kenken_tui.shell.frame.view import View
from kenken_tui.shell.look.words import keys_line, spread
from kenken_tui.shell.widgets.canvas import CENTRED, Block, Canvas
from kenken_tui.shell.widgets.toast import ToastStrip, Tone

STATISTICS = Action("t", "app.statistics", "Statistics", "Your times, records and dailies")
SETTINGS = Action("comma", "app.settings", "Settings", "Name, theme and how the games behave")
COMMON_ACTIONS = (
    STATISTICS,
    SETTINGS,
    Action("question_mark,f1", "help", "Help", "The rules and every key", Footer.ALWAYS),
    Action(
        "ctrl+p", "command_palette", "Menu", "Every action, by name", Footer.ALWAYS,
        in_palette=False,
    ),
    Action("q", "app.quit", "Quit", "Quit; your game is saved (also Ctrl+C)", Footer.ALWAYS),
)  # fmt: skip
_MARGINS = 2


class Page(View):
    BLANK = True  # its children cover it
    DEFAULT_CSS = """
    Page > #header, Page > #footer { height: 1; background: $surface; overflow: hidden hidden; }
    Page > #body { height: 1fr; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.header = Canvas(self._paint_header, CENTRED, id="header")
        self.footer = Canvas(self._paint_footer, CENTRED, id="footer")
        self.toasts = ToastStrip(self.status)

    def compose_view(self) -> Iterator[Widget]:
        yield self.header
        yield Horizontal(*self.compose_body(), id="body")
        yield self.toasts
        yield self.footer

    def compose_body(self) -> Iterator[Widget]:
        raise NotImplementedError

    def headings(self) -> tuple[Content, Content]:
        """The two ends of the header."""
        raise NotImplementedError

    def status(self) -> Content:
        """What the toast strip says when it has no toast."""
        return next(filter(None, (part.status() for part in self.parts())), Content())

    def rules(self, room: Size) -> list[Block]:
        """What help shows above the keys."""
        return []

    def toast(self, text: str, tone: Tone = Tone.NOTE) -> None:
        self.toasts.show(text, tone)

    async def action_back(self) -> None:
        if not (self.close_something() or self.toasts.clear(warning=True)):
            await self.app.action_go_back()

    async def action_help(self) -> None:
        from kenken_tui.shell.dialogs.help import HelpDialog

        await self.app.open(HelpDialog(self.rules, self.ACTIONS))

    async def action_command_palette(self) -> None:
        from kenken_tui.shell.dialogs.commands import Commands

        await self.app.open(Commands(self))

    def _paint_header(self, room: Size) -> list[Block]:
        return [spread(*self.headings(), room.width - _MARGINS)]

    def _paint_footer(self, room: Size) -> list[Block]:
        others, fixed = (tuple(self.actions_in(each)) for each in (Footer.IF_ROOM, Footer.ALWAYS))
        return [_footer(others, fixed, room.width - _MARGINS)]


@lru_cache(16)
def _footer(others: tuple[Action, ...], fixed: tuple[Action, ...], width: int) -> Content:
    """As many of the others as there is room for, then the fixed keys."""
    right = keys_line(fixed)
    ends = accumulate(len(f"{action.key_name} {action.label}  ") for action in others)
    count = sum(end + right.cell_length <= width for end in ends)
    return spread(keys_line(others[:count]), right, width)
