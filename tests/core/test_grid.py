from kenken_tui.core.grid import neighbours, with_changes


def test_a_cell_has_four_neighbours():
    assert set(neighbours((0, 2))) == {(-1, 2), (0, 1), (0, 3), (1, 2)}


def test_a_change_leaves_the_other_cells_as_they_were():
    assert with_changes(((1, 2, 3), (4, 5, 6)), {(0, 1): 9}) == ((1, 9, 3), (4, 5, 6))
