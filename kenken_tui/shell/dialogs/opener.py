"""The open dialog: a list with previews, the files of a folder, and a line to type or paste in."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from kenken_tui.core.text import printable
from kenken_tui.shell.actions import Action, Footer
from kenken_tui.shell.dialogs.dialog import CANCEL, Dialog
from kenken_tui.shell.dialogs.entry import Entry
from kenken_tui.shell.frame.jobs import settle
from kenken_tui.shell.widgets.menu import MENU_ACTIONS, Item, Menu
from kenken_tui.storage.files.opening import complete_path, list_folder, needs_more_lines

_INVITATION = "Type a file's path or paste a puzzle, or choose below"
_INVITATION_TO_PICTURES = "Paste a puzzle, or the path of a photo, PDF or file"
_GO_ON = "Type the next line, or press Enter to end"
_LINES_SHOWN = 6


class Chooser(Dialog):
    DEFAULT_CSS = """
    Chooser > #box { width: 94; height: 100%; max-height: 28; }
    Chooser Horizontal { height: 1fr; }
    Chooser Menu { width: 28; }
    Chooser #preview { width: 1fr; margin-left: 1; }
    Chooser Entry { margin-bottom: 1; }
    """
    ACTIONS: ClassVar[tuple[Action, ...]] = (
        *MENU_ACTIONS,
        Action("tab", "browse(1)", "Choose", footer=Footer.ALWAYS, keys_shown="↑↓"),
        Action("enter", "accept", "Open", footer=Footer.ALWAYS),
        CANCEL,
    )

    def __init__(self, title: str, items: Sequence[Item]) -> None:
        super().__init__(title)
        self.items = items
        self.menu = Menu()

    def compose_body(self) -> Iterator[Widget]:
        self.menu.show(self.items)
        yield Horizontal(self.menu, self.menu.preview)

    def action_browse(self, steps: int) -> None:
        self.menu.browse(steps)

    async def action_accept(self) -> None:
        await settle(self.menu.choose())

    def on_option_list_option_selected(self) -> None:
        self.app.in_turn(self, self.menu.choose)


class Opener(Chooser):
    AUTO_FOCUS = "Entry"
    DEFAULT_CSS = "Opener #lines { height: auto; color: $muted; text-wrap: nowrap; }"
    ACTIONS = (
        Action("tab", "complete"),
        Action("shift+enter,ctrl+j", "new_line"),
        Action("backspace", "line_above"),
        *Chooser.ACTIONS,
    )

    def __init__(
        self,
        title: str,
        items: Sequence[Item],
        open_text: Callable[[str], Awaitable[None]],
        *,
        takes_pictures: bool = False,
    ) -> None:
        super().__init__(title, [*items, Item(""), Item("Files…", partial(self._list, Path()))])
        self._open_text = open_text
        self._pasted: dict[str, str] = {}
        """Text of several lines, under the one line that stands for it in the entry."""
        self._invitation = _INVITATION_TO_PICTURES if takes_pictures else _INVITATION
        self._entry = Entry(placeholder=self._invitation)
        self._lines: list[str] = []
        """Those typed before the one in the entry."""
        self._above = Static(id="lines")
        self._above.display = False

    def compose_body(self) -> Iterator[Widget]:
        yield self._above
        yield self._entry
        yield from super().compose_body()

    def take_text(self, text: str) -> bool:
        if len(text.strip().splitlines()) > 1:  # a whole pasted puzzle
            self._entry.set(printable(text[:200]).strip())
            self._pasted = {self._entry.value: text}
            self.app.in_turn(self, self.action_accept)
            return True
        return self._entry.put(text)

    def allows(self, action: str) -> bool:
        if action == "line_above":
            return bool(self._lines) and not self._entry.value
        return action != "complete" or bool(self._entry.value)

    def action_complete(self) -> None:
        self._entry.set(printable(complete_path(self._entry.value)))

    def action_browse(self, steps: int) -> None:
        self._set_lines([], "")
        super().action_browse(steps)

    def action_new_line(self) -> None:
        self._set_lines([*self._lines, self._entry.value], "")

    def action_line_above(self) -> None:
        self._set_lines(self._lines[:-1], self._lines[-1])

    async def action_accept(self) -> None:
        """A puzzle may be typed line by line, as it also is by a terminal that marks no pastes."""
        text = self._entry.value.strip()
        if text in self._pasted:
            await self._open_text(self._pasted[text])
        elif text and needs_more_lines([*self._lines, text]):
            self.action_new_line()
        elif text or self._lines:
            await self._open_text("\n".join([*self._lines, text]))
        else:
            await super().action_accept()

    def _set_lines(self, lines: list[str], last: str) -> None:
        self._lines = lines
        self._above.display = bool(lines)
        self._above.update(Content("\n".join(lines[-_LINES_SHOWN:])))
        self._entry.placeholder = _GO_ON if lines else self._invitation
        self._entry.set(last)

    def _list(self, folder: Path) -> None:
        try:
            folder = folder.resolve()
            folders, files = list_folder(folder)
        except OSError as error:
            self.toast(f"{folder}: {error.strerror}")
            return
        self.menu.show(
            [
                Item(folder.name or str(folder)),
                Item("../", partial(self._list, folder.parent)),
                *(Item(path.name, partial(self._open_text, str(path))) for path in files),
                *(Item(f"{path.name}/", partial(self._list, path)) for path in folders),
            ]
        )
