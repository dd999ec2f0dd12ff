"""Puzzles read from screenshots, photos and PDFs.

Importing this package is cheap, and works without the `scan` extra. Only `read_picture` needs it.
"""

from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.formats import NO_OPTIONS, RuleOptions
from kenken_tui.core.language import tr
from kenken_tui.core.stopping import Stop, never
from kenken_tui.scan.signatures import MOST_BYTES, SIGNATURE_BYTES, is_picture

if TYPE_CHECKING:
    from kenken_tui.scan.result import Scan

__all__ = [
    "MOST_BYTES",
    "SIGNATURE_BYTES",
    "check_extra",
    "is_picture",
    "read_picture",
]

_EXTRA_MODULES = ("cv2", "PIL", "pypdfium2")


def check_extra() -> None:
    """Raise a `PuzzleError` that says how to install the extra, if it is missing. Loads nothing."""
    if not all(map(find_spec, _EXTRA_MODULES)):
        from kenken_tui.scan.install_advice import install_advice

        need = tr("pictures and PDFs need the scan extra")
        raise PuzzleError(f"{need}: {install_advice('scan')}")


def read_picture(
    data: bytes,
    options: RuleOptions = NO_OPTIONS,
    *,
    stop: Stop = never,
    progress: Callable[[float], None] = lambda _: None,
    warn: Callable[[str], None] = lambda _: None,
) -> "list[Scan]":
    """The puzzles in a picture or PDF, in reading order: at least one, or a `PuzzleError`.

    A grid that could not be read keeps its place among them. `warn` is told of what was passed
    over and has no place, such as a page with no grid. `progress` is told how much is done, from
    0 to 1. The rules that `options` leaves open are inferred from the picture.
    """
    check_extra()
    from kenken_tui.scan.document import read_document

    return read_document(data, options, stop, progress, warn)
