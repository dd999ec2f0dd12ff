"""The dialogs that print to a PDF: the puzzle in play, or a pack of new ones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from textual.binding import BindingType

from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken.pack import Pack, easiest_first, skipped_notice
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import MAX_SIZE, Recipe, sizes_between
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.variant import NAMED_DIGITS
from kenken_tui.core.language import tr, tr_later
from kenken_tui.core.level import Level
from kenken_tui.core.seeded_random import fresh_seed
from kenken_tui.core.stopping import Stop, check
from kenken_tui.paper.booklet import Booklet, Paper, Printout, missing_qr_notice, pdf_path
from kenken_tui.screens.kenken.new_puzzle_dialog import NewPuzzleDialog
from kenken_tui.storage.files.file_io import NameTakenError, SaveTarget
from kenken_tui.ui.bindings import bind
from kenken_tui.ui.dialogs import CANCEL, Confirm, Notice, TextInput, wait_for
from kenken_tui.ui.forms import ON_OFF, Field, Form

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_GRID = Field(
    "is_blank",
    tr_later("Grid"),
    {True: tr_later("blank"), False: tr_later("as it stands")},
    {
        True: tr_later("Only the cages and their clues."),
        False: tr_later("With your digits and marks."),
    },
)
_COUNT = Field(
    "count",
    tr_later("Puzzles"),
    {count: str(count) for count in (1, 2, 4, 6, 8, 12, 18, 24, 30)},
    tr_later("How many new puzzles to print."),
)
_ANSWERS = Field(
    "answers", tr_later("Answers"), ON_OFF, tr_later("The last pages hold the answers.")
)
_PAGE_FIELDS = (
    Field(
        "paper",
        tr_later("Paper"),
        {Paper.A4: "A4", Paper.LETTER: tr_later("Letter")},
        {Paper.A4: tr_later("210 by 297 mm."), Paper.LETTER: tr_later("8.5 by 11 inches.")},
    ),
    Field(
        "rules",
        tr_later("Rules"),
        ON_OFF,
        tr_later("The first page holds the rules and an example."),
    ),
    Field(
        "qr",
        tr_later("QR codes"),
        ON_OFF,
        tr_later("A code beside each puzzle opens it on a phone."),
    ),
)
_USUAL_LAST_SIZE = 6
"""Unless the form is changed, a pack grows to this size, and rises by one level."""
_MAKING_SHARE = 0.8
"""The share of the progress bar that is for making the puzzles. Drawing them is the rest."""


def ask_to_print(app: "GameApp", puzzle: Puzzle, position: Position, level: str) -> None:
    """`level` is empty for a puzzle that has not been graded."""
    _open(app, PuzzleDialog(Printout(puzzle, level, position), _last_paper(app)))


def ask_to_print_pack(app: "GameApp") -> None:
    """Asks for the first puzzle in the usual form for a new one, and then for the rest."""
    first = NewPuzzleDialog(app.settings, is_for_printing=True)
    app.open_dialog(first, lambda recipe: _open(app, PackDialog(recipe, _last_paper(app))))


def _last_paper(app: "GameApp") -> Paper:
    return Paper(app.settings.paper) if app.settings.paper in list(Paper) else Paper.A4


def _open(app: "GameApp", dialog: "PrintDialog") -> None:
    def report(path: Path) -> None:
        saved = tr("Saved {path}", path=path.absolute())
        if notices := [each for each in dialog.notices if each]:
            app.open_dialog(Notice(tr("Printed"), "\n\n".join([saved, *notices])))
        else:
            app.notify(saved)

    app.open_dialog(dialog, report)


class PrintDialog(Form[Path]):
    """Writes a PDF and gives its path. It stays open, with the reason, if that fails."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "accept", "Save", show=True, priority=True),
        CANCEL,
    ]
    HAS_NAME_LINE: ClassVar[bool] = False

    def __init__(
        self, title: str, name: str, fields: Sequence[Field], values: Mapping[str, Any]
    ) -> None:
        self._file_name = TextInput(f"{name}.pdf")
        values = {"rules": False, "qr": False, **values}
        super().__init__(title, [*fields, *_PAGE_FIELDS], values, (tr("File"), self._file_name))
        self.notices: list[str] = []
        """How the PDF differs from what was asked for."""
        self.progress = 0.0

    def printouts(self, stop: Stop) -> list[Printout]:
        """What to print. It runs in a thread, and may add to `notices` and `progress`."""
        raise NotImplementedError

    def action_accept(self) -> None:
        try:
            target = SaveTarget(pdf_path(self._file_name.value.strip()))
            target.check()
        except NameTakenError as error:
            question = Confirm(tr("Replace the file?"), f"{error}.")
            self.app.open_dialog(question, lambda _: self._save(target._replace(replace=True)))
        except GameError as error:
            self.app.show_error(error)
        else:
            self._save(target)

    def _save(self, target: SaveTarget) -> None:
        paper, rules, qr = (self.values[name] for name in ("paper", "rules", "qr"))
        booklet = Booklet(paper, name_line=self.HAS_NAME_LINE, rules=rules, qr=qr)
        self.app.change_settings(paper=paper.value)
        self.notices, self.progress = [], 0.0

        def work(stop: Stop) -> Path:
            from kenken_tui.paper.pdf import pdf_of

            def on_page(share: float) -> None:
                check(stop)
                self.progress = _MAKING_SHARE + (1 - _MAKING_SHARE) * share

            printouts = self.printouts(stop)
            self.notices.append(missing_qr_notice(printouts, booklet))
            pdf = pdf_of(printouts, booklet, on_page)
            check(stop)
            target.save(pdf)
            return target.path

        wait_for(self.app, tr("Making the PDF"), work, self.dismiss, progress=lambda: self.progress)


class PuzzleDialog(PrintDialog):
    """Prints one puzzle, blank or as it stands."""

    def __init__(self, printout: Printout, paper: Paper) -> None:
        size = printout.puzzle.size
        game = "killer" if printout.puzzle.is_killer_sudoku else "kenken"
        name = "-".join(filter(None, [game, f"{size}x{size}", printout.level]))
        super().__init__(tr("Print to a PDF"), name, [_GRID], {"is_blank": True, "paper": paper})
        self._printout = printout

    def printouts(self, stop: Stop) -> list[Printout]:
        blank = self._printout._replace(position=None)
        return [blank if self.values["is_blank"] else self._printout]


class PackDialog(PrintDialog):
    """Prints new puzzles, which rise from the first one's size and level to those chosen here."""

    HAS_NAME_LINE = True

    def __init__(self, first: Recipe, paper: Paper) -> None:
        is_size_fixed = first.digits not in ("", *NAMED_DIGITS)
        sizes = sizes_between(first.size, first.size if is_size_fixed else MAX_SIZE, first.killer)
        levels = list(Level)[first.level.rank :]
        size_note = tr_later("The grids grow from the size of the first puzzle to this.")
        level_note = tr_later("The puzzles get harder from the level of the first one to this.")
        fields = [
            _COUNT,
            Field("size", tr_later("Last size"), {it: str(it) for it in sizes}, size_note),
            Field("level", tr_later("Last level"), {it: it.value for it in levels}, level_note),
            _ANSWERS,
        ]
        last_size = max(it for it in sizes if it <= max(first.size, _USUAL_LAST_SIZE))
        values = {"count": 12, "size": last_size, "level": levels[:2][-1], "answers": True}
        name = "killer-pack" if first.killer else "kenken-pack"
        super().__init__(tr("Print a pack: the rest"), name, fields, values | {"paper": paper})
        self._first = first

    def printouts(self, stop: Stop) -> list[Printout]:
        count, start = self.values["count"], fresh_seed()
        last = replace(self._first, size=self.values["size"], level=self.values["level"])
        pack = Pack(self._first, last if count > 1 else self._first, range(start, start + count))

        def on_progress(done: int, share: float) -> None:
            self.progress = _MAKING_SHARE * (done + share) / count

        made = easiest_first(
            pack.make(seed, stop, partial(on_progress, done))
            for done, seed in enumerate(pack.seeds)
        )
        self.notices.append(skipped_notice(made))
        printouts = [Printout(each.puzzle, each.level) for each in made]
        if not self.values["answers"]:
            return printouts
        return [each._replace(solution=solve(each.puzzle, stop=stop).grid) for each in printouts]
