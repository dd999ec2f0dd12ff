from kenken_tui.core.kenken import formats, moves, rules
from kenken_tui.core.kenken.course import FirstPuzzleScript, ScriptStep

PUZZLE = formats.read("a=3+ b=3+\na a\nb b").puzzle
DIGIT = ScriptStep("Digit", "", ((0, 0),))
MARKS = ScriptStep("Marks", "", ((1, 0),), frozenset({1, 2}))
HINT = ScriptStep("Hint", "")
LAST = ScriptStep("Last", "", ((1, 1),))
SCRIPT = FirstPuzzleScript(PUZZLE, (DIGIT, MARKS, HINT, LAST), "")


def test_the_script_moves_on_once_the_grid_shows_what_it_asked_for():
    position = rules.start(PUZZLE)
    assert SCRIPT.step_from(DIGIT, position, is_hinted=True) == DIGIT
    position = rules.apply(PUZZLE, position, moves.enter(PUZZLE, position, {(0, 0): 1}))
    for digit in (1, 2):
        assert SCRIPT.step_from(DIGIT, position, is_hinted=False) == MARKS
        position = rules.apply(PUZZLE, position, moves.toggle_marks(position, [(1, 0)], digit))
    assert SCRIPT.step_from(MARKS, position, is_hinted=False) == HINT
    assert SCRIPT.step_from(HINT, position, is_hinted=True) == LAST
    full = rules.apply(PUZZLE, position, moves.enter_grid(PUZZLE, position, ((1, 2), (2, 1))))
    assert SCRIPT.step_from(DIGIT, full, is_hinted=False) is None
