"""The moments of a review, as a list in the side panel that leads along the timeline."""

from collections.abc import Sequence

from textual.content import Content

from kenken_tui.core.timeline import Moment
from kenken_tui.shell.actions import Action, Footer, Part
from kenken_tui.shell.games.learning.links import LESSON
from kenken_tui.shell.games.learning.reel import INKS, Reel
from kenken_tui.shell.look.words import CHOSEN, clickable, styled
from kenken_tui.shell.widgets.canvas import Block

MOMENT_ACTIONS = (
    Action("down,j,tab", "next_moment(1)", "Moment", "The next moment", Footer.IF_ROOM, "↑↓"),
    Action("up,k,shift+tab", "next_moment(-1)"),
    LESSON._replace(help="The lesson for this moment", footer=Footer.IF_ROOM),
)


class MomentList(Part):
    def __init__(self, reel: Reel) -> None:
        self._reel = reel
        self.moments: Sequence[Moment] = ()
        self._chosen = 0

    @property
    def moment(self) -> Moment | None:
        """The one at this frame. Where there are several, the one that was chosen."""
        near = (*self.moments[self._chosen :], *self.moments)
        return next((it for it in near if it.frame == self._reel.frame), None)

    def words(self) -> list[Block]:
        if not (moment := self.moment):
            return []
        return [styled(f"{moment.kind.value} {moment.title}", INKS[moment.kind]), moment.text]

    def rows(self, width: int, most: int) -> list[Block]:
        """As many as there is room for, round the present one."""
        passed = sum(it.frame < self._reel.frame for it in self.moments) % max(len(self.moments), 1)
        middle = self.moments.index(self.moment) if self.moment else passed
        first = max(0, min(middle - most // 2, len(self.moments) - most))
        return [self._row(index, width) for index in range(len(self.moments))[first:][:most]]

    def allows(self, action: str) -> bool:
        return action != "next_moment" or bool(self.moments)

    def action_next_moment(self, step: int) -> None:
        if self.moment:
            index = self.moments.index(self.moment) + step
        else:
            index = sum(it.frame < self._reel.frame for it in self.moments) - (step < 0)
        self.action_moment(index % len(self.moments))

    def action_moment(self, index: int) -> None:
        self._chosen = index
        self._reel.action_seek(self.moments[index].frame)

    def _row(self, index: int, width: int) -> Content:
        moment = self.moments[index]
        sign = (moment.kind.value, INKS[moment.kind])
        row = Content.assemble(sign, f" {moment.title}").truncate(width, ellipsis=True, pad=True)
        shown = styled(row.plain, CHOSEN) if moment is self.moment else row
        return clickable(shown, f"moment({index})")
