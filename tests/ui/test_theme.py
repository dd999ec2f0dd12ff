from itertools import combinations
from math import dist

import pytest
from textual.color import Color, rgb_to_lab

from kenken_tui.screens.kenken.painting.cells import CellContent, cell_colors
from kenken_tui.screens.kenken.painting.overlay import Highlight
from kenken_tui.ui.theme import (
    PALETTES,
    PLACE_COLORS,
    contrast,
    for_greys,
    palette_for,
    readable_on,
)

EVERY_PALETTE = [
    pytest.param(palette_for(theme, system), id=f"{theme}-{system}")
    for theme in PALETTES
    for system in ("truecolor", "256", "standard")
]
# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
RED_GREEN_BLINDNESS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}


def as_seen(color, matrix):
    linear = [channel**2.2 for channel in Color.parse(color).normalized]
    mixed = [sum(weight * c for weight, c in zip(row, linear, strict=True)) for row in matrix]
    return rgb_to_lab(Color(*(round(255 * min(1, max(0, c)) ** (1 / 2.2)) for c in mixed)))


def test_contrast_is_that_of_wcag():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("palette", EVERY_PALETTE)
@pytest.mark.parametrize("state", Highlight)
def test_digits_and_marks_are_legible_in_every_cell(palette, state):
    for tint in (*palette.tints, palette.box_shade, palette.background):
        for extra in ({}, {"is_cursor": True}, {"is_win_cell": True}, {"is_guess": True}):
            colors = cell_colors(CellContent(tint, highlight=state, **extra), palette)
            for foreground in (colors.digit, colors.clue, colors.emphasized, colors.mark):
                assert contrast(foreground, colors.background) >= 4.5


@pytest.mark.parametrize("palette", EVERY_PALETTE)
def test_clues_words_and_tile_letters_are_legible(palette):
    for background in (*palette.tints, palette.box_shade, palette.background, palette.surface):
        for foreground in (palette.text, palette.accent, palette.muted):
            assert contrast(foreground, background) >= 4.5
    for color in (palette.error, palette.hint, palette.win):
        assert contrast(color, palette.background) >= 4.5
    assert all(contrast(readable_on(tile), tile) >= 4.5 for tile in palette.tiles)


@pytest.mark.parametrize("matrix", RED_GREEN_BLINDNESS.values(), ids=RED_GREEN_BLINDNESS)
@pytest.mark.parametrize("theme", PALETTES)
def test_tiles_stay_apart_for_the_red_green_colour_blind(theme, matrix):
    """Colours 2 apart in Lab can just be told side by side; 20 apart, at a glance."""
    for first, second in combinations(PALETTES[theme].tiles, 2):
        assert dist(as_seen(first, matrix), as_seen(second, matrix)) >= 20, (first, second)


@pytest.mark.parametrize("palette", [*EVERY_PALETTE, *map(for_greys, PALETTES.values())])
def test_a_hints_places_have_different_colours_on_which_all_is_legible(palette):
    assert len({*palette.places} - {palette.background}) == PLACE_COLORS
    for place in palette.places:
        background, *foregrounds = cell_colors(CellContent(place, is_in_hint=True), palette)
        assert min(contrast(it, background) for it in foregrounds) >= 4.5
