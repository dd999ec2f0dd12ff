from hypothesis import given
from hypothesis import strategies as st

from kenken_tui.core.sliding import painting
from kenken_tui.core.sliding.counting import distance
from kenken_tui.core.sliding.puzzle import by_cell, in_rows


@given(st.lists(st.integers(1, 2), min_size=12, max_size=12), st.integers(0, 2), st.integers(0, 3))
def test_an_area_is_all_that_can_be_reached_through_one_colour(tiles, row, column):
    grid, area = in_rows(tiles, 4), {(row, column)}
    alike = [cell for cell, tile in by_cell(grid).items() if tile == grid[row][column]]
    for _ in tiles:
        area |= {cell for cell in alike if any(distance(cell, each) == 1 for each in area)}
    assert sorted(painting.same_color_area(grid, (row, column))) == sorted(area)


def test_resizing_keeps_the_top_left_corner_and_pads_with_white():
    assert painting.resized(((1, 2, 3), (4, 5, 1)), (3, 2)) == ((1, 2), (4, 5), (6, 6))
    assert painting.resized(((1, 2, 3), (4, 5, 1)), (1, 4)) == ((1, 2, 3, 6),)


def test_painting_a_gap_moves_the_only_one():
    assert painting.painted(((0, 1, 2),), [(0, 2), (0, 1)], 0) == ((6, 1, 0),)


def test_mirroring_adds_the_cells_opposite():
    assert painting.with_mirrors(painting.blank((2, 4)), [(1, 0)]) == [(1, 0), (1, 3)]
