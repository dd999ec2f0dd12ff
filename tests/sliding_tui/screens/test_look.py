import re
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.color import ColorSystem
from textual.filter import monochrome_style
from textual.geometry import Size

from kenken_tui.core.sliding.dealer import MAX_COLORS, MIN_COLORS, Recipe, deal
from kenken_tui.core.sliding.puzzle import GAP, by_cell, tiles_of
from kenken_tui.ui.theme import PALETTES, contrast, for_greys, palette_for
from sliding_tui.screens.painter import Overlay, paint_board
from sliding_tui.screens.tiles import Emphasis, TileSet, paint_tile, tile_set_for
from tests.app_driver import playing, sliding
from tests.sliding_tui.games import EIGHT, FIVE, dealing, win

DARK = TileSet(PALETTES["dark"])
SMALL, DISC = Size(3, 1), Size(5, 3)


@settings(max_examples=25)
@given(st.integers(2, 10), st.integers(2, 10), st.integers(35, 150), st.integers(16, 60))
def test_every_tile_has_its_letter_at_the_centre(rows, columns, width, height):
    tiles = deal(Recipe((rows, columns), (1, 2)), 0).board
    lines, xs, ys, *_ = paint_board(tiles, DARK, Size(width, height), Overlay())
    assert (lines[0].cell_length <= width, len(lines) <= height) == (True, True)
    is_disc = ys[1] - ys[0] >= 3
    for (row, column), tile in by_cell(tiles).items():
        label = DARK.face(tile).label
        if is_disc and tile:
            face = [
                line.text[xs[column] : xs[column + 1] - 1] for line in lines[ys[row] : ys[row + 1]]
            ]
            assert face[len(face) // 2].strip("▏▎▍▌▋▊▉") in (
                label.center(len(face[0]) - n) for n in (0, 2)
            )
        elif tile:
            assert lines[ys[row]].text[xs[column] :].startswith(f" {label} ")


def painted(tile_set, tile, size):
    """The tile's glyphs, line after line."""
    lines = paint_tile(tile_set.face(tile), size, Emphasis(tile_set.palette.sliding_board))
    return [glyph for line in lines for glyph in line]


@pytest.mark.parametrize("size", [SMALL, DISC])
def test_the_gap_is_bare_board(size):
    looks = {(character, style.bgcolor.name) for character, style in painted(DARK, GAP, size)}
    assert looks == {(" ", DARK.palette.sliding_board)}


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_a_small_tile_is_solid_colour_with_a_letter_that_can_be_read(palette):
    assert contrast(palette.tiles[5], palette.sliding_board) > 1.75  # the white tile
    for tile, color in enumerate(palette.tiles, 1):
        glyphs = painted(TileSet(palette), tile, SMALL)
        assert {style.bgcolor.name for _, style in glyphs} == {color}
        assert contrast(glyphs[1][1].color.name, color) >= 4.5


def hue(color):
    """Of the 16 colours, a bright one looks like its dull one. Black and dark grey do not."""
    number = color.downgrade(ColorSystem.STANDARD).number
    return number if number == 8 else number % 8


@pytest.mark.parametrize("theme", PALETTES)
@pytest.mark.parametrize(
    ("system", "no_color"), [("standard", False), ("standard", True), ("truecolor", True)]
)
def test_no_two_colours_of_a_deal_look_alike_whatever_their_letters(theme, system, no_color):
    palette = palette_for(theme, system)
    tile_set = TileSet(for_greys(palette) if no_color else palette)

    def look(tile, size):
        glyphs = painted(tile_set, tile, size)
        character, style = glyphs[len(glyphs) // 2 - 1]  # beside the letter
        return character, hue((monochrome_style(style) if no_color else style).bgcolor)

    for colors in range(MIN_COLORS, MAX_COLORS + 1):
        tiles = set(tiles_of(deal(Recipe(colors=colors), colors).board))  # with the gap
        for size in SMALL, DISC:
            assert all(look(a, size) != look(b, size) for a, b in combinations(tiles, 2))


async def test_no_color_brings_the_textures(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(sliding(FIVE)) as player:
        assert ("=B=" in player.board, "•Y•" in player.board) == (True, True)


async def test_numbers_are_large_unless_the_look_is_ascii():
    async with playing(sliding(EIGHT)) as player:
        assert "7" not in player.board
        player.app.change_settings(ascii_look=True)
        await player.settle()
        assert "7" in player.board


def test_numbers_grow_with_their_tiles_and_stay_on_them():
    tile_set = tile_set_for(deal(Recipe((10, 10), classic=True), 0), DARK.palette)
    inks = []
    for height in 3, 5, 7, 9:
        size = Size(2 * height - 1, height)
        numbers = [painted(tile_set, tile, size) for tile in range(1, 100)]
        assert {len(glyphs) for glyphs in numbers} == {size.area}
        texts = ["".join(each for each, style in glyphs if style.bold) for glyphs in numbers]
        assert len(set(texts)) == 99
        inks.append(len(texts[7].replace(" ", "")))
    assert inks == sorted(set(inks))


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
async def test_the_pattern_keeps_its_size_and_place_when_a_hint_opens(size):
    async with playing(dealing((6, 6), (4, 4)), size=size) as player:
        sidebar = player.app.page.board_layout.sidebar

        def pattern():
            lines = [line[sidebar.region.x :] for line in player.lines[: sidebar.region.bottom]]
            lines = [line.replace("✓", " ") for line in lines]
            return [
                (y, it) for y, it in enumerate(lines) if len(re.findall(r"\b[RGBYOW]\b", it)) == 4
            ]

        before = pattern()
        await player.press("H")
        await player.wait_for(r"Slide\s\d")
        assert (pattern(), len(before), sidebar.max_scroll_y) == (before, 4, 0)


def test_small_tiles_that_touch_still_show_the_frame_and_a_tick():
    puzzle = deal(Recipe((10, 10)), 0)
    overlay = Overlay(frame=puzzle.goal_at((2, 2)), ticked=[(3, 3)])
    text = "".join(line.text for line in paint_board(puzzle.board, DARK, Size(35, 12), overlay)[0])
    assert re.findall("[^A-Z ]", text) == [*"┌┐│✓│└┘"]


async def test_progress_is_framed_and_marked_unless_it_is_off():
    async with playing(sliding(FIVE)) as player:
        player.app.change_settings(animation=False)
        await player.finish_work()
        await player.press("shift+right up")
        await player.check_frame("sliding-5x5")
        player.app.change_settings(show_progress=False)
        await player.settle()
        assert not {"✓", "┌"} & set(player.text)
        assert "right" not in player.sidebar


async def test_a_win_as_a_whole():
    async with playing(sliding(FIVE)) as player:
        player.app.change_settings(animation=False, name="Ann")
        await win(player)
        await player.check_frame("sliding-won")


@pytest.mark.parametrize(
    ("board", "classic", "size"),
    [
        ((3, 8), False, (80, 24)),
        ((10, 2), True, (80, 24)),
        ((10, 10), False, (80, 24)),
        ((10, 10), True, (80, 24)),
        ((10, 10), False, (60, 20)),
    ],
)
async def test_board_and_pattern_are_whole(board, classic, size):
    async with playing(dealing(board, board, 8, classic), size=size) as player:
        layout = player.app.page.board_layout
        assert (layout.board.max_scroll_x, layout.board.max_scroll_y) == (0, 0)
        assert (layout.sidebar.max_scroll_x, layout.sidebar.max_scroll_y) == (0, 0)
        assert "1112" not in player.sidebar
