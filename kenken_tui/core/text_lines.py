"""The lines of a puzzle's text, however it was typed, saved or pasted."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.language import tr, tr_number
from kenken_tui.core.text import printable

# Room for a long game's history, and little enough that any text is judged at once.
MAX_LINES = 20_000
MAX_CHARACTERS = 500_000

_LINE_ENDS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
# Byte-order marks, zero-width characters, soft hyphens and the DOS end-of-file byte.
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"
# Blank lines and comments are passed over by the thousand, so a file full of them costs little.
_NEXT_LINE = re.compile(r"(?:\s*+(?:#|```).*+){0,1000}\s*+((?!#|```).+)?")
# Excel's note of what parts the cells.
_SEPARATOR_LINE = re.compile(r'\A"?sep=.?"?[,;\t]*+(?=\n)', re.IGNORECASE)
_QUOTE_MARKS = re.compile(r"^(?:[ \t]*+>)++", re.MULTILINE)
_LONGEST_QUOTE = 40


class Line(NamedTuple):
    """A line that is neither blank nor a comment. `end` is its offset in the whole text."""

    number: int
    raw: str
    end: int

    @property
    def text(self) -> str:
        """The line without its comment, and with one plain space between words."""
        return " ".join(self.raw.partition("#")[0].split())


def tidy(text: str) -> str:
    """The text with plain line ends, and no invisible characters or `sep=` line."""
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    for character in _INVISIBLE:
        text = text.replace(character, "")
    return _SEPARATOR_LINE.sub("", text)


def without_quote_marks(text: str) -> str:
    """The text without the `>` that a quoted reply puts before every line."""
    is_quoted = ">" in text and all(line.raw.startswith(">") for line in lines_of(text))
    return _QUOTE_MARKS.sub("", text) if is_quoted else text


def lines_of(text: str) -> Iterator[Line]:
    """The lines of a text from `tidy`, less blanks and comments, found one at a time."""
    number, counted_to = 1, 0
    for match in _NEXT_LINE.finditer(text):
        if match[1]:
            number += text.count("\n", counted_to, match.end())
            counted_to = match.end()
            yield Line(number, match[1].rstrip(), counted_to)


def puzzle_lines(text: str) -> list[Line]:
    """All of `lines_of` a text. Raises `PuzzleError` if it is too long for one puzzle."""
    lines = []
    characters = 0
    for line in lines_of(text):
        lines.append(line)
        characters += len(line.raw)
        if len(lines) > MAX_LINES or characters > MAX_CHARACTERS:
            raise PuzzleError(
                tr(
                    "too long for a puzzle: the limit is {lines} lines and {characters} characters",
                    lines=tr_number(MAX_LINES),
                    characters=tr_number(MAX_CHARACTERS),
                ),
                line=line.number,
            )
    return lines


def is_title(line: Line) -> bool:
    """Whether the line is made of words, and so cannot be a mistyped line of a puzzle."""
    text = line.raw[:200].partition("#")[0].strip()
    has_word = re.search(r'(?<![^\s"(])[^\W\d_]{4,}+(?![^\s.,:;!")])', text)
    begins_as_id = re.match(r"\d\w*:\S", text)
    is_header = re.search("[,;]", text) and not re.search(r"\d", text)  # of a spreadsheet
    return bool(has_word and not begins_as_id and (" " in text or text.istitle() or is_header))


def is_empty_row(line: Line) -> bool:
    """A spreadsheet saves an empty row as its separators."""
    return not line.raw.strip(',;" \t')


def above_sign_off(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines without a message's closing words, such as "Have fun".

    Those follow a blank line and have no digit, so they cannot be clues.
    """
    end = len(lines)
    for index in range(end - 1, 0, -1):
        line = lines[index]
        if not is_title(line) or re.search(r"\d", line.raw):
            break
        if line.number > lines[index - 1].number + 1:
            end = index
    return lines[:end]


def with_location(error: PuzzleError, line: int | None, source: str | None = None) -> PuzzleError:
    """A copy of the error, with its class and attributes, that names another line and source."""
    moved = type(error)(error.cause, line=line, source=source)
    vars(moved).update(vars(error) | vars(moved))
    return moved


def shortened(text: str) -> str:
    """Someone's text, cut to a length that is fit for a message."""
    cut = text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."
    return printable(cut)


def quoted(text: str) -> str:
    return f"'{shortened(text)}'"
