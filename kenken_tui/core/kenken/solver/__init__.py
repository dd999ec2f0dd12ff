"""Solve a puzzle, and say whether its solution is the only one."""

from kenken_tui.core.kenken.solver.tiers import Answer, Status, complete, solve

__all__ = ["Answer", "Status", "complete", "solve"]
