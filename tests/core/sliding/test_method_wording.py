from itertools import groupby

import pytest

from kenken_tui.core.game import Game
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import Recipe, deal
from kenken_tui.core.sliding.method import MethodGuide, make_plan
from kenken_tui.core.sliding.method.wording import aim_sentence, push_sentence
from kenken_tui.core.sliding.puzzle import by_cell
from kenken_tui.core.sliding.rules import RULES, moving_cells

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def hints(puzzle):
    """The position, the move, the aim and the push of each hint, followed to the win."""
    game, guide = Game(RULES, puzzle), MethodGuide(puzzle, make_plan(puzzle).place)
    while not game.is_won:
        _, subgoal, slide, push = guide.find(game.position)
        aim = aim_sentence(puzzle, game.position, subgoal, slide.targets)
        yield game.position, slide.move, aim, push_sentence(puzzle, game.position, push, aim)
        game.play(slide.move)


def plain(sentence):
    return "".join(words.text for words in sentence)


def test_untangling_is_told_one_idea_at_a_time():
    aims = [plain(aim) for _, _, aim, _ in hints(notation.read("BCY/.OW/RPG:RGP"))]
    assert [aim for aim, _ in groupby(aims)] == [
        "To free the purple tile, take the green tile out of the corner.",
        "Take the purple tile away to ◇, where it cannot be trapped.",
        "Now park the green tile at ◇ again.",
        "Bring the purple tile to ◇, next to the green tile.",
        "Turn the green tile and the purple tile into their places.",
    ]


@pytest.mark.parametrize("seed", range(4))
def test_the_gap_goes_where_a_sentence_says_and_then_the_tile_does(seed):
    puzzle = deal(Recipe((4, 4), classic=True), seed)
    all_hints = list(hints(puzzle))
    for index, (position, _, _, push) in enumerate(all_hints):
        name, *gap_goal = (words for words in push if words.role)
        (cell,), (step,) = name.cells, [STEPS[way] for way in STEPS if f" {way}" in plain(push)]
        assert name.text == f"tile {by_cell(position.tiles)[cell]}"
        later, move = next(it[:2] for it in all_hints[index:] if cell in moving_cells(*it[:2]))
        assert later.gap == (gap_goal[0].cells[0] if gap_goal else position.gap)
        after = RULES.apply(puzzle, later, move)
        assert after.tiles[cell[0] + step[0]][cell[1] + step[1]] == by_cell(position.tiles)[cell]
