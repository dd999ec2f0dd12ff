"""KenKen and sliding patterns in the terminal.

The names in `__all__` are the Python API. They are imported on first use, since every command
passes through this module as it starts.
"""

__version__ = "2.0.0"

__all__ = [
    "Answer",
    "Cage",
    "CannotMakeError",
    "Explanation",
    "GameError",
    "Level",
    "Puzzle",
    "PuzzleError",
    "Status",
    "Step",
    "Variant",
    "convert",
    "explain",
    "generate",
    "load",
    "solve",
]

TYPE_CHECKING = False  # Type checkers take this for true, and `typing` is not imported.
if TYPE_CHECKING:
    from kenken_tui.api import (
        Answer,
        Cage,
        CannotMakeError,
        Explanation,
        GameError,
        Level,
        Puzzle,
        PuzzleError,
        Status,
        Step,
        Variant,
        convert,
        explain,
        generate,
        load,
        solve,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from kenken_tui import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
