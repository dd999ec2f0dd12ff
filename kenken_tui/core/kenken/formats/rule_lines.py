"""The lines that state a variant's rules: `digits 0 1 2 3`, `boxes 2x2` and `no repeats`.

They may stand above the cages in any format, so they are taken out before a format is chosen.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from kenken_tui.core.errors import GameError, PuzzleError
from kenken_tui.core.kenken.variant import Variant, classic, killer, read_values
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.text_lines import Line, quoted

_DIGITS, _BOXES, _NO_REPEATS = "digits", "boxes", "no repeats"
_EXAMPLES = {_DIGITS: "digits 0 1 2 3", _BOXES: "boxes 2x3", _NO_REPEATS: "no repeats"}
# The groups follow `_EXAMPLES`. A key of a JSON object, `"digits":`, is no rule.
_NAME = re.compile(
    r'(?i)"?(?:(digits?)|(boxes|box(?=\W*\d+ ?[x×]))|(no[\s,;_-]*repeats?))(?![^\W\d]|":)'
)
_SENTENCES = {
    _DIGITS: re.compile(r"(?i)the digits (?:run from|are) ((?:[-−\d, ]|to|and)++)\.?"),
    _BOXES: re.compile(r"(?i)(?:each )?(\d+ ?[x×] ?\d+) box(?:es| holds every digit)\.?"),
    _NO_REPEATS: re.compile(r"(?i)()no (?:digit )?repeat[a-z, ]{,60}? cages?\.?"),
}
"""The rules as people say them, and as `Variant.unusual_rules` does."""
_RANGE = r"(-?\d{1,3})(?:-|–|\.\.| to )(-?\d{1,3})"
_BOX = r"(\d{1,3}) ?[x×*] ?(\d{1,3})"


class RuleOptions(NamedTuple):
    """What the player says of the rules that a file leaves out."""

    killer: bool | None = None
    """`--killer`, `--no-killer`, or None for neither."""
    digits: str | None = None
    """`--digits`, as `read_values` takes it."""


NO_OPTIONS = RuleOptions()


def checked_digits(text: str) -> str:
    """The text of `--digits`. Raises `PuzzleError` if it would suit no size."""
    if not text.strip(", "):
        raise PuzzleError(tr("the list of digits is empty"))
    with _blaming(None):
        Variant(read_values(text, 1))
    return text


class RuleLine(NamedTuple):
    """A rule's name, the words after it, and its line number."""

    name: str
    words: str
    number: int
    is_sentence: bool = False


def rule_in(line: Line) -> RuleLine | None:
    """The rule that the line is meant as, even if it is mistyped."""
    for name, sentence in _SENTENCES.items():
        if said := sentence.fullmatch(line.text):
            words = said[1].lower().replace(" and", "").replace("−", "-")
            return RuleLine(name, words, line.number, is_sentence=True)
    match = _NAME.match(line.raw)
    if not match or not match.lastindex:
        return None
    name = list(_EXAMPLES)[match.lastindex - 1]
    rest = line.raw[match.end() :].partition("#")[0].lower()
    words = " ".join(re.findall(r'[^\s,;":=]+', rest)).rstrip(".")
    # Such as "Digits may repeat in a cage".
    is_prose = words.count(" ") > 1 and re.search(r"\w{3}", words) and not re.search(r"\d", words)
    return None if is_prose else RuleLine(name, words, line.number)


def is_rule(line: Line) -> bool:
    return rule_in(line) is not None


def write_rules(variant: Variant) -> list[str]:
    """A line for each rule that a classic puzzle lacks."""
    return [f"{name} {words}".strip() for name, words in _words_of(variant).items()]


def _words_of(variant: Variant) -> dict[str, str]:
    words = {}
    if not variant.has_usual_values:
        words[_DIGITS] = " ".join(map(str, variant.values))
    if variant.box:
        words[_BOXES] = f"{variant.box[0]}x{variant.box[1]}"
    if not variant.repeats:
        words[_NO_REPEATS] = ""
    return words


@dataclass(frozen=True)
class StatedRules:
    """What the options and a puzzle's rule lines say, before its size is known."""

    options: RuleOptions = NO_OPTIONS
    lines: Mapping[str, RuleLine] = field(default_factory=dict)
    """By name."""

    def with_lines(self, lines: Iterable[RuleLine]) -> Self:
        by_name = dict(self.lines)
        for line in sorted(lines, key=lambda it: it.is_sentence):
            if line.name in by_name and line.is_sentence:
                continue  # A printout says its rules in both ways.
            if line.name in by_name:
                raise PuzzleError(
                    tr("the rule '{rule}' is given twice", rule=line.name), line=line.number
                )
            by_name[line.name] = line
        return replace(self, lines=by_name)

    def with_variant(self, variant: Variant, line: int) -> Self:
        """For a format that holds the rules in a way of its own."""
        return self.with_lines(RuleLine(*rule, line) for rule in _words_of(variant).items())

    @property
    def is_killer(self) -> bool:
        return bool(self.options.killer) or {_BOXES, _NO_REPEATS} <= self.lines.keys()

    @property
    def leaves_killer_open(self) -> bool:
        """Whether nothing says if the puzzle is a killer sudoku."""
        return self.options.killer is None and self.lines.keys() <= {_DIGITS}

    @cached_property
    def lowest_value(self) -> int:
        """It is the same at any size."""
        if _DIGITS in self.lines:
            return min(_read_digits(self.lines[_DIGITS], 1))
        return min(read_values(self.options.digits or "", 1))

    def variant(self, size: int, size_line: int | None) -> Variant:
        """Raises `PuzzleError` if the rules make no sense at this size, or contradict an option."""
        variant = self._with_values(size, size_line)
        if boxes := self.lines.get(_BOXES):
            match = re.fullmatch(_BOX, boxes.words)
            if not match:
                raise _mistyped(boxes)
            with _blaming(boxes.number):
                variant = replace(variant, box=(int(match[1]), int(match[2])))
        elif self.options.killer:
            with _blaming(size_line):
                variant = killer(variant.values)
        no_repeats = self.lines.get(_NO_REPEATS)
        if no_repeats and no_repeats.words:
            raise _mistyped(no_repeats)
        if self.options.killer is False and boxes and no_repeats:
            raise PuzzleError(
                tr("boxes and no repeats make it a killer sudoku, against --no-killer"),
                line=boxes.number,
            )
        return replace(variant, repeats=False) if no_repeats or self.options.killer else variant

    def _with_values(self, size: int, size_line: int | None) -> Variant:
        line, option = self.lines.get(_DIGITS), self.options.digits
        if not line and not option:
            return classic(size)
        values = _read_digits(line, size) if line else read_values(option or "", size)
        with _blaming(line.number if line else size_line):
            if len(values) != size and line:
                raise GameError(
                    tr_count(
                        "a {count}x{count} grid needs {count} digit, but this line has {found}",
                        "a {count}x{count} grid needs {count} digits, but this line has {found}",
                        size,
                        found=len(values),
                    )
                )
            if len(values) != size:
                raise GameError(
                    tr_count(
                        "a {count}x{count} grid needs {count} digit, but --digits has {found}",
                        "a {count}x{count} grid needs {count} digits, but --digits has {found}",
                        size,
                        found=len(values),
                    )
                )
            if option and read_values(option, size) != values:
                raise GameError(
                    tr("these digits are not those of --digits {digits}", digits=quoted(option))
                )
            return Variant(values)


def _read_digits(line: RuleLine, size: int) -> tuple[int, ...]:
    if match := re.fullmatch(_RANGE, line.words):
        first, last = sorted(map(int, match.groups()))
        return tuple(range(first, last + 1))
    if not line.words:
        raise _mistyped(line)
    with _blaming(line.number):
        return read_values(line.words.replace("–", "-"), size)


def _mistyped(line: RuleLine) -> PuzzleError:
    return PuzzleError(
        tr(
            "{text} is not a rule: write it like '{example}', or put # before a remark",
            text=quoted(f"{line.name} {line.words}".strip()),
            example=_EXAMPLES[line.name],
        ),
        line=line.number,
    )


@contextmanager
def _blaming(line: int | None) -> Iterator[None]:
    try:
        yield
    except GameError as error:
        raise PuzzleError(str(error), line=line) from None
