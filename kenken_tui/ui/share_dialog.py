"""The dialog that shows a puzzle's one line to copy, and perhaps a link and a result."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from kenken_tui.core.errors import GameError
from kenken_tui.core.language import tr
from kenken_tui.core.stopping import Stop
from kenken_tui.ui.bars import SMALLEST_TERMINAL, ToastKind
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.clipboard import start_copying
from kenken_tui.ui.dialogs import CLOSE, QUIT, Dialog
from kenken_tui.ui.text import ACCENT, MUTED, STRONG, styled
from kenken_tui.ui.workers import Job

_FITS_IN_BOX = SMALLEST_TERMINAL.width - 6


class ShareDialog(Dialog[None]):
    """`command` is the program that opens the line."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("r", "copy_result", "Copy result", show=True),
        bind("c", "copy_puzzle", "Copy puzzle", show=True),
        bind("c", "copy", "Copy", show=True),
        bind("l", "copy_link", "Copy link", show=True),
        CLOSE,
        QUIT,
    ]

    def __init__(
        self,
        line: str,
        command: str,
        link: Callable[[], str] = lambda: "",
        *,
        title: str = "",
        advice: str = "",
        result: str = "",
    ) -> None:
        """`link` may raise a `GameError`, to say why this puzzle has none."""
        super().__init__(title or tr("Share this puzzle"))
        self._line, self._result = line, result
        self._copying: Future[bool] | None = None
        self._advice = advice or tr(
            "Anyone can give this line to {command}, or press o and paste it.", command=command
        )
        try:
            self._link, self._why_no_link = link(), ""
        except GameError as error:
            self._link, self._why_no_link = "", str(error)
        self.set_class(max(len(line), len(self._link)) > _FITS_IN_BOX, "long")

    def compose_body(self) -> ComposeResult:
        if self._result:
            yield Static(styled(f"{self._result}\n", ACCENT))
        advice = styled(f"{self._advice}\n", MUTED)
        yield Static(Content.assemble(advice, styled(self._line, STRONG)))
        if self._link:
            about = tr("This link opens it in a web browser.")
            # As a hyperlink it opens whole, though it is wrapped.
            link = styled(self._link, STRONG).stylize(Style(link=self._link))
            yield Static(styled(f"\n{about}\n", MUTED) + link)
        elif self._why_no_link:
            about = tr("There is no web link.")
            yield Static(styled(f"\n{about} {self._why_no_link}.", MUTED))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "copy_result":
                return bool(self._result)
            case "copy_link":
                return bool(self._link)
            case "copy_puzzle":  # Beside other things to copy, the key says which it takes.
                return bool(self._result or self._link)
        return True

    def action_copy_result(self) -> None:
        self._copy(self._result)

    def action_copy_puzzle(self) -> None:
        self._copy(self._line)

    def action_copy(self) -> None:
        self._copy(self._line)

    def action_copy_link(self) -> None:
        self._copy(self._link)

    def _copy(self, text: str) -> None:
        """Both ways are tried. The terminal's works over SSH, but gives no sign if it fails."""
        self.app.copy_to_clipboard(text)
        if self._copying:
            self._copying.cancel()
        self._copying = copying = start_copying(text)
        self.notify(tr("Copying…"))

        def wait(_: Stop) -> bool:
            with suppress(CancelledError):
                return copying.result()
            return False

        def report(is_copied: bool) -> None:
            if copying is not self._copying:
                return
            if is_copied:
                self.show_toast(tr("Copied."), ToastKind.SUCCESS)
            else:
                self.notify(
                    tr("Asked the terminal to copy. If nothing pastes, select it with Shift.")
                )

        Job(self, wait, report)
