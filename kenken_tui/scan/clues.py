"""Read a flat grid's clues, and list the clues that each cage may have.

`read_corners` comes first, as the cages are found with its help. The rest needs the cages.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from kenken_tui.core.grid import Cell, all_cells
from kenken_tui.core.kenken.cage_feasibility import can_make_target
from kenken_tui.core.kenken.operators import USUAL_OPERATORS, Operator
from kenken_tui.core.kenken.puzzle import Cage
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.scan.cages import CageLayout, find_box
from kenken_tui.scan.clue_network import (
    OTHER_SYMBOL,
    ClueNetwork,
    TextProbabilities,
    Zoom,
    crop_windows,
    decode_texts,
    likeliest,
)
from kenken_tui.scan.flat_grid import FlatGrid
from kenken_tui.scan.pixels import Numbers

CLUE_PATTERN = re.compile(r"([-+*/?]?)(0|[1-9]\d*)([-+*/?]?)")
"""A target, with its operator before or after it."""

_ZOOMS = (Zoom(76), Zoom(56), Zoom(100), Zoom(92, 0.07), Zoom(136, 0.02))
_FIRST_ZOOMS = 2
_TRIAL_CELLS = 24
"""How many cells are enough to choose a zoom or a turn."""

_UPRIGHT_LEGIBILITY = 0.22
_ILLEGIBLE = 0.04
_NEARLY_AS_LEGIBLE = 0.85
"""Thresholds for a trial's legibility. The last is a share of the best trial's."""

_TWO_CELL_ZOOMS = (Zoom(56, span=2), Zoom(46, span=2))
_MIDDLE_ZOOM = Zoom(38, inset=0.14)
_MIDDLE_DIGIT_IS_GIVEN = 0.5
"""The probability that a digit in the middle of a one-cell cage is printed, not the player's."""

_MISSED_OPERATOR = 0.05
_MISTAKEN_OPERATOR = 0.0005
_SPURIOUS_OPERATOR = 0.2
"""Weights for an operator that was not seen, was seen as another, or was seen but is not there."""

_LEAST_PROBABILITY = 1e-4
_MOST_CANDIDATES = 8


class _ZoomTrial:
    """A reading of a grid's first few corners, to see how legible one turn and zoom is."""

    def __init__(self, grid: FlatGrid, zoom: Zoom, network: ClueNetwork, has_boxes: bool) -> None:
        self.grid, self._zoom, self._network = grid, zoom, network
        self._cells = all_cells(grid.size, grid.size)
        self._outputs = network.predict(crop_windows(grid, zoom, self._cells[:_TRIAL_CELLS]))
        self.legibility = fmean(_legibility(output, has_boxes) for output in self._outputs)

    def every_corner(self) -> list[TextProbabilities]:
        others = crop_windows(self.grid, self._zoom, self._cells)[_TRIAL_CELLS:]
        return [decode_texts(each) for each in self._outputs + self._network.predict(others)]


def read_corners(
    turns: list[FlatGrid], network: ClueNetwork
) -> tuple[FlatGrid, dict[Cell, TextProbabilities]]:
    """The upright one of a grid's turns, and each corner's texts, averaged over the best zooms."""
    has_boxes = find_box(turns[0]) is not None
    trials = _upright_trials(turns, network, has_boxes)
    grid = trials[0].grid
    if _best_legibility(trials) > _ILLEGIBLE:
        trials += [_ZoomTrial(grid, zoom, network, has_boxes) for zoom in _ZOOMS[_FIRST_ZOOMS:]]
    trials.sort(key=lambda trial: -trial.legibility)
    least = _NEARLY_AS_LEGIBLE * _best_legibility(trials)
    voters = [trial for trial in trials[:3] if trial.legibility >= least]
    cells = all_cells(grid.size, grid.size)
    votes: dict[Cell, TextProbabilities] = {cell: defaultdict(float) for cell in cells}
    for voter in voters:
        for cell, texts in zip(cells, voter.every_corner(), strict=True):
            for text, probability in texts.items():
                votes[cell][text] += probability / len(voters)
    return grid, {cell: dict(texts) for cell, texts in votes.items()}


def has_legible_clues(turns: list[FlatGrid], network: ClueNetwork) -> bool:
    """A quick look at a few corners, to spare a whole reading of a sudoku or a crossword."""
    return _best_legibility(_upright_trials(turns, network, has_boxes=False)) > 2 * _ILLEGIBLE


def without_dashes(texts: TextProbabilities) -> TextProbabilities:
    """For a grid with dashed outlines, which look like a row of minus signs in a bare corner."""
    cleaned: TextProbabilities = defaultdict(float)
    for text, probability in texts.items():
        has_number = any(map(str.isdigit, text))
        cleaned[re.sub(r"(?<=\D)-+$", "", text) if has_number else ""] += probability
    return dict(cleaned)


def no_clue_probability(texts: TextProbabilities) -> float:
    """That a corner is bare, or holds only a speck, which is read as a minus."""
    return texts.get("", 0) + texts.get("-", 0)


def marks_probability(texts: TextProbabilities, size: int) -> float:
    """That a corner holds several marks, which apps write in rising order."""
    rising = (it for it in texts if len(it) > 1 and it.isdigit() and list(it) == sorted(set(it)))
    return sum(texts[it] for it in rising if int(it) > size)


def has_operator(text: str) -> bool:
    return bool(CLUE_PATTERN.fullmatch(text)) and not text.isdigit()


def is_zero(text: str) -> bool:
    match = CLUE_PATTERN.fullmatch(text)
    return match is not None and match[2] == "0"


def unknown_sign_probability(texts: TextProbabilities) -> float:
    """That a number is followed by a sign that the network does not know."""
    unknown = (text for text in texts if text[:1].isdigit() and text.endswith(OTHER_SYMBOL))
    return sum(map(texts.__getitem__, unknown))


def split_clue(text: str, variant: Variant) -> tuple[int | None, str]:
    """The target, or None if the text is no clue, and the operator's sign, if it has one."""
    if not (match := CLUE_PATTERN.fullmatch(text)):
        return None, ""
    before, number, after = match.groups()
    if variant.is_killer and after in ("+", "-"):  # A - is a dash of the cage's outline.
        after = ""
    if before == "-" and variant.values[0] < 0:
        return -int(number), after
    return int(number), after or before


def _upright_trials(
    turns: list[FlatGrid], network: ClueNetwork, has_boxes: bool
) -> list[_ZoomTrial]:
    trials = []
    for turned in turns:
        trials.append(
            [_ZoomTrial(turned, zoom, network, has_boxes) for zoom in _ZOOMS[:_FIRST_ZOOMS]]
        )
        if _best_legibility(trials[-1]) > _UPRIGHT_LEGIBILITY:
            break
    best = max(trials, key=_best_legibility)
    return best if _best_legibility(best) > _ILLEGIBLE else trials[0]


def _best_legibility(trials: list[_ZoomTrial]) -> float:
    return max(trial.legibility for trial in trials)


def _legibility(output: Numbers, has_boxes: bool) -> float:
    """How plainly a corner holds a clue, from 0 to 1.

    A bare number may be something else, but in a grid with boxes it is a killer's clue, and a
    minus is more likely a dash of its outline.
    """
    texts = decode_texts(output, least=0.01)
    text = likeliest(texts)
    if not CLUE_PATTERN.fullmatch(text):
        return 0
    is_expected = not text.endswith("-") if has_boxes else has_operator(text)
    return texts[text] ** 2 * (1 if is_expected else 0.4)


def read_off_corner_clues(
    grid: FlatGrid, layout: CageLayout, texts: dict[Cell, TextProbabilities], network: ClueNetwork
) -> Iterator[tuple[Cell, TextProbabilities]]:
    """New texts for a long clue that runs into the next cell, and for a given printed large."""

    def read(cell: Cell, zoom: Zoom) -> TextProbabilities:
        return decode_texts(network.predict(crop_windows(grid, zoom, [cell]))[0])

    for clue_cell, cells in layout.cages.items():
        text, beside = likeliest(texts[clue_cell]), (clue_cell[0], clue_cell[1] + 1)
        if len(cells) == 1 and not text:
            middle = read(clue_cell, _MIDDLE_ZOOM)
            if likeliest(middle).isdigit():
                yield clue_cell, {each: middle[each] * _MIDDLE_DIGIT_IS_GIVEN for each in middle}
        elif len(text) >= 4 and (beside in cells or {clue_cell, beside} <= layout.disputed):
            wide = max((read(clue_cell, zoom) for zoom in _TWO_CELL_ZOOMS), key=_clue_confidence)
            if len(likeliest(wide)) > len(text) and _clue_confidence(wide) > 0.5:
                yield clue_cell, wide
                yield beside, {"": 1.0}


def _clue_confidence(texts: TextProbabilities) -> float:
    text = likeliest(texts)
    return texts[text] if CLUE_PATTERN.fullmatch(text) else 0


class ClueCandidate(NamedTuple):
    """A cage with one clue that it may have, and how likely that clue is."""

    cage: Cage
    probability: float


def clue_candidates(
    cells: tuple[Cell, ...], texts: TextProbabilities, variant: Variant, *, hidden: bool
) -> list[ClueCandidate]:
    """The clues that `texts` may mean and that the cage can make, likeliest first.

    `hidden` says that the puzzle shows no operators. A killer sudoku's clues are all sums.
    """
    probabilities: dict[Cage, float] = defaultdict(float)
    for text, text_probability in texts.items():
        target, sign = split_clue(text, variant)
        # A 0 is how a puzzle shows that its digits start there, so 0x is never taken for 10x.
        if target is None or (target and is_zero(likeliest(texts))):
            continue
        for operator, share in _possible_operators(sign, len(cells), variant, hidden):
            probabilities[Cage(target, operator, cells)] += text_probability * share
    likely = sorted(
        (cage for cage in probabilities if probabilities[cage] > _LEAST_PROBABILITY),
        key=lambda cage: -probabilities[cage],
    )
    possible = [cage for cage in likely if can_make_target(cage, variant, [0] * len(cells))]
    return [ClueCandidate(cage, probabilities[cage]) for cage in possible[:_MOST_CANDIDATES]]


def _possible_operators(
    sign: str, cells: int, variant: Variant, hidden: bool
) -> Iterator[tuple[Operator, float]]:
    """The operators that a cage of so many cells may have if `sign` was read, with weights."""
    if cells == 1 or variant.is_killer:
        yield Operator.ADD, _SPURIOUS_OPERATOR if sign else 1
    elif hidden:
        yield Operator.HIDDEN, 1 if sign in ("", Operator.HIDDEN) else _SPURIOUS_OPERATOR
    else:
        if sign:
            yield Operator(sign), 1
        for operator in USUAL_OPERATORS:
            if operator != sign and (cells == 2 or operator in (Operator.ADD, Operator.MULTIPLY)):
                yield operator, _MISTAKEN_OPERATOR if sign else _MISSED_OPERATOR
