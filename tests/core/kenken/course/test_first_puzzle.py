from kenken_tui.core.kenken import formats, moves, rules
from kenken_tui.core.kenken.course.first_puzzle import Cue, Script

PUZZLE = formats.read("a=3+ b=3+\na a\nb b").puzzle
DIGIT = Cue("Digit", "", ((0, 0),))
MARKS = Cue("Marks", "", ((1, 0),), frozenset({1, 2}))
HINT = Cue("Hint", "")
LAST = Cue("Last", "", ((1, 1),))
SCRIPT = Script(PUZZLE, (DIGIT, MARKS, HINT, LAST), "")


def test_the_script_moves_on_once_the_grid_shows_what_it_asked_for():
    position = rules.start(PUZZLE)
    assert SCRIPT.cue_from(DIGIT, position, is_hinted=True) == DIGIT
    position = rules.apply(PUZZLE, position, moves.enter(position, {(0, 0): 1}))
    for digit in (1, 2):
        assert SCRIPT.cue_from(DIGIT, position, is_hinted=False) == MARKS
        position = rules.apply(PUZZLE, position, moves.toggle_marks(position, [(1, 0)], digit))
    assert SCRIPT.cue_from(MARKS, position, is_hinted=False) == HINT
    assert SCRIPT.cue_from(HINT, position, is_hinted=True) == LAST
    full = rules.apply(PUZZLE, position, moves.enter_grid(position, ((1, 2), (2, 1))))
    assert SCRIPT.cue_from(DIGIT, full, is_hinted=False) is None
