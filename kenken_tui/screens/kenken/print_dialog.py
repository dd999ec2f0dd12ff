"""The dialog that prints the puzzle in play."""

from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual.binding import BindingType

from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.stopping import Stop, check
from kenken_tui.paper.booklet import Booklet, Paper, Printout, pdf_path
from kenken_tui.storage.files.file_io import NameTakenError, SaveTarget
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.dialogs import CANCEL, Confirm, TextInput, wait_for
from kenken_tui.ui.forms import Field, Form

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_FIELDS = (
    Field(
        "is_blank",
        "Grid",
        {True: "blank", False: "as it stands"},
        {True: "Only the cages and their clues.", False: "With your digits and marks."},
    ),
    Field(
        "paper",
        "Paper",
        {Paper.A4: "A4", Paper.LETTER: "Letter"},
        {Paper.A4: "210 by 297 mm.", Paper.LETTER: "8.5 by 11 inches."},
    ),
)


def ask_to_print(app: "GameApp", puzzle: Puzzle, position: Position, level: str) -> None:
    """`level` is empty for a puzzle that has not been graded."""
    paper = Paper(app.settings.paper) if app.settings.paper in list(Paper) else Paper.A4
    dialog = PrintDialog(Printout(puzzle, level, position), paper)
    app.open_dialog(dialog, lambda path: app.notify(f"Saved {path.absolute()}"))


class PrintDialog(Form[Path]):
    """Writes the PDF and gives its path. It stays open, with the reason, if that fails."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "accept", "Save", show=True, priority=True),
        CANCEL,
    ]

    def __init__(self, printout: Printout, paper: Paper) -> None:
        size = printout.puzzle.size
        game = "killer" if printout.puzzle.is_killer_sudoku else "kenken"
        name = "-".join(filter(None, [game, f"{size}x{size}", printout.level])) + ".pdf"
        file_name = TextInput(name)
        values = {"is_blank": True, "paper": paper}
        super().__init__("Print to a PDF", _FIELDS, values, ("File", file_name))
        self._file_name, self._printout = file_name, printout

    def action_accept(self) -> None:
        try:
            target = SaveTarget(pdf_path(self._file_name.value.strip()))
            target.check()
        except NameTakenError as error:
            question = Confirm("Replace the file?", f"{error}.")
            self.app.open_dialog(question, lambda _: self._save(target._replace(replace=True)))
        except GameError as error:
            self.app.show_error(error)
        else:
            self._save(target)

    def _save(self, target: SaveTarget) -> None:
        booklet = Booklet(self.values["paper"], name_line=False)
        printout = self._printout
        if self.values["is_blank"]:
            printout = printout._replace(position=None)
        self.app.change_settings(paper=booklet.paper.value)

        def work(stop: Stop) -> Path:
            from kenken_tui.paper.pdf import pdf_of

            pdf = pdf_of([printout], booklet)
            check(stop)
            target.save(pdf)
            return target.path

        wait_for(self.app, "Drawing the page", work, self.dismiss)
