"""The review of a KenKen game: its best step, stalls, mistakes, lucky digits and hints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from kenken_tui.core.course import CourseProgress
from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.game import Help
from kenken_tui.core.grid import Cell, Grid, cell_name
from kenken_tui.core.history import Act
from kenken_tui.core.kenken import tutor
from kenken_tui.core.kenken.budget import Budget, OverBudgetError
from kenken_tui.core.kenken.course import PUZZLE_SIZES
from kenken_tui.core.kenken.digit_classifier import LUCKY_DIGIT, DigitClassifier
from kenken_tui.core.kenken.position import Move, Position
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import MAX_SIZE, Recipe
from kenken_tui.core.kenken.rules import is_solution
from kenken_tui.core.kenken.solver import complete
from kenken_tui.core.kenken.technique_labels import technique_label
from kenken_tui.core.kenken.tutor.mistakes import closest_solution, disagreements, reason_against
from kenken_tui.core.kenken.tutor.study import TECHNIQUES, lesson_for
from kenken_tui.core.kenken.tutor.techniques.singles import Given
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.level import Level
from kenken_tui.core.stopping import Stop, never
from kenken_tui.core.text import clock_time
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

_MOST_WORK = 60_000
"""To find one moment's deduction, in rounds of reasoning times the number of cells."""
_MOST_LUCKY_DIGITS = 2
_LONGEST_REASON = 200
"""In characters. A longer one is left for the board to show, a step at a time."""

_SIZE_BEFORE_FIENDISH = 9


class EnteredDigit(NamedTuple):
    """A digit that the player entered, and the frame at which it appeared."""

    frame: int
    cell: Cell
    digit: int
    is_right: bool
    needed: str = ""
    """What `DigitClassifier.needed_for` says, if the digit was the player's own work."""


def _solution(timeline: KenKenTimeline, stop: Stop) -> Grid[int]:
    """The solution. If there are several, the one that the player reached or came closest to."""
    last = timeline.frames[-1].position.digits
    if is_solution(timeline.puzzle, last):
        return last
    return closest_solution(timeline.puzzle, timeline.own_frames()[-1].position, stop)


def _entered_digits(
    timeline: KenKenTimeline, solution: Grid[int], stop: Stop
) -> list[EnteredDigit]:
    """Each cell's first right digit, and each wrong one that was not declared a guess."""
    puzzle, frames = timeline.puzzle, timeline.own_frames()
    classifier, entries = DigitClassifier(puzzle, stop), []
    is_hinted = False
    for index, (before, frame) in enumerate(pairwise(frames), 1):
        is_hinted |= frame.act is Act.HINT
        digits = _new_digits(before, frame)
        is_own = len(digits) == 1 and not (is_hinted or frame.position.guesses)
        for cell, digit in digits:
            if digit != solution[cell[0]][cell[1]]:
                # A puzzle with several solutions may have had one with this digit.
                if not (
                    frame.position.guesses or complete(puzzle, frame.position.digits, stop=stop)
                ):
                    entries.append(EnteredDigit(index, cell, digit, is_right=False))
            elif not classifier.knows(cell):
                needed = classifier.needed_for(cell, before.position) if is_own else ""
                entries.append(EnteredDigit(index, cell, digit, is_right=True, needed=needed))
                classifier.place(cell, digit)
                is_hinted = False
    return entries


def _frame_of_removal(timeline: KenKenTimeline, entry: EnteredDigit) -> int | None:
    """The frame at which the digit was taken out or replaced. None if it never was."""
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
    missed: Sequence[str]
    """The techniques of its stalls and hints, the most often missed first."""
    is_clean: bool
    """Whether the game had no help, no wrong digit and no lucky one."""
    tallies: dict[str, TechniqueTally]


def review(timeline: KenKenTimeline, stop: Stop = never) -> Review:
    """Review a game, finished or not. Raises `GameError` if the puzzle has no solution."""
    solution = _solution(timeline, stop)
    entries = _entered_digits(timeline, solution, stop)
    wrong = [entry for entry in entries if not entry.is_right]
    lucky = [entry for entry in entries if entry.needed == LUCKY_DIGIT]
    stalls = list(islice(_stalls(timeline, entries, stop), MOST_OF_A_KIND))
    hints = timeline.hints(TECHNIQUES)
    mistakes = [_mistake(timeline, wrong, solution, stop)] if wrong else []
    lucky_moments = [_lucky_digit(timeline, entry, stop) for entry in lucky[:_MOST_LUCKY_DIGITS]]
    missed = Counter(moment.lesson for moment in (*stalls, *hints) if moment.lesson)
    found = Counter(entry.needed for entry in entries if entry.needed in TECHNIQUES)
    # A digit that came at last, after a stall, was not found with ease.
    found -= Counter(moment.lesson for moment in stalls)
    helped = timeline.history.help_used - {Help.HEAD_START}
    is_clean = bool(entries) and not (wrong or lucky or helped)
    best = _best_step(timeline, entries)
    summary = _summary(best, stalls, len(wrong), len(lucky), len(hints), is_clean)
    if helped and not hints:
        summary.append(tr("You had help with this puzzle."))
    moments = [*stalls, *hints, *mistakes, *lucky_moments, *([best] if best else [])]
    return Review(
        Highlights(in_frame_order(moments), summary),
        [name for name, _ in missed.most_common()],
        is_clean,
        {name: TechniqueTally(found[name], missed[name]) for name in found | missed},
    )


def _summary(
    best: Moment | None, stalls: list[Moment], wrong: int, lucky: int, hints: int, is_clean: bool
) -> list[str]:
    labels = [
        (wrong, tr_count("{count} wrong digit", "{count} wrong digits", wrong)),
        (lucky, tr_count("{count} lucky digit", "{count} lucky digits", lucky)),
        (hints, tr_count("{count} hint", "{count} hints", hints)),
    ]
    lines = []
    if counts := [label for count, label in labels if count]:
        lines.append(f"{', '.join(counts)}.")
    elif is_clean:
        lines.append(tr("No mistakes, and no help."))
    if best:
        lines.append(tr("Your best step: {technique}.", technique=technique_label(best.lesson)))
    if stalls:
        lines.append(f"{stalls[0].title}.")
    return lines


def _best_step(timeline: KenKenTimeline, entries: list[EnteredDigit]) -> Moment | None:
    """The first digit that took the hardest technique, of those right at the first try."""
    tried = {entry.cell for entry in entries if not entry.is_right}
    own = [
        it
        for it in entries
        if it.needed in TECHNIQUES.keys() - {Given.name} and it.cell not in tried
    ]
    if not own:
        return None
    entry = max(own, key=lambda it: list(TECHNIQUES).index(it.needed))
    text = tr(
        "You found the {digit} in {cell} by yourself. It needs “{technique}”, the hardest "
        "technique that you used.",
        technique=technique_label(entry.needed),
        **_digit_and_cell(timeline, entry),
    )
    cells = frozenset({entry.cell})
    return Moment(
        entry.frame, MomentKind.BEST_STEP, tr("Your best step"), text, entry.needed, cells
    )


def _stalls(timeline: KenKenTimeline, entries: list[EnteredDigit], stop: Stop) -> Iterator[Moment]:
    frames = timeline.own_frames()
    advances = [*(entry.frame for entry in entries if entry.is_right), len(frames) - 1]
    moves = {index: it.event.move for index, it in enumerate(frames) if it.event and it.event.move}
    marking = [index for index, move in moves.items() if not move.digits]
    for seconds, frame in timeline.stalls(advances, marking):
        title = tr("Stuck for {time}", time=clock_time(seconds))
        text = tr("You found no new digit in that time.")
        stall = _with_next_technique(
            timeline, Moment(frame, MomentKind.STALL, title, text), frame, stop
        )
        # Nobody is stuck on a cage of one cell at the start: they are reading the grid.
        if stall.lesson != Given.name or frame >= advances[0]:
            yield stall


def _digit_and_cell(timeline: KenKenTimeline, entry: EnteredDigit) -> dict[str, object]:
    return {"digit": timeline.puzzle.variant.value(entry.digit), "cell": cell_name(entry.cell)}


def _mistake(
    timeline: KenKenTimeline, wrong: list[EnteredDigit], solution: Grid[int], stop: Stop
) -> Moment:
    """The first wrong digit, with the reason against it and that reason's hardest technique."""
    entry, position = wrong[0], timeline.frames[wrong[0].frame].position
    all_wrong = disagreements(position, solution)
    first, *reason = reason_against(timeline.puzzle, position, entry.cell, all_wrong, stop)
    why = [step.text for step in reason]
    if sum(map(len, why)) > _LONGEST_REASON:
        why = [
            tr_count("The reason takes {count} step.", "The reason takes {count} steps.", len(why))
        ]
    used = (step.technique for step in reason if step.technique in TECHNIQUES)
    return Moment(
        entry.frame,
        MomentKind.MISTAKE,
        tr("First wrong digit") if len(wrong) > 1 else tr("A wrong digit"),
        " ".join([first.text, *why, _how_long_it_stayed(timeline, entry)]),
        max(used, key=list(TECHNIQUES).index, default=""),
        frozenset({entry.cell}),
    )


def _how_long_it_stayed(timeline: KenKenTimeline, entry: EnteredDigit) -> str:
    if (gone := _frame_of_removal(timeline, entry)) is None:
        return tr("You never took it out.")
    if (seconds := timeline.frames[gone].seconds - timeline.frames[entry.frame].seconds) >= 1:
        return tr("You took it out after {time}.", time=clock_time(seconds))
    if seconds:
        return tr("You took it out at once.")
    return tr_count(
        "You took it out {count} move later.",
        "You took it out {count} moves later.",
        gone - entry.frame,
    )


def _lucky_digit(timeline: KenKenTimeline, entry: EnteredDigit, stop: Stop) -> Moment:
    text = tr(
        "The {digit} in {cell} is right, but it may have been a guess. It takes many steps to "
        "prove.",
        **_digit_and_cell(timeline, entry),
    )
    cells = frozenset({entry.cell})
    moment = Moment(entry.frame, MomentKind.LUCKY_DIGIT, tr("A lucky digit"), text, cells=cells)
    return _with_next_technique(timeline, moment, entry.frame - 1, stop)


def _with_next_technique(
    timeline: KenKenTimeline, moment: Moment, frame: int, stop: Stop
) -> Moment:
    """Add the simplest deduction that there was at that frame, unless it is slow to find."""
    puzzle, position = timeline.puzzle, timeline.frames[frame].position
    if all(map(all, position.digits)):
        return moment
    with suppress(OverBudgetError):
        hint = tutor.hint(
            puzzle, position, stop=Budget(_MOST_WORK // puzzle.size**2).spent_by(stop)
        )
        lesson = lesson_for(hint.technique)
        label = technique_label(lesson)
        advice = tr("The easiest next step used “{technique}”.", technique=label) if lesson else ""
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
    if missed := next((it for it in review.missed if _is_worth_a_drill(it, played)), ""):
        words = tr("One drill: {technique}", technique=technique_label(missed))
        return NextStep(words, lesson=missed, is_one_drill=True)
    recipe = _harder(played) if review.is_clean and played else None
    if recipe is None:
        return NextStep(tr("This level again"))
    for technique, its_level in TECHNIQUES.items():
        if progress.last and its_level is recipe.level and not progress[technique].is_learned:
            return NextStep(
                tr("Learn “{technique}”", technique=technique_label(technique)), lesson=technique
            )
    return NextStep(tr("Try {puzzle}", puzzle=str(recipe)), recipe=recipe)


def _is_worth_a_drill(technique: str, played: Recipe | None) -> bool:
    """Whether it belongs to the level that was played, or to the one below."""
    if not played or technique not in TECHNIQUES or technique == Given.name:
        return False
    return played.level.rank - TECHNIQUES[technique].rank in (0, 1)


def _harder(recipe: Recipe) -> Recipe | None:
    """The same variant: up the levels to expert, then up the sizes to 9x9, and then fiendish."""
    size, level = recipe.size, recipe.level
    larger = _resized(recipe, max(size + 1, PUZZLE_SIZES[level]))
    if larger and level.rank >= Level.EXPERT.rank and size < _SIZE_BEFORE_FIENDISH:
        return larger
    if level is Level.FIENDISH:
        return None
    harder = replace(recipe, level=list(Level)[level.rank + 1])
    return _resized(harder, max(size, PUZZLE_SIZES[harder.level])) or harder


def _resized(recipe: Recipe, least: int) -> Recipe | None:
    """The recipe at its smallest size from `least` up. None if it comes in no such size."""
    for size in range(least, MAX_SIZE + 1):
        with suppress(CannotMakeError):
            return replace(recipe, size=size)
    return None
