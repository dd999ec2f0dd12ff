"""A game against its par: the stars in reach, those won, and what to play next."""

from textual.content import Content

from kenken_tui.core.grid import Cell
from kenken_tui.core.sliding.levels import MOST_STARS, most_slides_for, star_line, stars_for
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.rules import Position
from kenken_tui.core.text import counted
from kenken_tui.shell.actions import Part
from kenken_tui.shell.games.ending import Ending
from kenken_tui.shell.games.session import Session
from kenken_tui.shell.look.words import KEY, MUTED, styled
from kenken_tui.shell.widgets.canvas import Block
from sliding_tui.screens.host import SlidingHost
from sliding_tui.screens.pad.counts import slides_in
from sliding_tui.screens.starting.records import is_picture
from sliding_tui.screens.starting.suggestions import Suggestion, suggest


class Scorecard(Part):
    def __init__(
        self, host: SlidingHost, session: Session[Puzzle, Position, Cell], ending: Ending
    ) -> None:
        self._host, self._ending = host, ending
        self._game, self._record = session.game, session.record
        self._is_picture = is_picture(self._game.puzzle, self._record)
        self._suggestion: Suggestion | None = None

    @property
    def stars(self) -> int:
        """What a win would earn with no more slides. It is one until par is known."""
        par = self._record.par
        return 1 if par is None else stars_for(slides_in(self._game), par, self._game.help_used)

    def settle(self) -> None:
        """For when the game is won or par is found, whichever comes last."""
        if not self._is_earned:
            return
        album, puzzle, par = self._host.gallery, self._game.puzzle, self._record.par
        if self._is_picture:
            album.collect(puzzle.pattern, self.stars)
        if par is not None:
            left = album.uncollected()
            self._suggestion = suggest(puzzle, par, self.stars, left, is_picture=self._is_picture)

    def allows(self, action: str) -> bool:
        return action != "suggested" or bool(self.offers())

    async def action_suggested(self) -> None:
        if self._suggestion:
            await self._host.grant(self._suggestion.wish)

    def offers(self) -> list[tuple[str, str, str]]:
        suggestion = self._is_earned and self._suggestion
        return [("N", suggestion.words, "suggested")] if suggestion else []

    def in_reach(self) -> list[Block]:
        if (par := self._record.par) is None or (stars := self.stars) == 1:
            return []
        within = f" within {most_slides_for(stars, par)} slides"
        return [styled(star_line(stars), KEY) + styled(within, MUTED)]

    def result(self) -> list[Block]:
        slides, par = slides_in(self._game), self._record.par
        count = counted(slides, "slide")
        if par is None or not self._is_earned:
            return [count]
        words: list[Block] = [Content.assemble((star_line(self.stars), KEY), f" {count}")]
        if slides <= par:
            words.append(
                styled(f"You beat par by {par - slides}!" if slides < par else "On par!", KEY)
            )
        elif self.stars < MOST_STARS:
            aim = f"{star_line(MOST_STARS)} is {most_slides_for(MOST_STARS, par)} or fewer"
            words.append(styled(aim + ", with no hint" * bool(self._game.help_used), MUTED))
        if (first := self._record.slides) not in (None, slides):
            words.append(styled(f"Your first, {first}, counts.", MUTED))
        if self._is_picture:
            words.append(styled("✓ Collected in the gallery", "$success"))
        return words

    @property
    def _is_earned(self) -> bool:
        return self._game.is_won and self._game.played > 0 and not self._ending.is_by_solve
