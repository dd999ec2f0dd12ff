"""The open dialog: a list with previews, the files of a folder, and a line to type or paste in."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList, Static

from kenken_tui.core.errors import cause_of
from kenken_tui.core.kenken.formats import ImpossibleClueError
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.record import Kind
from kenken_tui.core.text import printable
from kenken_tui.storage.files.opening import (
    PuzzlesToOpen,
    complete_path,
    list_folder,
    needs_more_lines,
    puzzles_in_pasted_text,
)
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.dialogs import CANCEL, Dialog, TextInput, wait_for
from kenken_tui.ui.menus import MENU_KEYS, Menu, MenuItem

T = TypeVar("T")

_INVITATION = translatable("Type a file's path or paste a puzzle, or choose below")
_INVITATION_WITH_PICTURES = translatable("Paste a puzzle, or the path of a photo, PDF or file")
_GO_ON = translatable("Type the next line, or press Enter to end")
_LINES_SHOWN = 6


def read_to_open(text: str, preferred_kind: Kind) -> PuzzlesToOpen:
    """Raises if the text holds one puzzle and that is bad, so that the dialog can stay open."""
    found = puzzles_in_pasted_text(text, preferred_kind)
    if len(found.sources) == 1:
        with suppress(ImpossibleClueError):  # Such a puzzle opens in the editor.
            found.sources[0].load()
    return found


class PuzzleInput(TextInput):
    """It passes on a paste of several lines whole."""

    @dataclass
    class PastedLines(Message):
        text: str

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text.strip().splitlines()) > 1:
            event.prevent_default()
            event.stop()
            self.post_message(self.PastedLines(event.text))


class OpenDialog(Dialog[T]):
    """Gives the chosen item's value, or what `read` makes of a path or of a puzzle's text.

    `read` runs in a thread. If it raises a `GameError`, the dialog stays open and shows it.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("tab", "complete"),
        *MENU_KEYS,
        bind("enter", "accept", "Open", show=True, priority=True),
        bind("shift+enter,ctrl+j", "new_line"),
        bind("backspace", "line_above", priority=True),
        CANCEL,
    ]

    def __init__(
        self,
        title: str,
        items: Iterable[MenuItem[T]],
        read: Callable[[str], T],
        *,
        takes_pictures: bool = False,
    ) -> None:
        super().__init__(title)
        self.menu = Menu[T | Path]([*items, MenuItem(""), MenuItem(tr("Files…"), Path())])
        self._read = read
        self._pasted: dict[str, str] = {}
        """Text of several lines, under the one line that stands for it in the input."""
        self._invitation = tr(_INVITATION_WITH_PICTURES if takes_pictures else _INVITATION)
        self._input = PuzzleInput(placeholder=self._invitation)
        self._lines: list[str] = []
        """Those typed before the one in the input."""
        self._above = Static(id="lines")
        self._above.display = False

    def compose_body(self) -> ComposeResult:
        yield self._above
        yield self._input
        yield Horizontal(self.menu, self.menu.preview, id="choices")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "line_above":
            return bool(self._lines) and not self._input.value
        return action != "complete" or bool(self._input.value)

    @on(PuzzleInput.PastedLines)
    def _open_pasted(self, message: PuzzleInput.PastedLines) -> None:
        self._input.set_text(printable(message.text[:200]).strip())
        self._pasted = {self._input.value: message.text}
        self.action_accept()

    @on(OptionList.OptionSelected)
    def _open_highlighted(self) -> None:
        value = self.menu.value
        if isinstance(value, Path) and value.is_dir():
            self._list_folder(value)
        elif isinstance(value, Path):
            self._open_text(str(value))
        elif value is not None:
            self.dismiss(value)

    def action_complete(self) -> None:
        self._input.set_text(printable(complete_path(self._input.value)))

    def action_move_in_menu(self, steps: int) -> None:
        self._set_lines([], "")
        self.menu.move(steps)

    def action_new_line(self) -> None:
        self._set_lines([*self._lines, self._input.value], "")

    def action_line_above(self) -> None:
        self._set_lines(self._lines[:-1], self._lines[-1])

    def action_accept(self) -> None:
        """A puzzle may be typed line by line, as it also is by a terminal that marks no pastes."""
        text = self._input.value.strip()
        if text in self._pasted:
            self._open_text(self._pasted[text])
        elif text and needs_more_lines([*self._lines, text]):
            self.action_new_line()
        elif text or self._lines:
            self._open_text("\n".join([*self._lines, text]))
        else:
            self._open_highlighted()

    def _open_text(self, text: str) -> None:
        wait_for(self.app, tr("Reading"), lambda _: self._read(text), self.dismiss)

    def _set_lines(self, lines: list[str], last: str) -> None:
        self._lines = lines
        self._above.display = bool(lines)
        self._above.update(Content("\n".join(lines[-_LINES_SHOWN:])))
        self._input.placeholder = tr(_GO_ON) if lines else self._invitation
        self._input.set_text(last)

    def _list_folder(self, folder: Path) -> None:
        try:
            folder = folder.resolve()
            folders, files = list_folder(folder)
        except OSError as error:
            self.notify(f"{folder}: {cause_of(error)}", severity="error")
            return
        self.menu.set_items(
            [
                MenuItem(folder.name or str(folder)),
                MenuItem("../", folder.parent),
                *(MenuItem(path.name, path) for path in files),
                *(MenuItem(f"{path.name}/", path) for path in folders),
            ]
        )
