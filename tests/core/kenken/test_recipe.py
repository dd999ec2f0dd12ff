import pytest

from kenken_tui.core.errors import CannotMakeError
from kenken_tui.core.kenken.recipe import Recipe
from kenken_tui.core.level import Level


def test_operators_are_the_same_in_any_order_and_spelling():
    assert Recipe(operators="÷, x +x") == Recipe(operators="+*/")


def test_a_level_may_be_named():
    assert Recipe(level="hard").level is Level.HARD


@pytest.mark.parametrize(
    ("recipe", "name"),
    [
        (Recipe(), "6x6 normal"),
        (Recipe(hide_operators=True), "6x6 normal with hidden operators"),
        (Recipe(9, Level.HARD, "*+", hide_operators=True), "9x9 hard with + and *, hidden"),
    ],
)
def test_a_recipe_reads_as_a_phrase(recipe, name):
    assert str(recipe) == name


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"size": 2}, "sizes 3 to 12, not 2"),
        ({"size": 13}, "sizes 3 to 12, not 13"),
        ({"size": 6.0}, "sizes 3 to 12, not 6.0"),
        ({"level": "tough"}, "No level is called 'tough'"),
        ({"operators": "+;"}, "';' is not an operator"),
        ({"operators": " "}, "at least one operator"),
    ],
)
def test_bad_options_are_refused_with_the_reason(options, complaint):
    with pytest.raises(CannotMakeError, match=complaint):
        Recipe(**options)
