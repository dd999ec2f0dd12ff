from kenken_tui.core.game import Game
from kenken_tui.core.sliding import notation, rules
from kenken_tui.core.sliding.routes import Route, RouteCache
from kenken_tui.core.stopping import never

PUZZLE = notation.read("1 2 3/0 4 5")
START = rules.start(PUZZLE)


def test_a_longer_route_does_not_replace_a_shorter_one_that_it_crosses():
    routes = RouteCache(PUZZLE)
    routes.learn(START, Route(((0, 0), (1, 0), (1, 2)), optimal=False))
    assert routes.known(START).moves == ((1, 2),)
    aside = Game(rules.RULES, PUZZLE, [(0, 0)]).position
    routes.learn(aside, Route(((1, 0), (1, 1), (1, 2)), optimal=False))
    assert routes.known(START).moves == ((1, 2),)


def test_a_route_builds_at_the_place_that_is_asked_for():
    puzzle = notation.read("WWWW/RWWG/WW.W:RG")
    start = rules.start(puzzle)
    for place in (0, 0), (1, 1), (2, 2):
        assert RouteCache(puzzle, place).find(start, never).place(puzzle, start) == place
