"""The review of a KenKen game: its stalls, mistakes, lucky digits and hints, and what next."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from kenken_tui.core.course import CourseProgress
from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.game import Help
from kenken_tui.core.grid import Cell, cell_name
from kenken_tui.core.history import Act
from kenken_tui.core.kenken import tutor
from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.course import PUZZLE_SIZES
from kenken_tui.core.kenken.digit_classifier import LUCKY_DIGIT, DigitClassifier
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import MAX_SIZE, Recipe
from kenken_tui.core.kenken.rules import is_solution
from kenken_tui.core.kenken.tutor.mistakes import closest_solution
from kenken_tui.core.kenken.tutor.study import TECHNIQUES
from kenken_tui.core.kenken.tutor.techniques.singles import Given
from kenken_tui.core.language import tr
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import clock_time, counted
from kenken_tui.core.timeline import (
    MOST_OF_A_KIND,
    Frame,
    Highlights,
    Moment,
    MomentKind,
    Timeline,
    in_frame_order,
)
from kenken_tui.core.trends import TechniqueTally

KenKenTimeline = Timeline[Puzzle, Position, Move]

_EFFORT = 60_000
"""For each moment's deduction, in rounds of reasoning times the number of cells."""
_MOST_LUCKY_DIGITS = 2

_FULL_SIZE = 9


class EnteredDigit(NamedTuple):
    """A digit that the player entered, and the frame at which it appeared."""

    frame: int
    cell: Cell
    digit: int
    is_right: bool
    needed: str = ""
    """What `DigitClassifier.needed_for` says, if the digit was the player's own work."""


def _entered_digits(timeline: KenKenTimeline, stop: Stop) -> list[EnteredDigit]:
    """Each cell's first right digit, and each wrong one that was not declared a guess."""
    frames = timeline.own_frames()
    solution = timeline.frames[-1].position.digits
    if not is_solution(timeline.puzzle, solution):
        solution = closest_solution(timeline.puzzle, frames[-1].position, stop)
    classifier, entries = DigitClassifier(timeline.puzzle, stop), []
    is_hinted = False
    for index, (before, frame) in enumerate(pairwise(frames), 1):
        is_hinted |= frame.act is Act.HINT
        digits = _new_digits(before, frame)
        is_own = len(digits) == 1 and not (is_hinted or frame.position.guesses)
        for cell, digit in digits:
            if digit != solution[cell[0]][cell[1]]:
                if not frame.position.guesses:
                    entries.append(EnteredDigit(index, cell, digit, is_right=False))
            elif not classifier.knows(cell):
                needed = classifier.needed_for(cell, before.position) if is_own else ""
                entries.append(EnteredDigit(index, cell, digit, is_right=True, needed=needed))
                classifier.place(cell, digit)
                is_hinted = False
    return entries


def _frame_of_removal(timeline: KenKenTimeline, entry: EnteredDigit) -> int | None:
    """The frame at which the digit went."""
    later = enumerate(timeline.own_frames()[entry.frame :], entry.frame)
    return next((at for at, it in later if it.position.digit_at(entry.cell) != entry.digit), None)


def _new_digits(
    before: Frame[Position, Move], frame: Frame[Position, Move]
) -> list[tuple[Cell, int]]:
    """The digits that a frame enters. Those that come back when a guess is dropped do not count."""
    move = frame.event.move if frame.event else None
    if move is None or move.guess:
        return []
    return [(cell, it) for cell, it in move.digits if it and it != before.position.digit_at(cell)]


class Review(NamedTuple):
    """What a review found. `tallies` counts each technique's finds and misses, for statistics."""

    highlights: Highlights
    to_drill: str
    """The technique with most stalls and hints, if any had one."""
    is_clean: bool
    """Whether the game had no help, no wrong digit and no lucky one."""
    tallies: dict[str, TechniqueTally]


def review(timeline: KenKenTimeline, stop: Stop = never) -> Review:
    """Review a game, finished or not. Raises `GameError` if the puzzle has no solution."""
    entries = _entered_digits(timeline, stop)
    wrong = [entry for entry in entries if not entry.is_right]
    lucky = [entry for entry in entries if entry.needed == LUCKY_DIGIT]
    stalls = list(islice(_stalls(timeline, entries, stop), MOST_OF_A_KIND))
    hints = timeline.hints(TECHNIQUES)
    mistakes = [_mistake(timeline, wrong, stop)] if wrong else []
    lucky_moments = [_lucky_digit(timeline, entry, stop) for entry in lucky[:_MOST_LUCKY_DIGITS]]
    missed = Counter(moment.lesson for moment in (*stalls, *hints) if moment.lesson)
    found = Counter(entry.needed for entry in entries if entry.needed in TECHNIQUES)
    # A digit that came at last, after a stall, was not found with ease.
    found -= Counter(moment.lesson for moment in stalls)
    helped = timeline.history.help_used - {Help.HEAD_START}
    is_clean = bool(entries) and not (wrong or lucky or helped)
    summary = _summary(stalls, len(wrong), len(lucky), len(hints), is_clean)
    if helped and not hints:
        summary.append("You had help with this puzzle.")
    return Review(
        Highlights(in_frame_order([*stalls, *hints, *mistakes, *lucky_moments]), summary),
        next((name for name, _ in missed.most_common() if name != Given.name), ""),
        is_clean,
        {name: TechniqueTally(found[name], missed[name]) for name in found | missed},
    )


def _summary(stalls: list[Moment], wrong: int, lucky: int, hints: int, is_clean: bool) -> list[str]:
    counts = {"wrong digit": wrong, "lucky digit": lucky, "hint": hints}
    parts = [counted(count, noun) for noun, count in counts.items() if count]
    lines = []
    if parts:
        lines.append(f"{', '.join(parts)}.")
    elif is_clean:
        lines.append("No mistakes, and no help.")
    if stalls:
        lines.append(f"{stalls[0].title}. {_technique_sentence(stalls[0].lesson)}".strip())
    return lines


def _technique_sentence(technique: str) -> str:
    return f"The technique to use was “{technique}”." if technique else ""


def _stalls(timeline: KenKenTimeline, entries: list[EnteredDigit], stop: Stop) -> Iterator[Moment]:
    frames = timeline.own_frames()
    advances = [*(entry.frame for entry in entries if entry.is_right), len(frames) - 1]
    moves = {index: it.event.move for index, it in enumerate(frames) if it.event and it.event.move}
    marking = [index for index, move in moves.items() if not move.digits]
    for seconds, frame in timeline.stalls(advances, marking):
        title, text = f"Stuck for {clock_time(seconds)}", "Nothing came of that time."
        stall = _with_next_technique(
            timeline, Moment(frame, MomentKind.STALL, title, text), frame, stop
        )
        # Nobody is stuck on a cage of one cell at the start: they are reading the grid.
        if stall.lesson != Given.name or frame >= advances[0]:
            yield stall


def _the_digit(timeline: KenKenTimeline, entry: EnteredDigit) -> str:
    return f"The {timeline.puzzle.variant.value(entry.digit)} in {cell_name(entry.cell)}"


def _mistake(timeline: KenKenTimeline, wrong: list[EnteredDigit], stop: Stop) -> Moment:
    entry, frames = wrong[0], timeline.own_frames()
    gone = _frame_of_removal(timeline, entry)
    last = len(frames) - 1 if gone is None else gone
    lasted = counted(last - entry.frame, "move")
    if seconds := frames[last].seconds - frames[entry.frame].seconds:
        lasted = f"{clock_time(seconds)}, for {lasted}"
    stood = "It was never put right." if gone is None else f"It stood {lasted}."
    text = f"{_the_digit(timeline, entry)} was wrong. {stood}"
    title = "First wrong digit" if len(wrong) > 1 else "A wrong digit"
    moment = Moment(entry.frame, MomentKind.MISTAKE, title, text, cells=frozenset({entry.cell}))
    return _with_next_technique(timeline, moment, entry.frame - 1, stop)


def _lucky_digit(timeline: KenKenTimeline, entry: EnteredDigit, stop: Stop) -> Moment:
    text = f"{_the_digit(timeline, entry)} was right, but logic was still far from it."
    moment = Moment(
        entry.frame, MomentKind.LUCKY_DIGIT, "A lucky digit", text, cells=frozenset({entry.cell})
    )
    return _with_next_technique(timeline, moment, entry.frame - 1, stop)


def _with_next_technique(
    timeline: KenKenTimeline, moment: Moment, frame: int, stop: Stop
) -> Moment:
    """Add the simplest deduction that there was at that frame, unless it is slow to find."""
    if all(map(all, timeline.frames[frame].position.digits)):
        return moment
    puzzle = timeline.puzzle
    position = timeline.frames[frame].position
    with suppress(OverBudgetError):
        hint = tutor.hint(puzzle, position, stop=Budget(_EFFORT // puzzle.size**2).spent_by(stop))
        lesson = hint.technique if hint.technique in TECHNIQUES else ""
        advice = _technique_sentence(lesson)
        if moment.kind is MomentKind.STALL:
            text = f"{advice} {hint.look}".strip()
            return moment._replace(text=text, lesson=lesson, cells=hint.area)
        return moment._replace(text=f"{moment.text} {advice}".strip(), lesson=lesson)
    return moment


class NextStep(NamedTuple):
    """What to suggest after a win: a lesson, a new puzzle or, with neither, the same again."""

    words: str
    lesson: str = ""
    recipe: Recipe | None = None
    is_one_drill: bool = False
    """Whether it is a single drill of the lesson, rather than all of it."""


def next_step(review: Review, played: Recipe | None, progress: CourseProgress) -> NextStep:
    """Practise what was missed or, after a clean game, move up from the recipe that was `played`.

    A player who is taking the course meets the next level's lessons before its puzzles.
    """
    if review.to_drill:
        words = tr("One drill: {technique}", technique=tr(review.to_drill))
        return NextStep(words, lesson=review.to_drill, is_one_drill=True)
    recipe = _harder(played) if review.is_clean and played else None
    if recipe is None:
        return NextStep("This level again")
    for technique, its_level in TECHNIQUES.items():
        if progress.last and its_level is recipe.level and not progress[technique].is_learned:
            return NextStep(f"Learn “{technique}”", lesson=technique)
    return NextStep(f"Try {recipe}", recipe=recipe)


def _harder(recipe: Recipe) -> Recipe | None:
    """The same variant: up the levels to expert, then up the sizes to 9x9, and then fiendish."""
    size, level = recipe.size, recipe.level
    larger = _resized(recipe, max(size + 1, PUZZLE_SIZES[level]))
    if larger and level.rank >= Level.EXPERT.rank and size < _FULL_SIZE:
        return larger
    if level is Level.FIENDISH:
        return None
    harder = replace(recipe, level=list(Level)[level.rank + 1])
    return _resized(harder, max(size, PUZZLE_SIZES[harder.level])) or harder


def _resized(recipe: Recipe, least: int) -> Recipe | None:
    """At the first size from `least` that it comes in. A list of digits comes in only one."""
    for size in range(least, MAX_SIZE + 1):
        with suppress(CannotMakeError):
            return replace(recipe, size=size)
    return None
