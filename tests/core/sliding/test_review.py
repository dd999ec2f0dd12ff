from kenken_tui.core.history import Act, Event, History
from kenken_tui.core.sliding.puzzle import Puzzle
from kenken_tui.core.sliding.review import review
from kenken_tui.core.sliding.routes import RouteCache
from kenken_tui.core.sliding.rules import RULES
from kenken_tui.core.sliding.splits import Split
from kenken_tui.core.timeline import MomentKind, Timeline

PUZZLE = Puzzle(((1, 2, 3), (0, 4, 5)), ((1, 2, 3), (4, 5, 0)), numbered=True)
"""One slide, to (1, 2), wins it."""


def reviewed(*events, splits=()):
    return review(Timeline(History(RULES, PUZZLE, events)), RouteCache(PUZZLE), splits)


def slide(played, cell, seconds=None):
    return Event(seconds, Act.MOVE, played, cell)


def test_a_detour_is_a_loss_at_the_frame_where_it_began():
    found = reviewed(slide(1, (0, 0)), slide(2, (1, 0)), slide(3, (1, 2)))
    [loss] = found.moments
    assert (loss.frame, loss.kind, loss.title) == (0, MomentKind.LOSS, "2 slides lost")
    assert loss.text.endswith("The shorter way: 2\xa0tiles\xa0←.")
    assert found.summary == ["You took 2 slides more than par, which is 1."]


def test_moments_name_their_split_and_the_slowest_split_is_one():
    splits = Split("Row 1", 0, 2, usual=3), Split("Row 2", 2, 4.5, usual=3)
    found = reviewed(slide(1, (0, 0)), slide(2, (1, 0)), slide(3, (1, 2)), splits=splits)
    titles = [(it.frame, it.title) for it in found.moments]
    assert titles == [(0, "Row 1: 2 slides lost"), (2, "Row 2: 1.50 slower")]


def test_a_split_that_is_slower_by_an_instant_is_no_moment():
    assert reviewed(slide(1, (1, 2)), splits=[Split("Row 1", 0, 0.25, usual=0.2)]).moments == []


def test_slides_that_were_undone_lose_nothing():
    found = reviewed(slide(1, (0, 0)), Event(None, Act.GO_TO, 0), slide(1, (1, 2)))
    assert found == ([], ["You matched par with 1 slide."])


def test_a_long_wait_between_slides_is_a_stall():
    cells = (0, 0), (1, 0), (1, 1), (1, 2)
    found = reviewed(*map(slide, range(1, 5), cells, (1, 2, 3, 63)))
    stalls = [(it.frame, it.title) for it in found.moments if it.kind is MomentKind.STALL]
    assert stalls == [(3, "Stuck for 1:00")]


def test_a_game_that_was_not_won_is_not_compared_with_par():
    on_the_way = Puzzle(((0, 2, 3), (1, 4, 5)), PUZZLE.pattern, numbered=True)
    history = History(RULES, on_the_way, [slide(1, (1, 0))])
    summary = ["Only a game that you win is compared with par."]
    assert review(Timeline(history), RouteCache(on_the_way)).summary == summary
    detour = reviewed(slide(1, (0, 0)))
    assert ([it.kind for it in detour.moments], detour.summary) == ([MomentKind.LOSS], summary)
