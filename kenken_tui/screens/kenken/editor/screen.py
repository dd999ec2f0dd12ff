"""The KenKen editor: it checks a sketch as it is drawn, and plays, saves or shares it."""

import os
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
from kenken_tui.core.kenken import formats, moves, rules
from kenken_tui.core.kenken.formats import ParsedPuzzle, keen_id
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.sketch import Sketch, SketchCage
from kenken_tui.core.kenken.solver import Status
from kenken_tui.core.kenken.typos import Diagnosis, Suspect
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.record import Kind
from kenken_tui.core.text import counted
from kenken_tui.screens.kenken.editor.board import Problems, SketchBoard
from kenken_tui.screens.kenken.editor.drafts import DRAFT_CODEC
from kenken_tui.screens.kenken.editor.grid_dialog import GridDialog, box_shapes, no_boxes_at
from kenken_tui.screens.kenken.editor.painting import clue_of
from kenken_tui.screens.kenken.searches import PuzzleChecker
from kenken_tui.storage.files.file_io import NameTakenError, SaveTarget
from kenken_tui.storage.files.opening import PuzzlesToOpen, puzzles_in_pasted_text
from kenken_tui.storage.files.sources import PuzzleSource, allow_impossible_clues
from kenken_tui.ui.bars import ToastKind
from kenken_tui.ui.bindings import bind, remappable
from kenken_tui.ui.canvas import Block
from kenken_tui.ui.dialogs import Confirm, Prompt, wait_for
from kenken_tui.ui.draft import Draft
from kenken_tui.ui.editor_screen import EditorScreen
from kenken_tui.ui.keymap import fill_in_keys, key_for
from kenken_tui.ui.text import (
    ACCENT,
    BAD,
    CHOSEN,
    GOOD,
    MUTED,
    STRONG,
    KeyHint,
    key_hint,
    math_signs,
    styled,
)

if TYPE_CHECKING:
    from kenken_tui.app import GameApp

_PROBLEMS_LISTED = 3
_HOW_TO_DRAW = "Draw a cage: press Space, then the arrows. Or drag, or hold Shift with the arrows."
_HOW_TO_TYPE_CLUES = (
    "Type its clue, such as 12x. The cursor then goes to the next free cell.",
    "For a one-cell cage, or to hide the operator, type the number and Enter.",
)
_HOW_TO_TYPE_SUMS = ("Type its sum and Enter. The cursor then goes to the next free cell.",)
_HOW_TO_TYPE_NEGATIVES = "For a negative target, type - first."
_HOW_TO_ENTER_DIGITS = (
    "Type the digits that you have so far, row by row. Arrows skip cells, Backspace clears, "
    "and {paper_digits} goes back to cages."
)
_PLAY_WITH_HINT = KeyHint("hint", "Play, with a hint", "screen.hint")
_OFFERS = (
    KeyHint("Enter", "Play", "screen.play"),
    KeyHint("paper_digits", "Add your digits", "focused.toggle_digits"),
    _PLAY_WITH_HINT,
    KeyHint("save", "Save to a file", "screen.save"),
    KeyHint("menu", "Share, print and more", "app.command_palette"),
)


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
        self.redraw_on("level")
        self.watch(self.board, "drawing", self._check_puzzle)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        board = self.board
        match action:
            case "play":
                return bool(self.drawing.puzzle) and not (
                    board.is_typing_clue or board.can_confirm_clue
                )
            case "hint":
                return bool(self.drawing.puzzle)
            case "repair":
                return self._offered_repair() is not None
        return True

    # Drawing

    def heading(self) -> tuple[Content, Content]:
        size, game = self.drawing.size, "KenKen"
        if self.drawing.variant.is_killer:
            game = "Killer sudoku"
        modes = {"pen down": self.board.is_pen_down, "digits": self.board.is_entering_digits}
        badges = (styled(f" {mode} ", CHOSEN) for mode, is_on in modes.items() if is_on)
        return styled(f"Editor: {game} {size}x{size}", ACCENT), Content(" ").join(badges)

    def help_text(self, room: Size) -> list[Block]:
        return [*_instructions(self.drawing.variant), ""]

    def sidebar_text(self, room: Size) -> list[Block]:
        board, problems = self.board, self.board.problems
        text = [*_doubts_text(problems, board.cage), *_problems_text(problems)]
        if self.drawing.puzzle:
            text += _diagnosis_text(board.diagnosis, self.level, self._offered_repair())
        if unusual := (self.drawing.puzzle or self.drawing.variant).unusual_rules:
            text += ["", " ".join(unusual)]
        if board.is_entering_digits:
            text += ["", styled(fill_in_keys(_HOW_TO_ENTER_DIGITS), MUTED)]
            if self.drawing.puzzle:
                text += ["", key_hint(*_PLAY_WITH_HINT)]
        elif self.level and not problems.doubtful:
            text += ["", *(key_hint(*offer) for offer in _OFFERS)]
        elif problems.loose and not problems.doubtful:
            if self.drawing.is_blank:
                text.append(key_hint("open", "Open a photo", "screen.open"))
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
            change = math_signs(f"{suspect.cage.clue} is now {suspect.repair.clue}")
            words = f"{change}. {key_for('undo')} takes it back."
            self.show_toast(words, ToastKind.SUCCESS)

    def action_undo(self) -> None:
        self.board.is_typing_clue = False
        super().action_undo()

    # Another size, or another puzzle

    def action_size(self) -> None:
        self._ask_for_grid(lambda variant: self.change(self.drawing.with_variant(variant)))

    def action_new(self) -> None:
        self._ask_for_grid(lambda variant: self.begin(Sketch.covering(variant)))

    def _ask_for_grid(self, on_chosen: Callable[[Variant], None]) -> None:
        present = self.drawing.variant

        def use(variant: Variant) -> None:
            self.board.move_cursor_to((0, 0))
            on_chosen(variant)
            if present.box and not box_shapes(variant.size):
                self.show_toast(
                    f"{no_boxes_at(variant.size)} {key_for('undo')} goes back.", ToastKind.WARNING
                )

        self.app.open_dialog(GridDialog(present), use)

    def action_open(self) -> None:
        from kenken_tui.ui.open_dialog import OpenDialog

        dialog = OpenDialog("Open in the editor", [], _read_to_edit, takes_pictures=True)
        self.app.open_dialog(dialog, self.app.kenken.edit_found)

    def on_paste(self, event: events.Paste) -> None:
        if len(text := event.text) > 1:
            wait_for(self.app, "Reading", lambda _: _read_to_edit(text), self.app.kenken.edit_found)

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
        """Pass on the puzzle if it could be read back. If a clue is in doubt, ask first."""
        puzzle, problems = self.drawing.puzzle, Problems.of(self.drawing)
        if puzzle is None:
            self.notify("Every cell needs a cage with a clue first. Tab finds the next.")
        elif problems.impossible:
            self.notify("A cage marked ! cannot make its target. Tab finds it.", severity="error")
        elif problems.doubtful:
            question = "The clues marked ◇ may have been misread. Go on with them as they are?"
            self.app.open_dialog(Confirm("Not confirmed", question), lambda _: use(puzzle))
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
        move = moves.enter_grid(puzzle, rules.start(puzzle), digits)
        reading = ParsedPuzzle(puzzle, (move,), played=1) if move else ParsedPuzzle(puzzle)
        launcher.open_source(PuzzleSource("", None, lambda: reading))

    def _play_with_hint(self, puzzle: Puzzle) -> None:
        from kenken_tui.screens.kenken.game import KenKenScreen

        self._play(puzzle)
        if isinstance(page := self.app.page, KenKenScreen):
            page.call_later(page.action_hint)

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
                raise GameError("The file needs a name, such as monday.txt")
            self._file_name = name.strip()
            target = SaveTarget(Path(os.path.expanduser(self._file_name)))  # noqa: PTH111 (Path's raises on ~typo)
            try:
                target.save(text)
            except NameTakenError as error:
                return target, error
            return target, None

        def tried(result: tuple[SaveTarget, NameTakenError | None]) -> None:
            target, taken = result
            if taken:
                question = Confirm("Replace the file?", f"{taken}. Replace it?")
                self.app.open_dialog(question, lambda _: self._replace_file(target, text))
            else:
                self._report_saved(target)

        prompt = Prompt("Save", "File name:", try_to_save, self._file_name, selected=True)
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
        self.show_toast(f"Saved to {target.path}", ToastKind.SUCCESS)


def _read_to_edit(text: str) -> PuzzlesToOpen:
    """Raises if the text holds nothing to edit, so that the open dialog can stay open."""
    found = puzzles_in_pasted_text(text, Kind.KENKEN)
    if found.kind is not Kind.KENKEN:
        raise GameError("That is a sliding puzzle, and this editor draws KenKens.")
    if len(found.sources) == 1:
        allow_impossible_clues(found.sources[0]).load()
    return found


# The sidebar's text


def _instructions(variant: Variant) -> list[str]:
    clues = _HOW_TO_TYPE_SUMS if variant.is_killer else _HOW_TO_TYPE_CLUES
    negatives = [_HOW_TO_TYPE_NEGATIVES] if variant.values[0] < 0 else []
    return [_HOW_TO_DRAW, *clues, *negatives]


def _doubts_text(problems: Problems, at_cursor: SketchCage) -> Iterator[Block]:
    if not problems.doubtful:
        return
    yield styled(f"◇ {counted(len(problems.doubtful), 'clue')} to compare with the picture", ACCENT)
    if doubt := at_cursor.doubt:
        yield f"{doubt[0].upper()}{doubt[1:]}."
        keep = ", or press Enter if it is right" if at_cursor.finished else ""
        yield styled(f"Type the clue{keep}.", MUTED)
    else:
        yield key_hint("Tab", "goes to the next", "focused.next_problem(1)")
    yield ""


def _problems_text(problems: Problems) -> Iterator[Block]:
    if problems.loose:
        yield styled(f"{counted(len(problems.loose), 'cell')} in no cage", STRONG)
    for cage in problems.unfinished[:_PROBLEMS_LISTED]:
        if cage.target is None:
            yield f"No clue at {cell_name(cage.cells[0])}"
        else:
            yield f"{_cage_name(cage)} has a sign but only one cell"
    if more := len(problems.unfinished[_PROBLEMS_LISTED:]):
        yield f"and {more} more"
    for cage in problems.impossible[:_PROBLEMS_LISTED]:
        yield styled(f"! {_cage_name(cage)} cannot be made", BAD)


def _diagnosis_text(
    diagnosis: Diagnosis | None, level: str, offered: Suspect | None
) -> Iterator[Block]:
    if diagnosis is None:
        yield styled("Checking…", MUTED)
    elif diagnosis.status is Status.UNIQUE:
        yield styled("✓ One solution", GOOD)
        yield f"Level: {level or '…'}"
    elif diagnosis.status is Status.MULTIPLE:
        yield styled("Several solutions", ACCENT)
        yield f"Two differ in the {counted(len(diagnosis.differing), 'cell')} marked *."
        yield styled("Look at the clues and walls round them.", MUTED)
    else:
        yield styled("✗ No solution", BAD)
        yield from _suspects_text(diagnosis.suspects, offered)


def _suspects_text(suspects: Sequence[Suspect], offered: Suspect | None) -> Iterator[Block]:
    if not suspects:
        yield styled("Looking for a typo…", MUTED)
    elif not offered:
        yield "No small change mends it. Look at the cages marked !:"
    for suspect in suspects:
        if suspect == offered:
            yield styled(math_signs(str(suspect)), STRONG)
            yield key_hint("accept", "accepts that", "screen.repair")
        else:
            yield math_signs(str(suspect))


def _cage_name(cage: SketchCage) -> str:
    return f"{math_signs(clue_of(cage))} at {cell_name(cage.cells[0])}"
