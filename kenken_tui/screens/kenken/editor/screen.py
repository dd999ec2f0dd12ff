"""The KenKen editor: it checks a sketch as it is drawn, and plays, saves or shares it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import events, on
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import cell_name
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.formats import ParsedPuzzle, keen_id
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.sketch import ClueDoubt, Sketch, SketchCage
from kenken_tui.core.kenken.solver import Status
from kenken_tui.core.kenken.typos import Diagnosis, Suspect
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.level import level_label
from kenken_tui.core.record import Kind
from kenken_tui.screens.kenken.editor.board import Problems, SketchBoard
from kenken_tui.screens.kenken.editor.drafts import DRAFT_CODEC
from kenken_tui.screens.kenken.editor.grid_dialog import GridDialog, box_shapes, no_boxes_at
from kenken_tui.screens.kenken.editor.painting import clue_of
from kenken_tui.screens.kenken.searches import PuzzleChecker
from kenken_tui.storage.files.file_io import NameTakenError, SaveTarget
from kenken_tui.storage.files.opening import PuzzlesToOpen, puzzles_in_pasted_text
from kenken_tui.storage.files.sources import PuzzleSource, allow_impossible_clues
from kenken_tui.storage.paths import typed_path
from kenken_tui.ui.bars import ToastKind
from kenken_tui.ui.bindings import bind, remappable
from kenken_tui.ui.canvas import TextOrStrips
from kenken_tui.ui.dialogs import Confirm, Prompt, wait_for
from kenken_tui.ui.draft import Draft
from kenken_tui.ui.editor_screen import EditorScreen
from kenken_tui.ui.keymap import key_for
from kenken_tui.ui.text import (
    ACCENT,
    BAD,
    CHOSEN,
    GOOD,
    MUTED,
    STRONG,
    key_hint,
    math_signs,
    styled,
)

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_PROBLEMS_LISTED = 3


class KenKenEditor(EditorScreen[Sketch]):
    """Draws a KenKen. Once every cell has a cage and a clue, the solver checks and grades it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "play", "Play", "Play the puzzle", show=True),
        remappable("accept", "repair", "Repair", "Accept the suggested clue"),
        remappable("hint", "hint", "Hint", "Play, and go straight to a hint"),
        remappable("size", "size", "Size and rules", "Change the size, the digits or the boxes"),
        remappable("save", "save", "Save", "Save the puzzle to a file"),
        remappable("print", "print", "Print", "Print to a PDF"),
        remappable("share", "share", "Share", "Show this puzzle as one line, to share"),
        remappable("new", "new", "New", "Begin a blank grid; this one is kept in My games"),
        remappable("open", "open", "Open", "Open a file, a picture or pasted text to edit"),
    ]

    level = var("")
    """Empty until the puzzle has been graded."""
    left_out_marks = var(False)
    """Whether the drawing came from a picture with marks in it."""

    def __init__(
        self, app: "GameApp", initial: Sketch | None = None, path: Path | None = None
    ) -> None:
        """`path` is the file that the `initial` sketch came from."""
        draft = Draft(app.games, app.settings.name, DRAFT_CODEC, initial)
        board = SketchBoard(draft.drawing)
        super().__init__(draft, board)
        self.board = board
        self._checker = PuzzleChecker(self, grades=True)
        self._file_name = str(path or "puzzle.txt")

    def on_mount(self) -> None:
        self.redraw_on("level", "left_out_marks")
        self.watch(self.board, "drawing", self._check_puzzle)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        board = self.board
        match action:
            case "play":
                return bool(self.drawing.puzzle) and not (board.is_typing_clue or board.can_confirm)
            case "hint":
                return bool(self.drawing.puzzle)
            case "repair":
                return self._offered_repair() is not None
        return True

    # Drawing

    def heading(self) -> tuple[Content, Content]:
        size, board = self.drawing.size, self.board
        game = tr("Killer sudoku") if self.drawing.variant.is_killer else tr("KenKen")
        modes = {tr("pen down"): board.is_pen_down, tr("digits"): board.is_entering_digits}
        badges = (styled(f" {mode} ", CHOSEN) for mode, is_on in modes.items() if is_on)
        title = tr("Editor: {game} {size}x{size}", game=game, size=size)
        return styled(title, ACCENT), Content(" ").join(badges)

    def help_text(self, room: Size) -> list[TextOrStrips]:
        return [*_instructions(self.drawing.variant), ""]

    def sidebar_text(self, room: Size) -> list[TextOrStrips]:
        board, problems = self.board, self.board.problems
        text = [*_doubts_text(board), *_problems_text(problems)]
        if self.drawing.puzzle:
            text += _diagnosis_text(board.diagnosis, self.level, self._offered_repair())
        if self.left_out_marks:
            text += ["", tr("The pencil marks were left out.")]
        if unusual := (self.drawing.puzzle or self.drawing.variant).unusual_rules:
            text += ["", " ".join(unusual)]
        if board.is_entering_digits:
            if self.drawing.puzzle:
                text += ["", _hint_offer()]
            if not self.drawing.doubtful_digits:
                text += ["", styled(_how_to_enter_digits(), MUTED)]
        elif self.level and not problems.doubtful:
            text += ["", *_offers()]
        elif problems.loose and not problems.doubtful:
            if self.drawing.is_blank:
                text.append(key_hint("open", tr("Open a photo"), "screen.open"))
            for paragraph in _instructions(self.drawing.variant):
                text += ["", styled(paragraph, MUTED)]
        return text

    # Checking and repairing

    def _check_puzzle(self) -> None:
        self._checker.check(self.drawing.puzzle)
        self._show_diagnosis()

    @on(PuzzleChecker.Checked)
    def _show_diagnosis(self) -> None:
        self.board.diagnosis, self.level = self._checker.diagnosis, self._checker.level

    def _offered_repair(self) -> Suspect | None:
        """That of the cursor's cage, or else the likeliest."""
        repairs = [each for each in self.board.suspects if each.repair]
        here = [each for each in repairs if self.board.cursor in each.cage.cells]
        return next(iter(here or repairs), None)

    def action_repair(self) -> None:
        if (suspect := self._offered_repair()) and suspect.repair:
            self.board.move_cursor_to(suspect.cage.cells[0])
            self.change(self.drawing.with_cage(SketchCage.of(suspect.repair)))
            old, new = math_signs(suspect.cage.clue), math_signs(suspect.repair.clue)
            words = tr(
                "{old} is now {new}. {key} takes it back.", old=old, new=new, key=key_for("undo")
            )
            self.show_toast(words, ToastKind.SUCCESS)

    def action_undo(self) -> None:
        self.board.is_typing_clue = False
        super().action_undo()

    # Another size, or another puzzle

    def action_size(self) -> None:
        self._ask_for_grid(lambda variant: self.change(self.drawing.with_variant(variant)))

    def action_new(self) -> None:
        def begin(variant: Variant) -> None:
            self.left_out_marks = False
            self.begin(Sketch.covering(variant))

        self._ask_for_grid(begin)

    def _ask_for_grid(self, on_chosen: Callable[[Variant], None]) -> None:
        present = self.drawing.variant

        def use(variant: Variant) -> None:
            self.board.move_cursor_to((0, 0))
            on_chosen(variant)
            if present.box and not box_shapes(variant.size):
                way_back = tr("{key} goes back.", key=key_for("undo"))
                self.show_toast(f"{no_boxes_at(variant.size)} {way_back}", ToastKind.WARNING)

        self.app.open_dialog(GridDialog(present), use)

    def action_open(self) -> None:
        from kenken_tui.ui.open_dialog import OpenDialog

        dialog = OpenDialog(tr("Open in the editor"), [], _read_to_edit, takes_pictures=True)
        self.app.open_dialog(dialog, self.app.kenken.edit_found)

    def on_paste(self, event: events.Paste) -> None:
        if len(text := event.text) > 1:
            wait_for(
                self.app, tr("Reading"), lambda _: _read_to_edit(text), self.app.kenken.edit_found
            )

    # Playing, sharing, printing and saving

    def action_play(self) -> None:
        self._if_finished(self._play)

    def action_hint(self) -> None:
        self._if_finished(self._play_with_hint)

    def action_share(self) -> None:
        self._if_finished(self._share)

    def action_print(self) -> None:
        self._if_finished(self._print)

    def action_save(self) -> None:
        self._if_finished(self._ask_file_name)

    def _if_finished(self, use: Callable[[Puzzle], None]) -> None:
        """Pass on the puzzle if it could be read back. If anything is in doubt, ask first."""
        puzzle, problems = self.drawing.puzzle, Problems.of(self.drawing)
        if puzzle is None:
            self.notify(tr("Every cell needs a cage with a clue first. Tab finds the next."))
        elif problems.impossible:
            self.notify(
                tr("A cage marked ! cannot make its target. Tab finds it."), severity="error"
            )
        elif problems.doubtful or self.drawing.doubtful_digits:
            question = tr("The cells marked ◇ may have been misread. Go on with them as they are?")
            self.app.open_dialog(Confirm(tr("Not confirmed"), question), lambda _: use(puzzle))
        else:
            use(puzzle)

    def _play(self, puzzle: Puzzle) -> None:
        """A game that already stands at these digits goes on, with its marks and its clock."""
        launcher, store, digits = self.app.kenken, self.app.games, self.drawing.digits
        self.draft.finish()
        puzzle_key = launcher.codec.puzzle_id(puzzle)
        for game_id in store.unfinished_with_key(puzzle_key, self.app.settings.name):
            saved = store.load(launcher.codec, game_id)
            if saved and saved.game.position.digits == digits and launcher.resume(game_id):
                return
        reading = ParsedPuzzle.with_digits(puzzle, digits)
        launcher.open_source(PuzzleSource("", None, lambda: reading))

    def _play_with_hint(self, puzzle: Puzzle) -> None:
        from kenken_tui.screens.kenken.game import KenKenScreen

        self._play(puzzle)
        if isinstance(page := self.app.page, KenKenScreen):
            page.call_later(page.action_hint, names_mistake=True)

    def _share(self, puzzle: Puzzle) -> None:
        from kenken_tui.ui.share_dialog import ShareDialog

        line, link = formats.write(puzzle, "id"), partial(keen_id.write_link, puzzle)
        self.app.open_dialog(ShareDialog(line, "kenken-tui", link))

    def _print(self, puzzle: Puzzle) -> None:
        from kenken_tui.screens.kenken.print_dialog import ask_to_print

        ask_to_print(self.app, puzzle, self.drawing.position, self.level)

    def _ask_file_name(self, puzzle: Puzzle) -> None:
        text = formats.write(puzzle, "text") + "\n"

        def try_to_save(name: str) -> tuple[SaveTarget, NameTakenError | None]:
            """Any error but a name that is taken keeps the prompt open."""
            if not name.strip():
                raise GameError(tr("The file needs a name, such as monday.txt"))
            self._file_name = name.strip()
            target = SaveTarget(typed_path(name))
            try:
                target.save(text)
            except NameTakenError as error:
                return target, error
            return target, None

        def tried(result: tuple[SaveTarget, NameTakenError | None]) -> None:
            target, taken = result
            if taken:
                question = Confirm(tr("Replace the file?"), f"{taken}. " + tr("Replace it?"))
                self.app.open_dialog(question, lambda _: self._replace_file(target, text))
            else:
                self._report_saved(target)

        prompt = Prompt(tr("Save"), tr("File name:"), try_to_save, self._file_name, selected=True)
        self.app.open_dialog(prompt, tried)

    def _replace_file(self, target: SaveTarget, text: str) -> None:
        try:
            target._replace(replace=True).save(text)
        except GameError as error:
            self.app.show_error(error)
        else:
            self._report_saved(target)

    def _report_saved(self, target: SaveTarget) -> None:
        if not any(map(any, self.drawing.digits)):  # The file does not hold those.
            self.draft.finish()
        self.show_toast(tr("Saved to {path}", path=target.path), ToastKind.SUCCESS)


def _read_to_edit(text: str) -> PuzzlesToOpen:
    """Raises if the text holds nothing to edit, so that the open dialog can stay open."""
    found = puzzles_in_pasted_text(text, Kind.KENKEN)
    if found.kind is not Kind.KENKEN:
        raise GameError(tr("That is a sliding puzzle, and this editor draws KenKens."))
    if len(found.sources) == 1:
        allow_impossible_clues(found.sources[0]).load()
    return found


# The sidebar's text


def _instructions(variant: Variant) -> Iterator[str]:
    yield tr("Draw a cage: press Space, then the arrows. Or drag, or hold Shift with the arrows.")
    if variant.is_killer:
        yield tr("Type its sum and Enter. The cursor then goes to the next free cell.")
    else:
        yield tr("Type its clue, such as 12x. The cursor then goes to the next free cell.")
        yield tr("For a one-cell cage, or to hide the operator, type the number and Enter.")
    if variant.values[0] < 0:
        yield tr("For a negative target, type - first.")


def _how_to_enter_digits() -> str:
    return tr(
        "Type the digits that you have so far, row by row. Arrows skip cells, Backspace clears, "
        "and {key} goes back to cages.",
        key=key_for("paper_digits"),
    )


def _hint_offer() -> TextOrStrips:
    return key_hint("hint", tr("Play, with a hint"), "screen.hint")


def _offers() -> Iterator[TextOrStrips]:
    yield key_hint("Enter", tr("Play"), "screen.play")
    yield key_hint("paper_digits", tr("Add your digits"), "focused.toggle_digits")
    yield _hint_offer()
    yield key_hint("save", tr("Save to a file"), "screen.save")
    yield key_hint("menu", tr("Share, print and more"), "app.command_palette")


def _doubts_text(board: SketchBoard) -> Iterator[TextOrStrips]:
    clues, digits = len(board.problems.doubtful), len(board.drawing.doubtful_digits)
    if clues:
        words = tr_count(
            "{count} clue to compare with the picture",
            "{count} clues to compare with the picture",
            clues,
        )
    elif digits:
        words = tr_count(
            "{count} digit to compare with the picture",
            "{count} digits to compare with the picture",
            digits,
        )
    else:
        return
    yield styled(f"◇ {words}", ACCENT)
    if board.is_on_doubtful_clue:
        yield _why_doubtful(board.cage)
        keep = tr("Type the clue, or press Enter if it is right.")
        yield styled(keep if board.can_confirm else tr("Type the clue."), MUTED)
    elif not board.is_on_doubtful_digit:
        yield key_hint("Tab", tr("goes to the next"), "focused.next_problem(1)")
    elif digit := board.drawing.position.digit_at(board.cursor):
        value = board.drawing.variant.value(digit)
        yield tr("Does {cell} hold {digit}?", cell=cell_name(board.cursor), digit=value)
        yield styled(tr("Press Enter if it does, or type the digit. Backspace clears it."), MUTED)
    else:
        yield tr("The writing in {cell} could not be read.", cell=cell_name(board.cursor))
        yield styled(tr("Type the digit, or press Enter if there is none."), MUTED)
    yield ""


def _why_doubtful(cage: SketchCage) -> str:
    doubt, cell = cage.doubt or ClueDoubt(), cell_name(cage.cells[0])
    if doubt.has_unknown_sign:
        return tr("The clue at {cell} has a sign that could not be read.", cell=cell)
    if cage.target is None:
        return tr("The clue at {cell} could not be read.", cell=cell)
    if doubt.repaired_from:
        return tr(
            "The clue at {cell} looks like {seen}, and was repaired to {clue}.",
            seen=math_signs(doubt.repaired_from),
            **_names(cage),
        )
    return tr("The clue {clue} at {cell}, or a wall of its cage, may be misread.", **_names(cage))


def _problems_text(problems: Problems) -> Iterator[TextOrStrips]:
    if count := len(problems.loose):
        yield styled(tr_count("{count} cell in no cage", "{count} cells in no cage", count), STRONG)
    for cage in problems.unfinished[:_PROBLEMS_LISTED]:
        if cage.target is None:
            yield tr("No clue at {cell}", cell=cell_name(cage.cells[0]))
        else:
            yield tr("{clue} at {cell} has a sign but only one cell", **_names(cage))
    if more := len(problems.unfinished[_PROBLEMS_LISTED:]):
        yield tr("and {count} more", count=more)
    for cage in problems.impossible[:_PROBLEMS_LISTED]:
        yield styled("! " + tr("{clue} at {cell} cannot be made", **_names(cage)), BAD)


def _diagnosis_text(
    diagnosis: Diagnosis | None, level: str, offered: Suspect | None
) -> Iterator[TextOrStrips]:
    if diagnosis is None:
        yield styled(tr("Checking…"), MUTED)
    elif diagnosis.status is Status.UNIQUE:
        yield styled("✓ " + tr("One solution"), GOOD)
        yield tr("Level: {level}", level=level_label(level) or "…")
    elif diagnosis.status is Status.MULTIPLE:
        yield styled(tr("Several solutions"), ACCENT)
        yield tr("Two differ in the {count} cells marked *.", count=len(diagnosis.differing))
        yield styled(tr("Look at the clues and walls round them."), MUTED)
    else:
        yield styled("✗ " + tr("No solution"), BAD)
        yield from _suspects_text(diagnosis.suspects, offered)


def _suspects_text(suspects: Sequence[Suspect], offered: Suspect | None) -> Iterator[TextOrStrips]:
    if not suspects:
        yield styled(tr("Looking for a typo…"), MUTED)
    elif not offered:
        yield tr("No small change mends it. Look at the cages marked !:")
    for suspect in suspects:
        if suspect == offered:
            yield styled(math_signs(str(suspect)), STRONG)
            yield key_hint("accept", tr("accepts that"), "screen.repair")
        else:
            yield math_signs(str(suspect))


def _names(cage: SketchCage) -> dict[str, str]:
    return {"clue": math_signs(clue_of(cage)), "cell": cell_name(cage.cells[0])}
