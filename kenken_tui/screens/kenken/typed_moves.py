"""What the full screen shares with line mode: moves typed as `i,j=val`, and the out-file."""

from pathlib import Path

from rich.text import Text

from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken import rules
from kenken_tui.core.text import printable
from kenken_tui.screens.kenken.pad.pad import KenKenPad
from kenken_tui.screens.kenken.pad.slate import KenKenSlate
from kenken_tui.shell.actions import Part
from kenken_tui.shell.widgets.toast import Tone


class TypedMoves(Part):
    def __init__(self, slate: KenKenSlate, pad: KenKenPad, source: str | None) -> None:
        """`source` is the puzzle's file, which names the out-file."""
        self._slate, self._view, self._pad = slate, slate.view, pad
        self._source = Path(source) if source else None

    def allows(self, action: str) -> bool:
        return action != "type_move" or self._slate.is_open()

    async def action_type_move(self) -> None:
        from kenken_tui.shell.dialogs.entry import Prompt

        question = (
            "Row, column and digit, as in 2,3=4. A 0 clears the cell, "
            "and 0,0=0 writes the out-file and ends."
        )
        await self._view.app.open(Prompt("Type a move", question, self._play))

    def action_write_out(self) -> None:
        try:
            self._view.toast(self._write_out(), Tone.GOOD)
        except GameError as error:
            self._view.complain(error)

    def _play(self, text: str) -> None:
        from kenken_tui.core.kenken.moves import SAVE_AND_QUIT, read_typed_move

        cell, digit = typed = read_typed_move(text)
        if typed == SAVE_AND_QUIT:
            self._end()
            return
        rules.check_range(self._slate.puzzle, cell)
        self._pad.steering.move_to(cell)
        if digit:
            self._pad.pencil.enter({cell: digit})
        else:
            self._pad.pencil.action_clear()

    def _end(self) -> None:
        from kenken_tui.storage.files.out_files import EmptyGridError

        try:
            farewell = self._write_out()
        except EmptyGridError as error:
            farewell = str(error)
        self._view.app.exit(message=Text(printable(farewell)))

    def _write_out(self) -> str:
        from kenken_tui.storage.files.out_files import write_out_file

        self._pad.numbers.commit()
        written = write_out_file(self._slate.puzzle, self._slate.position.digits, self._source)
        kept = f", and kept the earlier one as {written.backup}" if written.backup else ""
        return f"Wrote {written.path}{kept}"
