"""Opening the editor: on a sketch, on a puzzle from a file, or on what is read from a picture."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Size

from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken.formats import ParsedPuzzle
from kenken_tui.core.kenken.sketch import ClueDoubt, Sketch, SketchCage
from kenken_tui.core.kenken.variant import classic
from kenken_tui.core.language import tr, tr_count, tr_number
from kenken_tui.core.stopping import Stop
from kenken_tui.scan.result import Scan, ScannedCage
from kenken_tui.screens.kenken.editor.painting import preview
from kenken_tui.screens.kenken.editor.screen import KenKenEditor
from kenken_tui.storage.files.opening import PuzzlesToOpen
from kenken_tui.storage.files.sources import PuzzleSource, ScanHooks, allow_impossible_clues
from kenken_tui.ui.bars import ToastKind
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.dialogs import wait_for
from kenken_tui.ui.keymap import key_for
from kenken_tui.ui.menus import Chooser, MenuItem

if TYPE_CHECKING:
    from kenken_tui.app import GameApp


def edit_sketch(app: "GameApp", sketch: Sketch | None = None) -> None:
    """With no sketch, open the unfinished one, or else a blank one and ask for its size."""
    editor = KenKenEditor(app, sketch)
    _push_editor(app, editor)
    if editor.drawing.is_blank:
        editor.action_size()


def edit_found(app: "GameApp", found: PuzzlesToOpen) -> None:
    """`found` holds KenKens, or a picture of some. If there are several, the player picks one."""
    if not (read_picture := found.read_picture):
        _edit_one_of(app, found.sources)
        return
    reached = [0.0]

    def work(stop: Stop) -> Sequence[PuzzleSource[ParsedPuzzle]]:
        return read_picture(ScanHooks(stop, reached.append))

    done = partial(_edit_one_of, app)
    wait_for(app, tr("Reading the picture"), work, done, progress=lambda: reached[-1])


def edit_source(app: "GameApp", source: PuzzleSource[ParsedPuzzle]) -> None:
    try:
        sketch = _load_sketch(source)
    except GameError as error:
        app.show_error(error)
        return
    editor = KenKenEditor(app, sketch, source.path)
    _push_editor(app, editor)
    editor.call_later(_report_on_reading, editor, source)  # after the editor's own first toast


class SourceChooser(Chooser[PuzzleSource[ParsedPuzzle]]):
    """Picks a puzzle to edit. It stays open, with the reason, if that one cannot be read."""

    def __init__(self, sources: Sequence[PuzzleSource[ParsedPuzzle]]) -> None:
        items = [
            MenuItem(_label(number, source), source, partial(self._preview, source))
            for number, source in enumerate(sources, 1)
        ]
        super().__init__(tr("Pick one of {count} puzzles", count=tr_number(len(items))), items)
        self._warnings = sources[0].picture_warnings

    def on_mount(self) -> None:
        if self._warnings:
            self.show_toast("; ".join(self._warnings), ToastKind.WARNING)

    def action_accept(self) -> None:
        if source := self.menu.value:
            try:
                _load_sketch(source)
            except GameError as error:
                self.app.show_error(error)
            else:
                self.dismiss(source)

    def _preview(self, source: PuzzleSource[ParsedPuzzle], room: Size) -> list[TextOrStrips]:
        return preview(_load_sketch(source), room, self.app.palette)


def _label(number: int, source: PuzzleSource[ParsedPuzzle]) -> str:
    scan = source.scan
    label = tr("Puzzle {number}", number=number)
    if scan and scan.page > 1:
        label = tr("Puzzle {number}, page {page}", number=number, page=scan.page)
    return tr("{puzzle}: unread", puzzle=label) if scan and scan.is_unread else label


def _edit_one_of(app: "GameApp", sources: Sequence[PuzzleSource[ParsedPuzzle]]) -> None:
    if len(sources) == 1:
        edit_source(app, sources[0])
    else:
        app.open_dialog(SourceChooser(sources), partial(edit_source, app))


def _push_editor(app: "GameApp", editor: KenKenEditor) -> None:
    """It replaces any editor that is open, as two would write over each other's drawing."""
    if isinstance(app.page, KenKenEditor):
        app.go_back()
    app.push_page(editor)


def _report_on_reading(editor: KenKenEditor, source: PuzzleSource[ParsedPuzzle]) -> None:
    scan = source.scan
    if scan:
        advice = " ".join(_advice(scan))
        if scan.fault:
            editor.show_toast(advice, ToastKind.ERROR)
        else:
            editor.notify(advice)
        editor.left_out_marks = scan.has_marks
        if scan.digits and not (scan.fault or any(each.warning for each in scan.cages)):
            editor.board.is_entering_digits = True
    elif notice := allow_impossible_clues(source).load().notice:
        editor.app.warn(notice)
    for warning in source.picture_warnings:
        editor.show_toast(warning, ToastKind.WARNING)


def _advice(scan: Scan) -> Iterator[str]:
    if scan.note:
        yield tr("The rules were guessed from the picture.")
    if count := sum(each.value is not None for each in scan.digits):
        yield tr_count("{count} digit was read.", "{count} digits were read.", count)
    if scan.fault:
        yield tr("Something may be misread. Compare this with the picture.")
    elif any(each.warning for each in scan.cages) or any(each.doubtful for each in scan.digits):
        yield tr("Compare this with the picture, first where marked ◇.")
    elif scan.digits:
        yield tr("Compare this with the picture. Then {key} gives a hint.", key=key_for("hint"))
    else:
        yield tr("Compare this with the picture. Then Enter plays it.")


def _load_sketch(source: PuzzleSource[ParsedPuzzle]) -> Sketch:
    if source.scan and not source.scan.is_unread:
        return _sketch_of_scan(source.scan)
    reading = allow_impossible_clues(source).load()
    return Sketch.of(reading.puzzle, reading.position.digits)


def _sketch_of_scan(scan: Scan) -> Sketch:
    cages = map(_sketch_cage, scan.cages)
    sketch = Sketch.covering(scan.variant or classic(scan.size), cages, scan.digit_grid)
    return replace(sketch, doubtful_digits=frozenset(it.cell for it in scan.digits if it.doubtful))


def _sketch_cage(scanned: ScannedCage) -> SketchCage:
    doubt = ClueDoubt(scanned.repaired_from, scanned.has_unknown_sign) if scanned.warning else None
    if scanned.cage:
        return SketchCage.of(scanned.cage, doubt)
    return SketchCage(scanned.cells, doubt=doubt)
