"""Games played to a script, for their reviews."""

from kenken_tui.core.game import Game, Help
from kenken_tui.core.history import Act, Event, History
from kenken_tui.core.kenken import formats, moves, rules, tutor
from tests.paths import ROOT

PUZZLE = formats.read((ROOT / "assets/puzzles/6x6-hard.txt").read_text()).puzzle


def in_order(puzzle):
    return [placing for step in tutor.explain(puzzle).steps for placing in step.place]


IN_ORDER = in_order(PUZZLE)


class Played:
    def __init__(self, is_timed=True, puzzle=PUZZLE):
        self._puzzle = puzzle
        self.game, self.events = Game(rules.RULES, puzzle), []
        self._seconds, self._is_timed = 0, is_timed

    def enter(self, placings, wait=3):
        for placing in placings:
            self.play(moves.enter(self.game.puzzle, self.game.position, dict([placing])), wait)
        return self

    def play(self, move, wait=3):
        self.game.play(move)
        return self.note(Act.MOVE, wait, move)

    def undo(self, wait=3):
        self.game.go_to(self.game.played - 1)
        return self.note(Act.GO_TO, wait)

    def hint(self, technique):
        self.game.help_used.add(Help.HINT)
        return self.note(Act.HINT, 3, technique=technique)

    def note(self, act, wait=3, move=None, technique=""):
        self._seconds += wait
        seconds = self._seconds if self._is_timed else None
        self.events.append(Event(seconds, act, self.game.played, move, technique))
        return self

    @property
    def history(self):
        return History(
            rules.RULES, self._puzzle, tuple(self.events), frozenset(self.game.help_used)
        )


def wrong(placing):
    cell, digit = placing
    return cell, digit % PUZZLE.size + 1
