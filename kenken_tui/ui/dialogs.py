"""The base of every dialog, and the small ones: a question, a notice, a prompt and waiting.

A dialog gives its result to `dismiss`. It gives None if it is cancelled.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import BindingType
from textual.containers import Vertical, VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, ProgressBar, Static

from kenken_tui.core.errors import GameError
from kenken_tui.core.language import tr
from kenken_tui.core.stopping import Stop
from kenken_tui.core.text import printable
from kenken_tui.ui.bars import KeyFooter, ToastKind, TooSmallNotice
from kenken_tui.ui.bindings import bind, remappable
from kenken_tui.ui.text import styled
from kenken_tui.ui.workers import Job

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

T = TypeVar("T")

CANCEL = bind("escape", "cancel", "Cancel", show=True)
CLOSE = bind("escape,enter", "cancel", "Close", show=True)
QUIT = remappable("quit", "app.quit")

LONGEST_INPUT = 4000

_QUICK_WORK_SECONDS = 0.3


class Dialog(ModalScreen[T | None], inherit_bindings=False):
    """A box over the page, with a line for toasts and its keys along the bottom."""

    if TYPE_CHECKING:

        @property
        def app(self) -> GameApp: ...  # type: ignore[override]

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = Content(printable(title))
        self._toast = Static(id="toast")

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = self._title
            yield from self.compose_body()
            with VerticalGroup(id="foot"):
                yield self._toast
                yield KeyFooter(compact=True, show_command_palette=False)
        yield TooSmallNotice()

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def show_toast(self, text: str, kind: ToastKind) -> None:
        sign, color, _ = kind.value
        self._toast.update(styled(f"{sign} {printable(text)}", f"bold {color}"))

    def clear_toast(self) -> None:
        self._toast.update()

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """Textual's closes whichever screen is on top, though this one be covered or closed."""
        if self not in self.app.screen_stack:
            return AwaitComplete()
        while self.app.screen is not self and isinstance(self.app.screen, ModalScreen):
            self.app.pop_screen()
        return super().dismiss(result)

    def action_cancel(self) -> None:
        self.dismiss(None)


class TextInput(Input):
    """A one-line input that lets in nothing that a terminal would act on."""

    def __init__(self, value: str = "", placeholder: str = "", *, selected: bool = False) -> None:
        """Typing replaces a value that is `selected`."""
        super().__init__(value, placeholder, compact=True, select_on_focus=selected)
        self.cursor_blink = False
        self.cursor_position = len(value)

    @property
    def longest(self) -> int:
        """Text past this length is cut. `Input.max_length` would refuse all of a long paste."""
        return LONGEST_INPUT

    def replace(self, text: str, start: int, end: int) -> None:
        room = self.longest - len(self.value) + abs(end - start)
        super().replace(printable(text)[:room], start, end)

    def set_text(self, value: str) -> None:
        self.value = value
        self.cursor_position = len(value)

    def on_paste(self, event: events.Paste) -> None:
        """Textual would keep only the first line."""
        event.prevent_default()
        event.stop()
        self.replace(event.text.strip("\r\n"), *self.selection)


class Confirm(Dialog[bool]):
    """A question. It gives True for yes."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter,y", "dismiss(True)", "Yes", show=True),
        bind("escape,n", "cancel", "No", show=True),
        QUIT,
    ]

    def __init__(self, title: str, question: str) -> None:
        super().__init__(title)
        self._question = question

    def compose_body(self) -> ComposeResult:
        yield Static(Content(printable(self._question)))


class Notice(Dialog[None]):
    """A report that is too long for a toast."""

    BINDINGS: ClassVar[list[BindingType]] = [CLOSE, QUIT]

    def __init__(self, title: str, text: str) -> None:
        super().__init__(title)
        self._text = text

    def compose_body(self) -> ComposeResult:
        yield Static(Content("\n".join(map(printable, self._text.splitlines()))))


class Prompt(Dialog[T]):
    """Asks for one line, and gives what `parse` makes of it.

    If `parse` raises a `GameError`, the dialog stays open and shows it.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "accept", "OK", show=True, priority=True),
        CANCEL,
    ]

    def __init__(
        self,
        title: str,
        question: str,
        parse: Callable[[str], T],
        value: str = "",
        *,
        selected: bool = False,
    ) -> None:
        super().__init__(title)
        self._question, self._parse = question, parse
        self._input = TextInput(value, selected=selected)

    def compose_body(self) -> ComposeResult:
        yield Static(Content(self._question + "\n"))
        yield self._input

    def action_accept(self) -> None:
        try:
            result = self._parse(self._input.value)
        except GameError as error:
            self.app.show_error(error)
        else:
            self.accept(result)

    def accept(self, result: T, /) -> None:
        self.dismiss(result)


class Waiting(Dialog[None]):
    """Shows that a job is under way. Closing it cancels the job."""

    BINDINGS: ClassVar[list[BindingType]] = [CANCEL, QUIT]

    def __init__(self, label: str, job: Job[Any], progress: Callable[[], float] | None) -> None:
        super().__init__(tr("One moment"))
        self._label, self._job, self._progress = label, job, progress
        self._line = Static()
        self._bar = ProgressBar(1 if progress else None, show_percentage=False, show_eta=False)

    def compose_body(self) -> ComposeResult:
        yield self._line
        yield self._bar

    def on_mount(self) -> None:
        self._show_progress()
        self.set_interval(0.1, self._show_progress)

    def on_unmount(self) -> None:
        self._job.cancel()

    def action_cancel(self) -> None:
        self._job.cancel()
        super().action_cancel()

    def _show_progress(self) -> None:
        self._line.update(Content(self._job.status(self._label)))
        if self._progress:
            self._bar.progress = self._progress()


def wait_for(
    app: "GameApp",
    label: str,
    work: Callable[[Stop], T],
    on_done: Callable[[T], object],
    on_error: Callable[[GameError], object] | None = None,
    progress: Callable[[], float] | None = None,
) -> None:
    """Do the work in a thread, behind a dialog if it takes long enough to notice.

    `progress` says how much is done, from 0 to 1.
    """

    def done(result: T) -> None:
        dialog.action_cancel()
        on_done(result)

    def failed(error: GameError) -> None:
        dialog.action_cancel()
        (on_error or app.show_error)(error)

    job = Job(app, work, done, failed)
    dialog = Waiting(label, job, progress)
    job.hold_input(_QUICK_WORK_SECONDS, if_slow=lambda: app.open_dialog(dialog))
