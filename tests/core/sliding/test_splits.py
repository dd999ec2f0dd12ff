import pytest

from kenken_tui.core.game import Help
from kenken_tui.core.history import Act, Event, History
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.method import make_plan
from kenken_tui.core.sliding.puzzle import Numbering, by_cell, numbered_puzzle
from kenken_tui.core.sliding.rules import RULES
from kenken_tui.core.sliding.splits import Split, find_splits, with_usual
from kenken_tui.core.timeline import Timeline


def played(puzzle, help_used=()):
    """By the method, at one slide a second."""
    moves = enumerate(make_plan(puzzle).moves, 1)
    events = tuple(Event(float(number), Act.MOVE, number, move) for number, move in moves)
    return Timeline(History(RULES, puzzle, events, frozenset(help_used)))


@pytest.mark.parametrize("size", [(3, 3), (4, 4), (3, 5)])
@pytest.mark.parametrize("by_fringe", [False, True])
def test_a_split_ends_when_its_row_or_fringe_is_first_in_place(size, by_fringe):
    timeline = played(deal(Recipe(size, classic=True), 1))
    goal = by_cell(timeline.puzzle.pattern)

    def lines_done(frame):
        wrong = [cell for cell, tile in by_cell(frame.position.tiles).items() if tile != goal[cell]]
        return min((min(cell) if by_fringe else cell[0] for cell in wrong), default=99)

    ends = [
        next(frame.seconds for frame in timeline.frames if lines_done(frame) >= count)
        for count in (*range(1, size[0] - 1), 99)
    ]
    splits = find_splits(timeline, by_fringe=by_fringe)
    assert [split.frame + split.seconds for split in splits] == ends
    assert [split.frame for split in splits] == [0, *ends[:-1]]
    assert splits[0].name == ("Fringe 1" if by_fringe else "Row 1")


def test_with_the_gap_first_the_splits_begin_at_the_bottom():
    puzzle = numbered_puzzle(((3, 1, 2), (6, 4, 5), (0, 7, 8)), Numbering.GAP_FIRST)
    names = [split.name for split in find_splits(played(puzzle), by_fringe=False)]
    assert names == ["Row 3", "Last two rows"]


def test_a_helped_game_and_a_board_of_two_rows_have_none():
    helped = played(deal(Recipe((3, 3), classic=True), 1), [Help.HINT])
    for timeline in helped, played(notation.read("1 2 3/0 4 5")):
        assert find_splits(timeline, by_fringe=False) == []


def test_there_are_none_if_the_first_row_is_finished_last():
    puzzle, slide = notation.read("1 2 0/4 5 3/7 8 6"), Event(1.0, Act.MOVE, 1, (2, 2))
    timeline = Timeline(History(RULES, puzzle, (slide,), frozenset()))
    assert (timeline.frames[-1].position.found_at, find_splits(timeline, by_fringe=False)) == (
        (0, 0),
        [],
    )


def test_the_usual_time_is_the_median_of_three_games_or_more():
    game, *earlier = ([Split("Row 1", 0, seconds)] for seconds in (5, 2, 3, 100))
    assert with_usual(game, earlier[:2])[0].usual is None
    assert with_usual(game, earlier)[0].over_usual == 2
