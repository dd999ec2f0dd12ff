"""The one list of techniques, which levels, hints, the course and the generator all follow."""

from kenken_tui.core.kenken.tutor.deduction import Deduction, Placement, Technique
from kenken_tui.core.kenken.tutor.techniques.cages import CageDigits, CageFit
from kenken_tui.core.kenken.tutor.techniques.intersections import (
    BoxClaiming,
    BoxPointing,
    Claiming,
    Pointing,
)
from kenken_tui.core.kenken.tutor.techniques.large_cages import LargeCageFit
from kenken_tui.core.kenken.tutor.techniques.line_fit import LineFit
from kenken_tui.core.kenken.tutor.techniques.singles import Given, LastCell, LastDigit
from kenken_tui.core.kenken.tutor.techniques.subsets import (
    HiddenPair,
    HiddenTriple,
    NakedPair,
    NakedTriple,
    XWing,
)
from kenken_tui.core.kenken.tutor.techniques.sums import LineProduct, LineSum, Parity, WideSum
from kenken_tui.core.kenken.tutor.techniques.suppositions import Refutation

EASIEST_FIRST: tuple[type[Deduction], ...] = (
    Given,
    LastDigit,
    LastCell,
    CageDigits,
    CageFit,
    LargeCageFit,
    Pointing,
    BoxPointing,
    NakedPair,
    HiddenPair,
    Claiming,
    BoxClaiming,
    NakedTriple,
    HiddenTriple,
    XWing,
    LineSum,
    Parity,
    LineProduct,
    LineFit,
    WideSum,
    Refutation,
)

DIRECT = tuple(it for it in EASIEST_FIRST if issubclass(it, Technique))
"""All but supposing, which is a search over the others: see `chains`."""

PLACING: tuple[type[Technique], ...] = tuple(it for it in DIRECT if issubclass(it, Placement))
REMOVING = tuple(it for it in DIRECT if it not in PLACING)
