"""The ways to fill one cage: digits that make its target, with no repeat in a line."""

from kenken_tui.core.kenken.fillings.listing import Filling, list_fillings

__all__ = ["Filling", "list_fillings"]
