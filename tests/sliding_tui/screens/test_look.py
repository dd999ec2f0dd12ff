import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual.geometry import Size

from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.puzzle import by_cell
from kenken_tui.ui.theme import PALETTES, contrast
from sliding_tui.screens.painter import Overlay, paint_board
from sliding_tui.screens.tiles import Emphasis, TileSet, paint_tile
from tests.players import playing, sliding
from tests.sliding_tui.games import FIVE, dealing, win

DARK = TileSet(PALETTES["dark"])


@settings(max_examples=25)
@given(st.integers(2, 10), st.integers(2, 10), st.integers(35, 150), st.integers(16, 60))
def test_every_tile_is_round_with_its_letter_at_the_centre(rows, columns, width, height):
    tiles = deal(Recipe((rows, columns), (1, 2)), 0).board
    lines, xs, ys, *_ = paint_board(tiles, DARK, Size(width, height), Overlay())
    assert (lines[0].cell_length <= width, len(lines) <= height) == (True, True)
    is_disc = ys[1] - ys[0] >= 3
    for (row, column), tile in by_cell(tiles).items():
        label = DARK.face(tile).label
        if is_disc:
            face = [
                line.text[xs[column] : xs[column + 1] - 1] for line in lines[ys[row] : ys[row + 1]]
            ]
            assert face[len(face) // 2].strip("▏▎▍▌▋▊▉") in (
                label.center(len(face[0]) - n) for n in (0, 2)
            )
        elif tile:
            assert lines[ys[row]].text[xs[column] :].startswith(f"◖{label}◗")


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_a_small_tiles_letter_can_be_read_on_any_background(palette):
    for tile in range(1, 9):
        for background in palette.sliding_board, palette.sliding_path, palette.hint:
            [[_, (_, style), _]] = paint_tile(
                TileSet(palette).face(tile), Size(3, 1), Emphasis(background)
            )
            assert contrast(style.color.triplet.hex, background) >= 4.5


async def test_progress_is_framed_and_marked_unless_it_is_off():
    async with playing(sliding(FIVE)) as player:
        player.app.change_settings(animation=False)
        await player.finish_work()
        await player.press("shift+right up")
        player.check_frame("sliding-5x5")
        player.app.change_settings(show_progress=False)
        await player.settle()
        assert not {"✓", "┌"} & set(player.text)
        assert "right" not in player.sidebar


async def test_the_frame_moves_to_where_most_is_ticked_and_stays_there_in_a_tie():
    async with playing(sliding("RGBB/BBBB/BB.R/BBGY:RG/GY")) as player:
        await player.press("shift+left")
        assert "3 of 4 right" in player.sidebar
        await player.press("u")
        assert player.app.page.board.progress.place == (2, 2)


async def test_a_win_as_a_whole():
    async with playing(sliding(FIVE)) as player:
        player.app.change_settings(animation=False, name="Ann")
        await win(player)
        player.check_frame("sliding-won")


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
