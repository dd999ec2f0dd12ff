"""The ladder: every technique that needs no supposing, simplest first."""

from kenken_tui.core.kenken.tutor.deduction import Technique
from kenken_tui.core.kenken.tutor.techniques.cages import CageDigits, CageFit
from kenken_tui.core.kenken.tutor.techniques.intersections import (
    BoxClaiming,
    BoxPointing,
    Claiming,
    Pointing,
)
from kenken_tui.core.kenken.tutor.techniques.singles import Given, LastCell, LastDigit
from kenken_tui.core.kenken.tutor.techniques.subsets import (
    HiddenPair,
    HiddenTriple,
    NakedPair,
    NakedTriple,
    XWing,
)
from kenken_tui.core.kenken.tutor.techniques.totals import LineProduct, LineSum, Parity

PLACING: tuple[type[Technique], ...] = (Given, LastDigit, LastCell)

REMOVING: tuple[type[Technique], ...] = (
    CageDigits,
    CageFit,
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
)

LADDER = PLACING + REMOVING
