"""From the network's output to texts, and from texts to the clues that a cage may have."""

from collections import Counter
from itertools import groupby, product

import numpy as np
import pytest

from kenken_tui.core.kenken.variant import classic
from kenken_tui.scan.clue_network import BLANK, SYMBOLS, decode_texts
from kenken_tui.scan.clues import clue_candidates, no_clue_probability, without_dashes


@pytest.mark.parametrize(
    ("length", "text", "clues"),
    [
        (2, "2/", ["2/", "2-", "2x"]),
        (2, "3", ["3+", "3-", "3x", "3/"]),
        (3, "6", ["6+", "6x"]),
        (3, "1", []),
    ],
)
def test_a_cage_may_have_the_operator_seen_or_any_other_that_suits_it(length, text, clues):
    cells = tuple((0, column) for column in range(length))
    assert [
        each.cage.clue for each in clue_candidates(cells, {text: 1.0}, classic(4), hidden=False)
    ] == clues


@pytest.mark.parametrize("seed", range(5))
def test_a_texts_probability_is_the_sum_over_all_ways_to_spell_it(seed):
    symbols = BLANK + "1+"
    probabilities = np.random.default_rng(seed).dirichlet(np.ones(3), 3)
    obvious = Counter()
    for path in product(range(3), repeat=3):
        text = "".join(symbols[each] for each, _ in groupby(path)).replace(BLANK, "")
        obvious[text] += probabilities[range(3), path].prod()
    columns = np.zeros((3, len(SYMBOLS)))
    columns[:, [SYMBOLS.index(sign) for sign in symbols]] = probabilities
    assert decode_texts(columns, least=0) == pytest.approx(obvious)


def test_a_speck_that_looks_like_a_minus_is_no_clue():
    assert no_clue_probability({"": 0.25, "-": 0.5, "1-": 0.25}) == 0.75


def test_the_dashes_of_an_outline_are_no_clue_and_one_minus_at_most():
    texts = {"--": 0.25, "#": 0.25, "7--": 0.25, "7-": 0.125, "7+-": 0.125}
    assert without_dashes(texts) == {"": 0.5, "7-": 0.375, "7+": 0.125}
