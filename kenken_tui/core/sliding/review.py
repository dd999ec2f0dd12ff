"""The review of a sliding game: slides lost against par, stalls and hints."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from kenken_tui.core.game import Game
from kenken_tui.core.grid import Cell
from kenken_tui.core.history import Act
from kenken_tui.core.sliding.counting import slide_direction
from kenken_tui.core.sliding.method import make_plan
from kenken_tui.core.sliding.method.drills import DRILLED
from kenken_tui.core.sliding.puzzle import Puzzle, find_gap
from kenken_tui.core.sliding.routes import RouteCache
from kenken_tui.core.sliding.rules import RULES, Position
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import clock_time, counted
from kenken_tui.core.timeline import (
    MOST_OF_A_KIND,
    Highlights,
    Moment,
    MomentKind,
    Timeline,
    in_frame_order,
)

_MOST_STRETCHES = 12
"""Each costs a search, which is too slow to run after every slide."""

SlidingTimeline = Timeline[Puzzle, Position, Cell]


class Loss(NamedTuple):
    """A stretch of a game: `moves[first:last]`, which are this many slides.

    `shortest` is the solver's way to a win from its start, and `to_go` its count from the end.
    """

    first: int
    last: int
    slides: int
    shortest: tuple[Cell, ...]
    to_go: int

    @property
    def lost(self) -> int:
        """Below 0 where the player did better than the solver."""
        return self.slides + self.to_go - len(self.shortest)


def find_losses(puzzle: Puzzle, moves: Sequence[Cell], stop: Stop = never) -> Iterator[Loss]:
    """The game cut into stretches of even length. In a won game, `lost` sums to slides less par."""
    game, routes = Game(RULES, puzzle, moves), RouteCache(puzzle)

    def shortest(played: int) -> tuple[Cell, ...]:
        game.go_to(played)
        return routes.find(game.position, stop).moves

    if not moves:
        return
    directions = [slide_direction(*move) for move in pairwise([find_gap(puzzle.board), *moves])]
    turns = [
        0,
        *(at for at in range(1, len(directions)) if directions[at] != directions[at - 1]),
        len(moves),
    ]
    slides = len(turns) - 1
    stretches = min(slides, _MOST_STRETCHES)
    before = shortest(0)
    for start, end in pairwise(slides * index // stretches for index in range(stretches + 1)):
        after = shortest(turns[end])
        yield Loss(turns[start], turns[end], end - start, before, len(after))
        before = after


def review(timeline: SlidingTimeline, stop: Stop = never) -> Highlights:
    moves, frames = _kept_moves(timeline)
    losses = list(find_losses(timeline.puzzle, moves, stop))
    worst = sorted((it for it in losses if it.lost > 0), key=lambda it: -it.lost)[:MOST_OF_A_KIND]
    moments = [_loss(timeline, losses, loss, frames[loss.first], stop) for loss in worst]
    slid = [index for index, it in enumerate(timeline.own_frames()) if it.act is Act.MOVE]
    for seconds, frame in timeline.stalls(slid)[:MOST_OF_A_KIND]:
        stall = Moment(frame, MomentKind.STALL, f"Stuck for {clock_time(seconds)}", "")
        moments.append(_with_next_subgoal(timeline, stall, stop))
    return Highlights(in_frame_order([*moments, *_hints(timeline)]), _summary(losses, worst))


def _kept_moves(timeline: SlidingTimeline) -> tuple[list[Cell], list[int]]:
    """The moves that were not taken back, and the frame that each was made from."""
    moves: list[Cell] = []
    frames: list[int] = []
    own = timeline.own_frames()
    for index, frame in enumerate(own):
        if frame.event and frame.event.move is not None:
            moves[frame.played - 1 :] = [frame.event.move]
            frames[frame.played - 1 :] = [index - 1]
    return moves[: own[-1].played], frames


def _summary(losses: list[Loss], worst: list[Loss]) -> list[str]:
    if not losses:
        return []
    lost, par = sum(it.lost for it in losses), len(losses[0].shortest)
    if lost <= 0:
        return [f"No slide was lost against par, {par}."]
    lines = [f"{counted(lost, 'slide')} lost against par, {par}."]
    share = sum(it.lost for it in worst)
    if share < lost:
        lines.append(f"{share} of them went at the moments below.")
    return lines


def _loss(
    timeline: SlidingTimeline, losses: list[Loss], loss: Loss, frame: int, stop: Stop
) -> Moment:
    first = 1 + sum(it.slides for it in losses[: losses.index(loss)])
    which = f"slides {first} to {first + loss.slides - 1}" if loss.slides > 1 else f"slide {first}"
    text = f"A win was {len(loss.shortest)} away here, and {loss.to_go} away after {which}."
    moment = Moment(frame, MomentKind.LOSS, f"{counted(loss.lost, 'slide')} lost", text)
    return _with_next_subgoal(timeline, moment, stop)


def _with_next_subgoal(timeline: SlidingTimeline, moment: Moment, stop: Stop) -> Moment:
    """Add what the method would have done next."""
    board = timeline.frames[moment.frame].position.tiles
    plan = make_plan(replace(timeline.puzzle, board=board), stop=stop)
    if not plan.subgoals:
        return moment
    subgoal = plan.subgoals[0]
    text = f"{moment.text} The method's next aim: {subgoal.title.lower()}.".strip()
    lesson = subgoal.skill.value if subgoal.skill in DRILLED else ""
    return moment._replace(text=text, lesson=lesson)


def _hints(timeline: SlidingTimeline) -> Iterator[Moment]:
    """One moment for each run of hints, since a subgoal may take a hint for every slide."""
    for _, run in groupby(timeline.hints(DRILLED), lambda hint: hint.title):
        first, *more = run
        yield first._replace(text=f"You asked for {len(more) + 1} from here.") if more else first
