"""How many pictures are read whole and right, how fast, and whether a wrong reading says so."""

import random
import statistics
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from benchmarks.report import Figure, MissingError, shared
from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.generator import generate
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.level import Level
from kenken_tui.paper.booklet import Booklet, Printout
from kenken_tui.paper.pdf import pdf_of
from kenken_tui.scan import read_picture

_SEED = 5000


class _Trial(NamedTuple):
    name: str
    is_right: bool
    """Whether it gave all of the picture's puzzles, and no others."""
    is_silently_wrong: bool
    warnings: int
    seconds: float


def run() -> Iterator[Figure]:
    try:
        import cv2  # noqa: F401
    except ModuleNotFoundError:
        raise MissingError("it needs the scan extra") from None
    flat, photos = zip(*_drawn_trials(), strict=True)
    trials = [*flat, *photos]
    yield Figure("own drawings read right", _summary(list(flat)))
    yield Figure("own drawings read right, warped, blurred and shaded", _summary(list(photos)))
    from_zero, killers = map(list, zip(*_variant_trials(), strict=True))
    yield Figure("own drawings with digits from 0 read right", _summary(from_zero))
    yield Figure("own printed killer sudokus read right", _summary(killers))
    cursors, moved = map(list, zip(*_app_trials(), strict=True))
    yield Figure("own drawings with a cursor read right", _summary(cursors))
    yield Figure("own drawings with clues centred or on a wall read right", _summary(moved))
    yield _silence("own drawings", trials + from_zero + killers + cursors + moved)
    named = list(_blurred_grids_named())
    yield Figure("badly blurred grids named beside a sharp one", f"{sum(named)} of {len(named)}")

    trials, unlabelled = [], []
    for name, data, puzzles in _real_pictures():
        (trials if puzzles else unlabelled).append(_tried(name, data, puzzles))
    share = statistics.mean(each.is_right for each in trials)
    yield Figure("real pictures read right", _summary(trials), "at least 95%", share >= 0.95)
    yield _silence("real pictures", trials + unlabelled)
    seconds = [each.seconds for each in trials + unlabelled]
    median = statistics.median(seconds)
    measured = f"median {median:.2f} s, longest {max(seconds):.1f} s"
    yield Figure("time to read a real picture", measured, "median at most 2 s", median <= 2)


def _real_pictures() -> Iterator[tuple[str, bytes, list[Puzzle]]]:
    """A picture with no puzzles beside it is illegible or unsound, and must give a warning."""
    folder = shared("pictures")
    for path in sorted(folder.iterdir()):
        if path.suffix not in (".txt", ".tsv"):
            labels = folder.glob(f"{path.stem}.*txt")
            yield path.name, path.read_bytes(), [formats.read(p.read_text()).puzzle for p in labels]


def _drawn_trials() -> Iterator[tuple[_Trial, _Trial]]:
    """Three puzzles in each style, as a screenshot and as a photo."""
    from tests.scan.camera import photographed
    from tests.scan.drawings import STYLES, drawn, file_of

    for seed, name in enumerate([*STYLES] * 3, _SEED):
        puzzle = generate(
            Recipe(4 + seed // 5 % 6, Level.NORMAL, hide_operators=seed % 7 == 0), seed
        )
        flat = file_of(drawn(puzzle, STYLES[name], cell=45 + seed % 5 * 15))
        photo = file_of(photographed(drawn(puzzle, STYLES[name], cell=100), seed), "JPEG")
        yield _tried(name, flat, [puzzle]), _tried(name, photo, [puzzle])


def _variant_trials() -> Iterator[tuple[_Trial, _Trial]]:
    """For each style, a drawing with digits from 0, and a killer's page at 144 dots an inch."""
    from pypdfium2 import PdfDocument

    from tests.scan.drawings import STYLES, file_of, picture_of

    for seed, name in enumerate(STYLES, _SEED):
        from_zero = generate(Recipe(4 + seed % 4, Level.NORMAL, digits="from-zero"), seed)
        killer = generate(Recipe((4, 6, 8, 9)[seed % 4], Level.EASY, killer=True), seed)
        with PdfDocument(pdf_of([Printout(killer)], Booklet(per_page=2))) as pdf:
            page = file_of(pdf[0].render(2).to_pil())
        yield (
            _tried(name, picture_of(from_zero, style=STYLES[name]), [from_zero]),
            _tried(f"seed {seed}", page, [killer]),
        )


def _app_trials() -> Iterator[tuple[_Trial, _Trial]]:
    """Twice for each style, a drawing with a cursor, and one with its clues out of the corners."""
    from tests.scan.drawings import STYLES, drawn, file_of, with_cursor

    for seed, name in enumerate([*STYLES] * 2, _SEED):
        dice, style = random.Random(seed), STYLES[name]
        puzzle, cell = (
            generate(Recipe(dice.randint(4, 7), Level.NORMAL), seed),
            dice.randint(55, 110),
        )
        place = dice.randrange(puzzle.size), dice.randrange(puzzle.size)
        can_glow = style.paper == "white" and style.walls != "colour"
        kind = "glow" if can_glow and dice.random() < 0.5 else "outline"
        colour = dice.choice(["#ffb", "#cef"] if kind == "glow" else ["crimson", "teal", "gold"])
        image = drawn(puzzle, style, cell)
        selected = with_cursor(image, place, colour, kind, dice.uniform(-0.02, 0.03), cell=cell)
        clue_at = dice.choice(["middle", "top" if style.walls == "rounded" else "wall"])
        moved = drawn(puzzle, replace(style, clue_at=clue_at, writing=""), cell)
        yield _tried(name, file_of(selected), [puzzle]), _tried(name, file_of(moved), [puzzle])


def _blurred_grids_named() -> Iterator[bool]:
    """For each style, whether a grid blurred by a tenth of a cell, or a sixth, keeps its place."""
    from PIL.ImageFilter import GaussianBlur

    from tests.scan.drawings import STYLES, drawn, file_of, side_by_side

    for seed, (style, radius) in enumerate(product(STYLES.values(), (8, 13)), _SEED):
        sharp, lost = (generate(Recipe(size, Level.NORMAL), seed) for size in (4, 4 + seed % 3))
        page = side_by_side([drawn(sharp, style), drawn(lost, style).filter(GaussianBlur(radius))])
        yield len(read_picture(file_of(page))) == 2


def _tried(name: str, data: bytes, puzzles: list[Puzzle]) -> _Trial:
    began = time.perf_counter()
    try:
        scans = read_picture(data)
    except PuzzleError:
        scans = []
    seconds = time.perf_counter() - began
    wanted = [(puzzle.variant, set(puzzle.cages)) for puzzle in puzzles]
    read = [(scan.variant, {each.cage for each in scan.cages}) for scan in scans]
    is_right = len(read) == len(wanted) and all(cages in read for cages in wanted)
    is_silent = any(r not in wanted and not s.warnings for r, s in zip(read, scans, strict=True))
    return _Trial(name, is_right, is_silent, sum(len(scan.warnings) for scan in scans), seconds)


def _summary(trials: list[_Trial]) -> str:
    right = [each for each in trials if each.is_right]
    plain = sum(not each.warnings for each in right)
    missed = ", ".join(each.name for each in trials if not each.is_right) or "none"
    return f"{len(right)} of {len(trials)}, {plain} with no warning (missed: {missed})"


def _silence(kind: str, trials: list[_Trial]) -> Figure:
    silent = sum(each.is_silently_wrong for each in trials)
    return Figure(f"{kind} read wrong with no warning", str(silent), "none", not silent)
