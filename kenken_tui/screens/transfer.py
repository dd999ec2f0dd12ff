"""The dialogs that export all saved data to a file, and import it from one."""

import os
from functools import partial
from typing import TYPE_CHECKING

from kenken_tui.core.errors import GameError
from kenken_tui.core.language import tr
from kenken_tui.core.stopping import Stop
from kenken_tui.storage.files.file_io import NameTakenError
from kenken_tui.storage.paths import typed_path
from kenken_tui.storage.settings import load_settings
from kenken_tui.storage.transfer import export_to, import_from
from kenken_tui.ui.dialogs import Confirm, Notice, Prompt, wait_for

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_USUAL_NAME = "my-games.jsonl"


def ask_to_export(app: "GameApp") -> None:
    question = tr("Write every player's games, progress and settings to which file?")
    dialog = ExportDialog(tr("Export"), question, _full_name, _USUAL_NAME, selected=True)
    app.open_dialog(dialog, lambda report: app.open_dialog(Notice(tr("Export"), report)))


def ask_to_import(app: "GameApp") -> None:
    def show(report: str) -> None:
        app.go_home()  # The open page may show a game, or a player's name, that has changed.
        app.settings = load_settings(app.database)
        if report:
            app.open_dialog(Notice(tr("Import"), report))

    question = tr("Add the games from which exported file? No game here is lost.")
    app.open_dialog(
        ImportDialog(tr("Import"), question, _full_name, _USUAL_NAME, selected=True), show
    )


def _full_name(typed: str) -> str:
    if not typed.strip():
        raise GameError(tr("Type a file's name"))
    return os.path.abspath(typed_path(typed))  # noqa: PTH100


class ExportDialog(Prompt[str]):
    """Exports, and gives the report. It stays open, with the reason, if that fails."""

    def accept(self, file: str, replace: bool = False) -> None:
        def work(stop: Stop) -> str:
            warnings: list[str] = []
            report = export_to(file, warnings.append, replace=replace, stop=stop)
            return "\n".join([*warnings, report])

        wait_for(self.app, tr("Exporting"), work, self.dismiss, partial(self._failed, file))

    def _failed(self, file: str, error: GameError) -> None:
        if isinstance(error, NameTakenError):
            question = Confirm(tr("Replace the file?"), f"{error}.")
            self.app.open_dialog(question, lambda _: self.accept(file, replace=True))
        else:
            self.app.show_error(error)


class ImportDialog(Prompt[str]):
    """Imports, and gives the report. It stays open, with the reason, if that fails."""

    def accept(self, file: str) -> None:
        def work(stop: Stop) -> str:
            warnings: list[str] = []
            report = import_from(file, warnings.append, stop)
            return "\n".join([*warnings, *report])

        wait_for(self.app, tr("Importing"), work, self.dismiss)

    def action_cancel(self) -> None:
        """An import that failed or was stopped may have renamed the player first."""
        if load_settings(self.app.database).name != self.app.settings.name:
            self.dismiss("")
        else:
            super().action_cancel()
