"""`kenken-tui learn`: the course, a lesson, or drills in print."""

import argparse
import json

from kenken_tui.cli.batch import ResultPrinter, triples
from kenken_tui.cli.common_options import add_count, add_json, whole_number
from kenken_tui.cli.console import DONE, print_message
from kenken_tui.cli.program import Command, UsageError
from kenken_tui.core.course import Lesson, LessonMode, find_lesson
from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import all_cells
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.drills import Drill, make_drill, placed_by, removed_by
from kenken_tui.core.kenken.formats import drawing, letter_grid
from kenken_tui.core.language import tr, translatable
from kenken_tui.core.record import Kind
from kenken_tui.core.seeded_random import fresh_seed
from kenken_tui.storage.files.lessons import course, drill_source_for


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "technique", metavar="TECHNIQUE", nargs="*", help=tr("a lesson, such as naked-pair")
    )
    add_count(parser)
    parser.add_argument(
        "--seed", metavar="S", type=whole_number, help=tr("the same seed gives the same drills")
    )
    add_json(parser)
    parser.set_defaults(count=None)


def _check_arguments(args: argparse.Namespace) -> None:
    if _prints_drills(args) and not args.technique:
        raise UsageError(tr("--count, --seed and --json print drills, so they need a TECHNIQUE"))


def _prints_drills(args: argparse.Namespace) -> bool:
    return args.json or args.count is not None or args.seed is not None


def run(args: argparse.Namespace) -> int:
    lesson = find_lesson(course(), " ".join(args.technique)) if args.technique else None
    if lesson is None or not _prints_drills(args):
        from kenken_tui.cli.play import play

        return play(lambda app: app.open_lesson(lesson.name if lesson else ""))
    if (lesson.kind, lesson.mode) != (Kind.KENKEN, LessonMode.DRILLED):
        raise GameError(
            tr("Only a KenKen technique has drills to print, not “{name}”", name=lesson.name)
        )
    first = fresh_seed() if args.seed is None else args.seed
    if args.seed is None and not args.json:
        print_message(tr("Seed: {seed}", seed=first))
    printer, stock = ResultPrinter(), drill_source_for(lesson.name)
    for seed in range(first, first + (args.count or 1)):
        drill = make_drill(stock, seed)
        printer.show(json.dumps(_fields(drill)) if args.json else _text(drill, lesson))
    return DONE


def _fields(drill: Drill) -> dict[str, object]:
    position, answer = drill.position, drill.answers[0]
    cells = list(all_cells(drill.puzzle.size, drill.puzzle.size))
    digits = {
        "digits": ((it, position.digit_at(it)) for it in cells if position.digit_at(it)),
        "marks": ((it, mark) for it in cells for mark in position.marks_at(it)),
        "place": placed_by(answer),
        "remove": removed_by(answer),
    }
    return {
        "technique": drill.technique,
        "puzzle": formats.write(drill.puzzle, "text") + "\n",
        **{name: triples(drill.puzzle.variant, sorted(each)) for name, each in digits.items()},
    }


def _text(drill: Drill, lesson: Lesson) -> str:
    """The answer names cages by letter, so the lettered grid comes first."""
    puzzle, position = drill.puzzle, drill.position
    rows = (
        "  ".join(
            f"{''.join(map(str, sorted(marks))) or f'({digit})':{puzzle.size}}"
            for digit, marks in zip(*row, strict=True)
        ).rstrip()
        for row in zip(position.digits, position.marks, strict=True)
    )
    parts = [
        f"{tr(lesson.title)}. {tr(lesson.task)}",
        letter_grid.write(puzzle),
        drawing.draw(puzzle, position.digits),
    ]
    if not drill.wants_digit:
        parts.append("\n".join([tr("Marks, with digits in brackets:"), *rows]))
    parts.append(
        tr("Answer: {steps}", steps=" ".join(step.text for step in drill.answers[0].steps))
    )
    return "\n\n".join(parts)


COMMAND = Command(
    usage=translatable("%(prog)s [TECHNIQUE [--count K] [--seed S] [--json]]"),
    epilog=translatable("""examples:
  kenken learn                            the course
  kenken learn x-wing                     one lesson
  kenken learn naked-pair --count 5       five drills, with their answers
  kenken learn parity --count 9 --json    the same, for a program"""),
    add_arguments=_add_arguments,
    check_arguments=_check_arguments,
    run=run,
    is_full_screen=lambda args: not _prints_drills(args),
)
