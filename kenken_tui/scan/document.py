"""From a file's bytes to the puzzles on its pages, each once."""

from collections.abc import Callable
from functools import partial

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.stopping import Stop
from kenken_tui.scan.clues.network import ClueNetwork
from kenken_tui.scan.pages import PicturePage, pages_of
from kenken_tui.scan.pixels import Pixels
from kenken_tui.scan.result import Scan, faults_of
from kenken_tui.scan.searching import sightings_on
from kenken_tui.scan.settling import settled
from kenken_tui.scan.sighting import Sighting

_SEARCHING = 0.85
"""The share of a page's time that goes before the solver's."""

_ADVICE = "show the whole grid, sharp and evenly lit, or draw it: kenken edit, or e in the game"


def scans_in(
    data: bytes, stop: Stop, progress: Callable[[float], None], warn: Callable[[str], None]
) -> list[Scan]:
    def report(page: PicturePage, searched: float) -> None:
        progress((page.number - 1 + _SEARCHING * searched) / page.out_of)

    network = ClueNetwork(stop)
    scans: list[Scan] = []
    # For a file with no legible clues at all, where cages alone save the player drawing them.
    with_bare_cages: list[Scan] = []
    gridless: list[int] = []
    for page in pages_of(data):
        if page.pixels is None:
            damaged = Scan(0, (), page.number, f"page {page.number} is damaged or cut short")
            scans.append(damaged)
            with_bare_cages.append(damaged)
            continue
        sightings = sightings_on(page.pixels, network, stop, partial(report, page))
        if not sightings and not _is_blank(page.pixels):
            gridless.append(page.number)
        for index, sighting in enumerate(sightings):
            place = _place(page, index, len(sightings))
            unread = Scan(sighting.size, (), page.number, f"{place} could not be read")
            is_caged = sighting.is_puzzle or sighting.has_cages
            scan = settled(sighting, page.number, stop) if is_caged else unread
            if _is_another_game(sighting, scan, sightings):
                warn(f"{place} shows no operators and makes no KenKen, so it was passed over")
            elif sighting.is_puzzle:
                _add(scan, scans)
            elif not _is_answer(sighting, scans):
                scans.append(unread)
                _add(scan, with_bare_cages)
            elif is_caged:
                _add(scan, with_bare_cages)
        progress(page.number / page.out_of)
    if all(scan.is_unread for scan in scans):
        scans = with_bare_cages
    if all(scan.is_unread for scan in scans):
        raise PuzzleError(_why_nothing(scans))
    if gridless:
        warn(f"no grid was found on {_pages(gridless)}")
    return scans


def _why_nothing(unread: list[Scan]) -> str:
    if not unread:
        return f"no KenKen grid was found in it: {_ADVICE}"
    faults = faults_of(unread)
    return f"{faults}: {_ADVICE}" if any(scan.size for scan in unread) else faults


def _is_blank(pixels: Pixels) -> bool:
    return int(pixels.max()) - int(pixels.min()) < 8


def _place(page: PicturePage, index: int, grids: int) -> str:
    """A grid, as someone who looks at the page would count to it."""
    grid = f"grid {index + 1}" if grids > 1 else "the grid"
    return f"{grid} on page {page.number}" if page.out_of > 1 else grid


def _pages(numbers: list[int]) -> str:
    """Such as "page 2" or "pages 1, 4-6"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    listed = ", ".join("-".join(map(str, run)) for run in runs)
    return f"pages {listed}" if len(numbers) > 1 else f"page {listed}"


def _is_another_game(sighting: Sighting, scan: Scan, page: list[Sighting]) -> bool:
    """A newspaper's killer sudoku has bare clues that make no KenKen, beside one with operators."""
    has_bare_clues = sighting.hides_operators and 0.4 < sighting.clarity < 0.9
    is_unsound = bool(scan.fault) or not scan.puzzle
    has_neighbour = any(other.is_puzzle and not other.hides_operators for other in page)
    return has_bare_clues and is_unsound and has_neighbour


def _is_answer(sighting: Sighting, puzzles: list[Scan]) -> bool:
    """It is filled in. If it has clues too, then only an earlier puzzle's cages make it one."""
    cages = set(sighting.cut.cages.values())
    is_repeat = any(cages == {each.cells for each in puzzle.cages} for puzzle in puzzles)
    return sighting.is_filled_in and (is_repeat or not sighting.seems_to_have_clues)


def _add(scan: Scan, scans: list[Scan]) -> None:
    """An answer grid may repeat its puzzle, clues and all. The plainer reading is kept."""
    for index, other in enumerate(scans):
        if not scan.is_unread and _is_repeat(scan, other):
            scans[index] = min(other, scan, key=lambda each: len(each.warnings))
            return
    scans.append(scan)


def _is_repeat(scan: Scan, other: Scan) -> bool:
    """Whether they differ only where one is in doubt."""
    if [each.cells for each in scan.cages] != [each.cells for each in other.cages]:
        return False
    pairs = zip(scan.cages, other.cages, strict=True)
    return all(a.cage == b.cage or a.warning or b.warning for a, b in pairs)
