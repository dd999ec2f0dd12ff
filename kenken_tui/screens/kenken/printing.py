"""The dialog that prints the puzzle in play."""

from functools import partial

from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.stopping import Stop, check
from kenken_tui.paper.booklet import Booklet, Paper, Printout, pdf_path
from kenken_tui.shell.actions import Action, Footer
from kenken_tui.shell.dialogs.dialog import CANCEL, Confirm
from kenken_tui.shell.dialogs.entry import Entry
from kenken_tui.shell.dialogs.entry_form import EntryForm
from kenken_tui.shell.dialogs.form import FORM_ACTIONS, Field
from kenken_tui.shell.dialogs.waiting import wait_for
from kenken_tui.shell.frame.base_app import BaseApp
from kenken_tui.storage.files.file_io import NameTakenError, SaveTarget


async def ask_to_print(app: BaseApp, puzzle: Puzzle, position: Position, level: str) -> None:
    """`level` is empty for a puzzle that has not been graded."""
    paper = Paper(app.settings.paper) if app.settings.paper in list(Paper) else Paper.A4
    await app.open(PrintDialog(Printout(puzzle, level, position), paper))


class PrintDialog(EntryForm):
    """Stays open, with the reason, if the file cannot be written."""

    FIELDS = (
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
    ACTIONS = (*FORM_ACTIONS, Action("enter", "accept", "Save", footer=Footer.ALWAYS), CANCEL)

    def __init__(self, printout: Printout, paper: Paper) -> None:
        size = printout.puzzle.size
        name = "-".join(filter(None, ["kenken", f"{size}x{size}", printout.level])) + ".pdf"
        super().__init__("Print to a PDF", {"is_blank": True, "paper": paper}, "File", Entry(name))
        self._printout = printout

    async def action_accept(self) -> None:
        try:
            target = SaveTarget(pdf_path(self.entry.value.strip()))
            target.check()
        except NameTakenError as error:
            replace = partial(self._save, target._replace(replace=True))
            await self.app.open(Confirm("Replace the file?", f"{error}.", replace))
        except GameError as error:
            self.complain(error)
        else:
            await self._save(target)

    async def _save(self, target: SaveTarget) -> None:
        booklet = Booklet(self.values["paper"], name_line=False)
        printout = self._printout
        if self.values["is_blank"]:
            printout = printout._replace(position=None)
        self.app.change_settings(paper=booklet.paper.value)

        def work(stop: Stop) -> None:
            from kenken_tui.paper.pdf import pdf_of

            pdf = pdf_of([printout], booklet)
            check(stop)
            target.save(pdf)

        async def done(_: None) -> None:
            await self.action_close()
            self.app.tell(f"Saved {target.path.absolute()}")

        await wait_for(self.app, "Drawing the page", work, done)
