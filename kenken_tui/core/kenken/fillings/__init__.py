"""The ways to fill one cage: digits that make its target, and repeat only where they may."""

from kenken_tui.core.kenken.fillings.arithmetic import DigitSet
from kenken_tui.core.kenken.fillings.listing import Filling, list_fillings

__all__ = ["DigitSet", "Filling", "list_fillings"]
