"""Texts that hold a puzzle in another format: JSON, that in base64, and our own SVG drawings."""

import re
from collections.abc import Iterator, Sequence

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken.formats.parsing import (
    PuzzleText,
    UnknownFormatError,
    below_title,
    puzzle_starts,
)
from kenken_tui.core.text_lines import Line

_FIELDS = ("data", "puzzle")
"""The JSON keys that hold the puzzle: kenkenpuzzle.com's, and that of our own `--json`."""
_BASE64 = r"(?:eyJ|ew[o0][A-Za-z])[A-Za-z0-9+/=]{20}"  # how `{"` or `{` and a line end begin


def begins_json(line: Line) -> bool:
    return bool(re.match(rf'\{{\s*+(?:"|$)|{_BASE64}', line.raw))


def is_whole_json(line: Line) -> bool:
    return begins_json(line) and (_decoded(_bare(line)) or "").rstrip().endswith("}")


def has_json(lines: Sequence[Line]) -> bool:
    return any(map(begins_json, lines))


def inside_json(puzzle_text: PuzzleText) -> str:
    import json

    lines = below_title(puzzle_text, begins_json)
    text = _decoded("".join(map(_bare, lines)))
    if text is None:
        raise PuzzleError("the base64 is cut short or mistyped", line=lines[0].number)
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise PuzzleError("the JSON is cut short or mistyped", line=lines[0].number) from None
    for name in _FIELDS:
        if isinstance(inside := fields.get(name), str):
            return inside
    raise UnknownFormatError.at(lines[0])


def has_svg(lines: Sequence[Line]) -> bool:
    return any(map(_begins_svg, lines))


def inside_svg(puzzle_text: PuzzleText) -> str:
    if later := [line for line in puzzle_text.lines if line.raw.startswith("<svg")][1:]:
        raise PuzzleError("a second drawing follows the first", line=later[0].number)
    if match := re.search(r"\bkk\d++-\d++-\w++", puzzle_text.text):
        return match[0]
    raise UnknownFormatError.at(puzzle_text.lines[0])


def later_svgs(text: str, sample: Sequence[Line]) -> Iterator[int]:
    return puzzle_starts(text, _begins_svg, lambda line: "</svg>" in line.raw)


def _begins_svg(line: Line) -> bool:
    return line.raw.startswith(("<svg", "<?xml"))


def _bare(line: Line) -> str:
    """The line with plain spaces and without its comment. A `#` within quotes is no comment."""
    text = " ".join(line.raw.split())
    comment = text.find("#", text.rfind('"') + 1)
    return text if comment < 0 else text[:comment].rstrip()


def _decoded(text: str) -> str | None:
    import binascii

    if text.startswith("{"):
        return text
    try:
        return binascii.a2b_base64(text + "==").decode()
    except ValueError:
        return None
