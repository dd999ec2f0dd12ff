import pytest

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.sliding.notation import designs


@pytest.mark.parametrize(
    ("text", "is_design"),
    [
        *((text, True) for text in ("PCP/CWC", "pcp/cwc", "RG", "RX/GB", "My own=rg", "a=b=RG")),
        *((text, False) for text in ("heart", "crop", "art/bud", "../", "a=b.txt", "", "3x3")),
    ],
)
def test_a_design_is_told_from_a_name_or_a_path(text, is_design):
    assert designs.looks_like_design(text) == is_design


def test_a_design_is_shared_with_its_name():
    design = designs.read_design(" Ann's  花 = pcp/CWC")
    assert designs.write_design(design) == "Ann%27s%20%E8%8A%B1=PCP/CWC"
    assert designs.read_design("PCP/CWC").name == "design"


@pytest.mark.parametrize("name", ["Easy", "classic", "3x3", "a=b", "n" * 25])
def test_a_design_cannot_take_a_name_that_means_something_else(name):
    with pytest.raises(PuzzleError, match="name"):
        designs.read_design(f"{name}=RG")
