"""The review of a sliding game: slides lost against par, slow splits, stalls and hints."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from kenken_tui.core.game import Game
from kenken_tui.core.grid import Cell
from kenken_tui.core.history import Act
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.sliding.averages import fine_time
from kenken_tui.core.sliding.counting import slide_direction
from kenken_tui.core.sliding.method import Skill, make_plan
from kenken_tui.core.sliding.method.drills import DRILLED, lesson_for
from kenken_tui.core.sliding.method.wording import describe_slide, title
from kenken_tui.core.sliding.puzzle import Puzzle, find_gap
from kenken_tui.core.sliding.routes import RouteCache
from kenken_tui.core.sliding.rules import RULES, Position
from kenken_tui.core.sliding.splits import Split
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import clock_time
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
_SLIDES_NAMED = 4
_SLOW_SHARE, _SLOW_SECONDS = 0.1, 0.5
"""A split is slow if it is over the usual one by both this share of that and this time."""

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


def find_losses(
    puzzle: Puzzle, moves: Sequence[Cell], routes: RouteCache, stop: Stop = never
) -> Iterator[Loss]:
    """The game cut into stretches of even length. In a won game, `lost` sums to slides less par.

    A stretch begins where the player left the solver's way.
    """
    game = Game(RULES, puzzle, moves)

    def shortest(played: int) -> tuple[Cell, ...]:
        game.go_to(played)
        return routes.find(game.position, stop).moves

    if not moves:
        return
    directions = [slide_direction(*move) for move in pairwise([find_gap(puzzle.board), *moves])]
    # Moves in one direction are one slide. These are the moves that begin a slide, and the end.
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
        first = start
        while first < end - 1 and before[:1] == (moves[turns[first + 1] - 1],):
            first, before = first + 1, before[1:]
        yield Loss(turns[first], turns[end], end - first, before, len(after))
        before = after


def review(
    timeline: SlidingTimeline, routes: RouteCache, splits: Sequence[Split] = (), stop: Stop = never
) -> Highlights:
    """`routes` is left with the shorter ways that the moments speak of."""
    moves, frames = _kept_moves(timeline)
    losses = list(find_losses(timeline.puzzle, moves, routes, stop))
    worst = sorted((it for it in losses if it.lost > 0), key=lambda it: -it.lost)[:MOST_OF_A_KIND]
    moments = [_loss(timeline, loss, frames[loss.first], splits) for loss in worst]
    moments += _slowest_split(splits)
    slid = [index for index, it in enumerate(timeline.own_frames()) if it.act is Act.MOVE]
    for seconds, frame in timeline.stalls(slid)[:MOST_OF_A_KIND]:
        moments.append(
            Moment(frame, MomentKind.STALL, tr("Stuck for {time}", time=clock_time(seconds)), "")
        )
    moments = [_with_lesson(timeline, moment, stop) for moment in moments]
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
    """How a win compares with par."""
    if not losses or losses[-1].to_go:
        return [tr("Only a game that you win is compared with par.")]
    lost, par = sum(it.lost for it in losses), len(losses[0].shortest)
    if lost < 0:
        return [tr("You beat par, which is {par}.", par=par)]
    if not lost:
        return [
            tr_count(
                "You matched par with {count} slide.", "You matched par with {count} slides.", par
            )
        ]
    lines = [
        tr_count(
            "You took {count} slide more than par, which is {par}.",
            "You took {count} slides more than par, which is {par}.",
            lost,
            par=par,
        )
    ]
    if (share := sum(it.lost for it in worst)) < lost:
        lines.append(tr("The moments below cost {slides} of them.", slides=share))
    return lines


def _loss(timeline: SlidingTimeline, loss: Loss, frame: int, splits: Sequence[Split]) -> Moment:
    gaps = [timeline.frames[frame].position.gap, *loss.shortest[:_SLIDES_NAMED]]
    way = ", ".join(describe_slide(*it).replace(" ", "\N{NO-BREAK SPACE}") for it in pairwise(gaps))
    sentences = (
        tr_count(
            "From here you could win in {count} slide.",
            "From here you could win in {count} slides.",
            len(loss.shortest),
        ),
        tr_count(
            "Your next slide raised that to {total}.",
            "Your next {count} slides raised that to {total}.",
            loss.slides,
            total=loss.slides + loss.to_go,
        )
        if loss.to_go
        else tr("You took {slides}.", slides=loss.slides),
        tr("The shorter way begins: {slides}.", slides=way)
        if len(loss.shortest) > _SLIDES_NAMED
        else tr("The shorter way: {slides}.", slides=way),
    )
    if begun := [split.name for split in splits if split.frame <= frame]:
        heading = tr_count(
            "{split}: {count} slide lost",
            "{split}: {count} slides lost",
            loss.lost,
            split=begun[-1],
        )
    else:
        heading = tr_count("{count} slide lost", "{count} slides lost", loss.lost)
    return Moment(frame, MomentKind.LOSS, heading, " ".join(sentences))


def _slowest_split(splits: Sequence[Split]) -> Iterator[Moment]:
    split = max(splits, key=lambda it: it.over_usual, default=None)
    if not split or split.usual is None:
        return
    if split.over_usual > max(_SLOW_SHARE * split.usual, _SLOW_SECONDS):
        heading = tr("{split}: {time} slower", split=split.name, time=fine_time(split.over_usual))
        text = tr(
            "This part took you {time}. You usually take {usual}.",
            time=fine_time(split.seconds),
            usual=fine_time(split.usual),
        )
        yield Moment(split.frame, MomentKind.STALL, heading, text)


def _with_lesson(timeline: SlidingTimeline, moment: Moment, stop: Stop) -> Moment:
    """The moment with the lesson of the method's next step, which a moment with no text names."""
    board = timeline.frames[moment.frame].position.tiles
    plan = make_plan(replace(timeline.puzzle, board=board), stop=stop)
    if not plan.subgoals:
        return moment
    subgoal = plan.subgoals[0]
    step = title(subgoal.skill, subgoal.by_columns)
    text = moment.text or tr("The method's next step here: {step}.", step=step)
    return moment._replace(text=text, lesson=lesson_for(subgoal.skill))


def _hints(timeline: SlidingTimeline) -> Iterator[Moment]:
    """One moment for each run of hints, since a subgoal may take a hint for every slide."""
    for _, run in groupby(timeline.hints(DRILLED), lambda hint: hint.lesson):
        first, *more = run
        text = tr_count(
            "You asked for {count} hint here.",
            "You asked for {count} hints from here.",
            len(more) + 1,
        )
        if first.lesson:
            first = first._replace(title=tr("Hint: {step}", step=title(Skill(first.lesson))))
        yield first._replace(text=text)
