"""Moves as text: typed in after `:`, and a won game's written out."""

from kenken_tui.core.game import Help
from kenken_tui.core.sliding.counting import merged_into_slides
from kenken_tui.core.sliding.notation import speed_notation
from kenken_tui.core.sliding.puzzle import find_gap
from kenken_tui.shell.actions import Part
from kenken_tui.shell.dialogs.entry import LONGEST_ENTRY, Prompt
from sliding_tui.screens.pad.counts import SlidingGame
from sliding_tui.screens.pad.pad import SlidingSlate


class WrittenMoves(Part):
    def __init__(self, slate: SlidingSlate, game: SlidingGame) -> None:
        self._slate, self._game = slate, game

    def allows(self, action: str) -> bool:
        if action == "copy_solution":
            return self._game.is_won and self._game.played > 0
        return action != "type_moves" or self._slate.is_open()

    async def action_type_moves(self) -> None:
        question = (
            "A tile's row and column, as in 2,3. Or the ways that the tiles go, "
            "as in DL2U2: one down, two left, two up."
        )
        await self._slate.view.app.open(Prompt("Type moves", question, self._play))

    async def action_copy_solution(self) -> None:
        from kenken_tui.shell.dialogs.share import ShareDialog

        gap, game = find_gap(self._game.puzzle.board), self._game
        solution = speed_notation(gap, merged_into_slides(gap, game.moves[: game.played]))
        advice = "The ways that the tiles went."
        if len(solution) <= LONGEST_ENTRY:
            advice += " Typed after : at the start of this deal, it plays again."
        dialog = ShareDialog(solution, "", title="Your solution", advice=advice)
        await self._slate.view.app.open(dialog)

    def _play(self, text: str) -> None:
        from kenken_tui.core.sliding.notation.typed_moves import read_moves

        moves = read_moves(text, self._slate.puzzle, self._slate.position)
        if len(moves) > 1:  # the clock stood still while they were typed
            self._game.help_used.add(Help.HEAD_START)
        for move in moves:
            self._slate.play(move)
