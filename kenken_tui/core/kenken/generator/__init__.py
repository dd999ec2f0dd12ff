"""New puzzles: cut a random Latin square into cages, then rework them until the level is right."""

from kenken_tui.core.kenken.generator.attempts import OutOfReachError, generate

__all__ = ["OutOfReachError", "generate"]
