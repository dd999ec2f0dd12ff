"""JSON, plain or in base64. It holds a list of cages, or a puzzle's text in another format."""

import json
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any

from kenken_tui.core.errors import PuzzleError, UnknownFormatError
from kenken_tui.core.kenken.formats import json_cages
from kenken_tui.core.kenken.formats.json_cages import JsonObject
from kenken_tui.core.kenken.formats.parsing import (
    ParsedPuzzle,
    PuzzleText,
    Reader,
    already_complete,
    below_title,
    read_inside,
    unknown_format,
)
from kenken_tui.core.language import tr
from kenken_tui.core.text_lines import Line

_TEXT_KEYS = ("data", "puzzle")
"""The keys that hold a puzzle's text: kenkenpuzzle.com's, and that of our own `--json`."""
_BASE64 = r"(?:eyJ|ew[o0][A-Za-z])[A-Za-z0-9+/=]{20}"  # how `{"` or `{` and a line end begin
_START = rf'(?:\[\s*+)?\{{\s*+(?:"|$)|\[$|{_BASE64}'
_BRACE_OR_STRING = r'[{}]|"(?:[^"\\]|\\.)*+"'


def is_one_line(line: Line) -> bool:
    """Whether JSON both begins and ends on this line."""
    text = _decoded(_without_comment(line)) if _begins_json(line) else None
    return text is not None and text.rstrip().endswith(("}", "]"))


def is_left_open(line: Line) -> bool:
    """Whether the line begins JSON that goes on below."""
    return _begins_json(line) and _without_comment(line).endswith(("[", "{", ",", ":"))


def is_certain(lines: Sequence[Line]) -> bool:
    """Whether JSON begins below any title. Below `cages = [`, it is part of a program."""
    first = next(
        (line for line in lines if _begins_json(line) or re.search(r"[\[{(=]$", line.raw)), None
    )
    return first is not None and _begins_json(first)


def read(puzzle_text: PuzzleText, read_any: Reader) -> ParsedPuzzle:
    lines = below_title(puzzle_text, _begins_json)
    value, extra = _parse(lines)
    fields = value if isinstance(value, JsonObject) else JsonObject(cages=value)
    texts = [text for key in _TEXT_KEYS if isinstance(text := fields.get(key), str)]
    found = json_cages.read(fields, lines[0].number, puzzle_text.rules)
    if found is None and texts:
        found = read_inside(read_any, texts[0], puzzle_text)
    if found is None:
        raise UnknownFormatError(
            tr(
                "this JSON is not a KenKen in any known format. "
                "Write a list of cages, each like {example}",
                example=json_cages.EXAMPLE,
            ),
            line=lines[0].number,
        )
    if extra:
        raise already_complete(extra)
    return found


def later_starts(text: str, sample: Sequence[Line]) -> Iterator[int]:
    opening, decoder = re.compile(r"^[\[{]", re.MULTILINE), json.JSONDecoder()
    start = opening.search(text)
    with suppress(ValueError, RecursionError):
        while start and (start := opening.search(text, decoder.raw_decode(text, start.start())[1])):
            yield start.start()


def _parse(lines: Sequence[Line]) -> tuple[Any, Line | None]:
    """The first value, with each object's line in it, and any text that follows it."""
    pieces = list(map(_without_comment, lines))
    text = _decoded("".join(pieces))
    if text is None:
        raise PuzzleError(tr("the base64 is cut short or mistyped"), line=lines[0].number)
    ends = list(accumulate(map(len, pieces)))
    starts = _object_starts(text)

    def line_at(offset: int) -> Line:
        return lines[min(bisect(ends, offset), len(lines) - 1)]

    def with_line(pairs: list[tuple[str, Any]]) -> JsonObject:
        made = JsonObject((key.lower(), value) for key, value in pairs)
        made.line = line_at(next(starts)).number
        return made

    try:
        value, end = json.JSONDecoder(object_pairs_hook=with_line).raw_decode(text)
    except (ValueError, RecursionError) as error:
        if not re.search(r'"\s*:', text):  # Programs have braces too, but no keys in quotes.
            raise unknown_format(lines[0]) from None
        line = line_at(getattr(error, "pos", 0)).number
        raise PuzzleError(tr("the JSON is cut short or mistyped"), line=line) from None
    rest = text[end:].strip()
    return value, line_at(end)._replace(raw=rest) if rest else None


def _object_starts(text: str) -> Iterator[int]:
    """The offset of each object, in the order in which they end, as the parser finds them."""
    unclosed = []
    for token in re.finditer(_BRACE_OR_STRING, text):
        if token[0] == "{":
            unclosed.append(token.start())
        elif token[0] == "}":
            yield unclosed.pop()


def _begins_json(line: Line) -> bool:
    return bool(re.match(_START, _without_comment(line)))


def _without_comment(line: Line) -> str:
    """The line with plain spaces and without its comment. A `#` within quotes is no comment."""
    text = " ".join(line.raw.split())
    comment = text.find("#", text.rfind('"') + 1)
    return text if comment < 0 else text[:comment].rstrip()


def _decoded(text: str) -> str | None:
    """The JSON, taken out of any base64. None if the base64 is damaged."""
    import binascii

    if text.startswith(("{", "[")):
        return text
    try:
        return binascii.a2b_base64(text + "==").decode()
    except ValueError:
        return None
