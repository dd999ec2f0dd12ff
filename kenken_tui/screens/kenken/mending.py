"""Telling a player that the puzzle they opened is not a proper one, and letting them mend it."""

from dataclasses import replace

from textual.content import Content

from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Cage, Puzzle
from kenken_tui.screens.kenken.examiner import Examiner
from kenken_tui.shell.actions import Action, Part
from kenken_tui.shell.games.game_screen import GameScreen
from kenken_tui.shell.games.launcher import Opening
from kenken_tui.shell.look.words import KEY, offers, styled
from kenken_tui.shell.widgets.toast import Tone

_SECONDS_TO_EXAMINE = 20

MENDING_ACTIONS = (
    Action("e", "edit", "Edit", "Edit this puzzle"),
    Action("F,shift+f", "repair", "Repair", "Accept the clue suggested for a mistyped puzzle"),
)


class Mending(Part):
    """Its notice stays in the status strip until Esc, and play goes on under it."""

    def __init__(self, screen: GameScreen[Puzzle, Position, Move]) -> None:
        self._screen = screen
        self._examiner = Examiner(screen, grades=False, seconds=_SECONDS_TO_EXAMINE)
        self._is_dismissed = False

    def examine(self) -> None:
        self._examiner.examine(self._screen.puzzle)

    def allows(self, action: str) -> bool:
        return action != "repair" or self._repair() is not None

    def close(self) -> bool:
        was_shown = self.status() is not None
        self._is_dismissed |= was_shown
        return was_shown

    def status(self) -> Content | None:
        diagnosis = self._examiner.diagnosis
        if self._is_dismissed or self._screen.session.is_over:
            return None
        if not diagnosis or diagnosis.is_proper:
            return None
        keys = [("F", "repair", "repair")] * self.allows("repair") + [("e", "edit", "edit")]
        return styled(f"This puzzle has {diagnosis}.   ", KEY) + offers(*keys)

    async def action_edit(self) -> None:
        from kenken_tui.core.kenken.sketch import Sketch
        from kenken_tui.screens.kenken.editor.entrance import Entrance

        game = self._screen.game
        sketch = Sketch.of(game.puzzle, None if game.is_won else game.position.digits)
        await Entrance(self._screen.launcher).edit(sketch)

    async def action_repair(self) -> None:
        """The mended puzzle takes the place of this game, with its moves and its time."""
        from kenken_tui.core.kenken.typos import repaired

        screen, game = self._screen, self._screen.game
        if not (repair := self._repair()):
            return
        app, typed = screen.app, game.puzzle.cage_at(repair.cells[0])
        record = replace(screen.record, seconds=screen.session.seconds, outcome=None, ended=None)
        puzzle = repaired(game.puzzle, repair)
        await screen.launcher.open(Opening(puzzle, record, game.moves, game.played))
        app.games.delete(screen.session.game_id)
        if app.page:
            app.page.toast(f"{typed.clue} is now {repair.clue}.", Tone.GOOD)

    def _repair(self) -> Cage | None:
        return next((suspect.repair for suspect in self._examiner.suspects), None)
