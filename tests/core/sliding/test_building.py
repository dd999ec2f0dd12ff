from itertools import pairwise

import pytest

from kenken_tui.core.game import Game
from kenken_tui.core.history import Act, Event, opening_events
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.building import PlaceTracker
from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.method import make_plan
from kenken_tui.core.sliding.rules import RULES, cells_between

DEALS = [deal(Recipe(), seed) for seed in range(16)]
CENTRE = (1, 1)


def building_at(puzzle, place, by_single_tiles=False):
    """The events of a player who builds there, up to the slide that wins."""
    game = Game(RULES, puzzle)
    for move in make_plan(puzzle, place).moves:
        for cell in cells_between(game.position.gap, move) if by_single_tiles else [move]:
            if not game.is_won:
                game.play(cell)
    return opening_events(game)[:-1]


def places_along(puzzle, events):
    tracker = PlaceTracker(puzzle)
    return [tracker.place, *(tracker.follow([event]) for event in events)]


def jumps(places):
    return sum(before != after for before, after in pairwise(places))


@pytest.mark.parametrize("by_single_tiles", [False, True])
def test_the_place_stays_with_a_player_who_builds_there(by_single_tiles):
    games = [(each, building_at(each, PlaceTracker(each).place, by_single_tiles)) for each in DEALS]
    assert not any(jumps(places_along(*game)) for game in games)


def test_the_place_goes_to_a_player_who_builds_elsewhere():
    paths = [places_along(each, building_at(each, CENTRE)) for each in DEALS]
    assert {path[-1] for path in paths} == {CENTRE}
    assert sum(map(jumps, paths)) <= 1.2 * len(DEALS)
    assert sum(path.count(CENTRE) for path in paths) > sum(map(len, paths)) / 2


def test_a_slide_that_follows_a_hint_never_changes_the_place():
    events = []
    for move in building_at(DEALS[5], CENTRE):
        events += [Event(None, Act.HINT, move.played - 1), move]
    assert jumps(places_along(DEALS[5], events)) == 0


def test_undo_and_redo_bring_back_the_place_of_the_time():
    events = building_at(DEALS[5], CENTRE)
    places, tracker = places_along(DEALS[5], events), PlaceTracker(DEALS[5])
    tracker.follow(events)
    counts = [*reversed(range(len(places))), *range(len(places))]
    again = [tracker.follow([Event(None, Act.GO_TO, played)]) for played in counts]
    assert (again, jumps(places)) == ([*reversed(places), *places], 1)


def test_an_impossible_puzzle_has_a_place_too():
    assert PlaceTracker(notation.read("RGB/RG.:YY")).place == (0, 0)
