"""The dialogs that print to a PDF: the puzzle in play, or a pack of new ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from textual.binding import BindingType

from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken.generator import Progress
from kenken_tui.core.kenken.pack import Pack, easiest_first, skipped_notice
from kenken_tui.core.kenken.position import Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import MAX_SIZE, Recipe, sizes_between
from kenken_tui.core.kenken.solver import solve
from kenken_tui.core.kenken.variant import NAMED_DIGITS
from kenken_tui.core.language import tr, translatable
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
    translatable("Grid"),
    {True: translatable("blank"), False: translatable("as it stands")},
    {
        True: translatable("Only the cages and their clues."),
        False: translatable("With your digits and marks."),
    },
)
_COUNT = Field(
    "count",
    translatable("Puzzles"),
    {count: str(count) for count in (1, 2, 4, 6, 8, 12, 18, 24, 30)},
    translatable("How many new puzzles to print."),
)
_ANSWERS = Field(
    "answers", translatable("Answers"), ON_OFF, translatable("The last pages hold the answers.")
)
_PAGE_FIELDS = (
    Field(
        "paper",
        translatable("Paper"),
        {Paper.A4: "A4", Paper.LETTER: translatable("Letter")},
        {Paper.A4: translatable("210 by 297 mm."), Paper.LETTER: translatable("8.5 by 11 inches.")},
    ),
    Field(
        "rules",
        translatable("Rules"),
        ON_OFF,
        translatable("The first page holds the rules and an example."),
    ),
    Field(
        "qr",
        translatable("QR codes"),
        ON_OFF,
        translatable("A code beside each puzzle opens it on a phone."),
    ),
)
_USUAL_LAST_SIZE = 6
"""Unless the form is changed, a pack grows to this size, and rises by one level."""
_MAKING_SHARE = 0.8
"""The share of the progress bar that is for making the puzzles. Drawing them is the rest."""


class PrintJob(NamedTuple):
    """What is to be printed, and what its form asks."""

    title: str
    file_stem: str
    fields: Sequence[Field]
    values: Mapping[str, Any]
    make: Callable[[Mapping[str, Any], Stop, Progress], tuple[list[Printout], str]]
    """From the form's values, in a thread: the puzzles, and any notice about them."""
    has_name_line: bool = False


def ask_to_print(app: "GameApp", puzzle: Puzzle, position: Position, level: str) -> None:
    """`level` is empty for a puzzle that has not been graded."""
    _open(app, _one_puzzle(Printout(puzzle, level, position)))


def ask_to_print_pack(app: "GameApp") -> None:
    """Asks for the first puzzle in the usual form for a new one, and then for the rest."""
    first = NewPuzzleDialog(app.settings, is_for_printing=True)
    app.open_dialog(first, lambda recipe: _open(app, _pack(recipe)))


def _last_paper(app: "GameApp") -> Paper:
    return Paper(app.settings.paper) if app.settings.paper in list(Paper) else Paper.A4


def _open(app: "GameApp", job: PrintJob) -> None:
    dialog = PrintDialog(job, _last_paper(app))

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

    def __init__(self, job: PrintJob, paper: Paper) -> None:
        self._job, self._file_name = job, TextInput(f"{job.file_stem}.pdf")
        values = {"paper": paper, "rules": False, "qr": False, **job.values}
        fields = [*job.fields, *_PAGE_FIELDS]
        super().__init__(job.title, fields, values, (tr("File"), self._file_name))
        self.notices: list[str] = []
        """How the PDF differs from what was asked for."""
        self.progress = 0.0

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
        booklet = Booklet(paper, name_line=self._job.has_name_line, rules=rules, qr=qr)
        self.app.change_settings(paper=paper.value)
        self.progress = 0.0

        def work(stop: Stop) -> Path:
            from kenken_tui.paper.pdf import pdf_of

            def on_making(share: float) -> None:
                self.progress = _MAKING_SHARE * share

            def on_page(share: float) -> None:
                check(stop)
                self.progress = _MAKING_SHARE + (1 - _MAKING_SHARE) * share

            printouts, notice = self._job.make(self.values, stop, on_making)
            self.notices = [notice, missing_qr_notice(printouts, booklet)]
            pdf = pdf_of(printouts, booklet, on_page)
            check(stop)
            target.save(pdf)
            return target.path

        wait_for(self.app, tr("Making the PDF"), work, self.dismiss, progress=lambda: self.progress)


def _one_puzzle(printout: Printout) -> PrintJob:
    """Blank, or as it stands."""

    def make(values: Mapping[str, Any], *_: object) -> tuple[list[Printout], str]:
        return [printout._replace(position=None) if values["is_blank"] else printout], ""

    size = printout.puzzle.size
    game = "killer" if printout.puzzle.is_killer_sudoku else "kenken"
    stem = "-".join(filter(None, [game, f"{size}x{size}", printout.level]))
    return PrintJob(tr("Print to a PDF"), stem, [_GRID], {"is_blank": True}, make)


def _pack(first: Recipe) -> PrintJob:
    """New puzzles, which rise from the first one's size and level to those chosen in the form."""
    is_size_fixed = first.digits not in ("", *NAMED_DIGITS)
    sizes = sizes_between(first.size, first.size if is_size_fixed else MAX_SIZE, first.killer)
    levels = list(Level)[first.level.rank :]
    size_note = translatable("The grids grow from the size of the first puzzle to this.")
    level_note = translatable("The puzzles get harder from the level of the first one to this.")
    fields = [
        _COUNT,
        Field("size", translatable("Last size"), {it: str(it) for it in sizes}, size_note),
        Field("level", translatable("Last level"), {it: it.value for it in levels}, level_note),
        _ANSWERS,
    ]
    last_size = max(it for it in sizes if it <= max(first.size, _USUAL_LAST_SIZE))
    values = {"count": 12, "size": last_size, "level": levels[:2][-1], "answers": True}
    title = tr("Print a pack: how many, and the last puzzle")
    stem = "killer-pack" if first.killer else "kenken-pack"
    return PrintJob(title, stem, fields, values, partial(_make_pack, first), has_name_line=True)


def _make_pack(
    first: Recipe, values: Mapping[str, Any], stop: Stop, progress: Progress
) -> tuple[list[Printout], str]:
    count, start = values["count"], fresh_seed()
    last = replace(first, size=values["size"], level=values["level"])
    pack = Pack(first, last if count > 1 else first, range(start, start + count))

    def on_progress(done: int, share: float) -> None:
        progress((done + share) / count)

    made = easiest_first(
        pack.make(seed, stop, partial(on_progress, done)) for done, seed in enumerate(pack.seeds)
    )
    printouts = [Printout(each.puzzle, each.level) for each in made]
    if values["answers"]:
        printouts = [it._replace(solution=solve(it.puzzle, stop=stop).grid) for it in printouts]
    return printouts, skipped_notice(made)
