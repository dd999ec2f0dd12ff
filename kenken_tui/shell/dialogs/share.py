"""A puzzle's one line, and perhaps a link to it, to copy."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import suppress

from textual.content import Content
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Static

from kenken_tui.core.errors import GameError
from kenken_tui.core.stopping import Stop
from kenken_tui.shell.actions import Action, Footer
from kenken_tui.shell.dialogs.dialog import CLOSE, QUIT, Dialog
from kenken_tui.shell.frame.clipboard import start_copying
from kenken_tui.shell.frame.jobs import Job
from kenken_tui.shell.frame.view import SMALLEST
from kenken_tui.shell.look.words import MUTED, STRONG, styled
from kenken_tui.shell.widgets.toast import Tone

_FITS_IN_BOX = SMALLEST.width - 6


class ShareDialog(Dialog):
    # A line that wraps gets no side walls, so that selecting it with the mouse takes it alone.
    DEFAULT_CSS = """
    ShareDialog.long > #box {
        width: 100%; padding: 1 0 0 0; border-left: none; border-right: none;
    }
    """
    ACTIONS = (
        Action("c", "copy", "Copy", footer=Footer.ALWAYS),
        Action("l", "copy_link", "Copy link", footer=Footer.ALWAYS),
        CLOSE,
        QUIT,
    )

    def __init__(
        self,
        line: str,
        command: str,
        link: Callable[[], str] = lambda: "",
        *,
        title: str = "Share this puzzle",
        advice: str = "",
    ) -> None:
        """`link` may raise a `GameError`, to say why this puzzle has none."""
        super().__init__(title)
        self._line = line
        self._copying: Future[bool] | None = None
        self._advice = advice or f"Anyone can give this line to {command}, or press o and paste it."
        try:
            self._link, self._why_no_link = link(), ""
        except GameError as error:
            self._link, self._why_no_link = "", str(error)
        self.set_class(max(len(line), len(self._link)) > _FITS_IN_BOX, "long")

    def compose_body(self) -> Iterator[Widget]:
        advice = styled(f"{self._advice}\n\n", MUTED)
        yield Static(Content.assemble(advice, styled(self._line, STRONG)))
        if self._link:
            # As a hyperlink it opens whole, though it is wrapped.
            link = styled(self._link, STRONG).stylize(Style(link=self._link))
            yield Static(styled("\nThis link opens it in a web browser.\n\n", MUTED) + link)
        elif self._why_no_link:
            yield Static(styled(f"\nThere is no web link. {self._why_no_link}.", MUTED))

    def allows(self, action: str) -> bool:
        return action != "copy_link" or bool(self._link)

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
        self.toast("Copying…")

        def wait(_: Stop) -> bool:
            with suppress(CancelledError):
                return copying.result()
            return False

        def report(is_copied: bool) -> None:
            if copying is not self._copying:
                return
            if is_copied:
                self.toast("Copied.", Tone.GOOD)
            else:
                self.toast("Asked the terminal to copy. If it did not, hold Shift and select it.")

        Job(self, wait, report, self.complain)
