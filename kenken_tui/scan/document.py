"""Read every page of a file, and sort its grids into puzzles, repeats, answers and other games."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import accumulate

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.formats import RuleOptions
from kenken_tui.core.kenken.worked_example import EXAMPLE_CAGES
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.stopping import Stop, check
from kenken_tui.scan.clue_network import ClueNetwork
from kenken_tui.scan.digit_network import DigitNetwork
from kenken_tui.scan.digits import with_digits
from kenken_tui.scan.grid_reading import GridReading
from kenken_tui.scan.page_images import PageImage, decode_pages, own_pdf_texts
from kenken_tui.scan.page_search import read_page
from kenken_tui.scan.pixels import Pixels
from kenken_tui.scan.result import Scan, faults_of
from kenken_tui.scan.validation import validate

_SEARCH_SHARE = 0.85
"""The share of a page's progress that finding and reading its grids takes. Solving is the rest."""


def read_document(
    data: bytes,
    options: RuleOptions,
    stop: Stop,
    progress: Callable[[float], None],
    warn: Callable[[str], None],
) -> list[Scan]:
    """The work of `read_picture`, which describes the arguments and the result."""
    if printed := list(_printed_puzzles(own_pdf_texts(data) or [], stop)):
        progress(1)
        return printed
    return _read_pixels(data, options, stop, progress, warn)


def _printed_puzzles(page_texts: list[str], stop: Stop) -> Iterator[Scan]:
    """The puzzles whose IDs stand under our own grids. Unlike a grid, an ID has the rules."""
    for page, text in enumerate(page_texts, 1):
        check(stop)
        for rest in re.split(r"^(?=kk\d+-\d+-)", text, flags=re.MULTILINE)[1:]:
            scan = Scan(0, (), page, tr("an ID on page {page} could not be read", page=page))
            # An ID may be wrapped. Only the whole of it passes its check.
            for joined in accumulate(rest.splitlines()):
                with suppress(PuzzleError):
                    scan = Scan.of(formats.read(joined).puzzle, page)
                    break
            yield scan


def _read_pixels(
    data: bytes,
    options: RuleOptions,
    stop: Stop,
    progress: Callable[[float], None],
    warn: Callable[[str], None],
) -> list[Scan]:
    def report(page: PageImage, searched: float) -> None:
        progress((page.number - 1 + _SEARCH_SHARE * searched) / page.out_of)

    network, digit_network = ClueNetwork(stop), DigitNetwork(stop)
    scans: list[Scan] = []
    # Used only if the file has no legible clues at all: cages alone save the player drawing them.
    cages_only: list[Scan] = []
    gridless: list[int] = []
    for page in decode_pages(data):
        if page.pixels is None:
            fault = tr("page {page} is damaged or cut short", page=page.number)
            damaged = Scan(0, (), page.number, fault)
            scans.append(damaged)
            cages_only.append(damaged)
            continue
        readings = read_page(page.pixels, network, stop, partial(report, page))
        if not readings and not _is_blank(page.pixels):
            gridless.append(page.number)
        readings = [each for each in readings if not _is_worked_example(each)]
        for index, reading in enumerate(readings):
            unread = Scan(
                reading.size, (), page.number, _unread_message(page, index + 1, len(readings))
            )
            is_caged = reading.is_puzzle or reading.has_cages
            scan = validate(reading, page.number, stop, options) if is_caged else unread
            scan = with_digits(scan, reading, digit_network)
            if _is_another_game(reading, scan, readings):
                warn(_passed_over_message(page, index + 1))
            elif reading.is_puzzle:
                _add_unless_repeat(scan, scans)
            elif not _is_answer(reading, scans):
                scans.append(unread)
                _add_unless_repeat(scan, cages_only)
            elif is_caged:
                _add_unless_repeat(scan, cages_only)
        progress(page.number / page.out_of)
    if all(scan.is_unread for scan in scans):
        scans = cages_only or scans
    if all(scan.is_unread for scan in scans):
        raise PuzzleError(_failure_message(scans))
    if gridless:
        warn(_gridless_message(gridless))
    return scans


def _failure_message(unread: list[Scan]) -> str:
    faults = faults_of(unread) if unread else tr("no KenKen grid was found in it")
    if unread and not any(scan.size for scan in unread):
        return faults
    advice = tr(
        "show the whole grid, sharp and evenly lit, or draw it: kenken edit, or e in the game"
    )
    return f"{faults}: {advice}"


def _is_blank(pixels: Pixels) -> bool:
    return int(pixels.max()) - int(pixels.min()) < 8


def _unread_message(page: PageImage, grid: int, grids: int) -> str:
    if page.out_of == 1:
        if grids == 1:
            return tr("the grid could not be read")
        return tr("grid {grid} could not be read", grid=grid)
    if grids == 1:
        return tr("the grid on page {page} could not be read", page=page.number)
    return tr("grid {grid} on page {page} could not be read", grid=grid, page=page.number)


def _passed_over_message(page: PageImage, grid: int) -> str:
    if page.out_of == 1:
        return tr(
            "grid {grid} shows no operators and makes no KenKen, so it was passed over", grid=grid
        )
    return tr(
        "grid {grid} on page {page} shows no operators and makes no KenKen, so it was passed over",
        grid=grid,
        page=page.number,
    )


def _gridless_message(numbers: list[int]) -> str:
    """It lists the pages in runs, such as "1, 4-6"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    listed = ", ".join("-".join(map(str, run)) for run in runs)
    return tr_count(
        "no grid was found on page {pages}",
        "no grid was found on pages {pages}",
        len(numbers),
        pages=listed,
    )


def _is_another_game(reading: GridReading, scan: Scan, page: list[GridReading]) -> bool:
    """A newspaper's killer sudoku has bare clues that make no KenKen, beside one with operators."""
    has_bare_clues = reading.hides_operators and 0.4 < reading.clarity < 0.9
    is_faulty = bool(scan.fault) or not scan.puzzle
    has_neighbour = any(other.is_puzzle and not other.hides_operators for other in page)
    return has_bare_clues and is_faulty and has_neighbour


def _is_worked_example(reading: GridReading) -> bool:
    """Whether it is the solved grid on our own page of rules."""
    return reading.is_filled_in and set(reading.layout.cages.values()) == set(EXAMPLE_CAGES)


def _is_answer(reading: GridReading, puzzles: list[Scan]) -> bool:
    """Whether it is filled in, and either has no clues or has an earlier puzzle's cages."""
    cages = set(reading.layout.cages.values())
    is_repeat = any(cages == {each.cells for each in puzzle.cages} for puzzle in puzzles)
    return reading.is_filled_in and (is_repeat or not reading.seems_to_have_clues)


def _add_unless_repeat(scan: Scan, scans: list[Scan]) -> None:
    """An answer grid may repeat its puzzle, clues and all.

    The clues with fewer warnings are kept, and the digits of the grid that has fewer.
    """
    for index, other in enumerate(scans):
        if not scan.is_unread and _is_repeat(scan, other):
            clearer = min(other, scan, key=lambda each: len(each.warnings))
            emptier = min(other, scan, key=lambda each: len(each.digits))
            scans[index] = replace(clearer, digits=emptier.digits, has_marks=emptier.has_marks)
            return
    scans.append(scan)


def _is_repeat(scan: Scan, other: Scan) -> bool:
    """Whether two scans have the same cages, and differ only in clues that one of them doubts."""
    if [each.cells for each in scan.cages] != [each.cells for each in other.cages]:
        return False
    pairs = zip(scan.cages, other.cages, strict=True)
    return all(a.cage == b.cage or a.warning or b.warning for a, b in pairs)
