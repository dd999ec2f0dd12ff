"""Spanish and Greek hints take articles and "nor", which the English ones do without."""

import pytest

from kenken_tui import load
from kenken_tui.core.kenken.tutor.board import Board
from kenken_tui.core.kenken.tutor.wording.sentences import sentence
from kenken_tui.core.kenken.tutor.wording.statements import Say
from kenken_tui.core.stopping import never
from kenken_tui.storage.languages import use_language
from tests.paths import SAMPLES


@pytest.mark.parametrize(
    ("code", "cells", "expected"),
    [
        ("en", [0, 1], "So (1,1) and (1,2) cannot be 1 or 3."),
        ("es", [0, 1], "Así que en (1,1) y (1,2) no puede ir el 1 ni el 3."),
        ("el", [0], "Άρα στο (1,1) δεν μπαίνει το 1 ούτε το 3."),
        ("el", [0, 1], "Άρα στα (1,1) και (1,2) δεν μπαίνει το 1 ούτε το 3."),
    ],
)
def test_digits_are_ruled_out_in_each_languages_way(compiled_once, code, cells, expected):
    layout = Board.empty(load(SAMPLES / "kk4x4.txt"), never).layout
    use_language(code)
    text, mentions = sentence(layout, Say.SO_CANNOT_BE(cells=cells, digits=0b1010))
    assert text == expected
    assert [text[it.start : it.end] for it in mentions] == ["(1,1)", "(1,2)"][: len(cells)]
