"""A player's own pattern as one line, to share: `Little%20flower=PCP/CWC/PCP`.

The name is written as in a link, so that a shell takes the line as one word and leaves it alone.
A name that is written plainly is read too.
"""

import re
from urllib.parse import quote, unquote

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.language import tr
from kenken_tui.core.level import Level
from kenken_tui.core.record import CLASSIC
from kenken_tui.core.sliding import notation
from kenken_tui.core.sliding.dealer import NamedPattern
from kenken_tui.core.sliding.puzzle import COLORS
from kenken_tui.core.text import printable

UNTITLED = "design"
LONGEST_NAME = 24


def looks_like_design(text: str) -> bool:
    """Whether the text is meant as a design, well formed or not, rather than as a name or path."""
    _, is_named, rows = text.strip().rpartition("=")
    if is_named:
        return bool(re.fullmatch(r"[A-Za-z./ ]+", rows)) and not re.search(r"\.txt$", rows)
    if not rows.strip("./"):
        return False
    is_in_colors = set(rows.upper()) <= {*COLORS, ".", "/"}
    if "/" in rows:
        return is_in_colors or bool(re.fullmatch(r"[A-Z.]+(/[A-Z.]+)+", rows))
    return is_in_colors and rows.isupper()


def read_design(text: str) -> NamedPattern:
    written, _, rows = text.rpartition("=")
    name = _unescaped(written.strip())
    return NamedPattern(design_name(name) if name else UNTITLED, notation.read_pattern(rows))


def write_design(design: NamedPattern) -> str:
    return f"{_escaped(design.name)}={notation.write_pattern(design.tiles)}"


def design_name(text: str) -> str:
    """The name tidied. Raises `PuzzleError` if it could be taken for another kind of deal."""
    name = " ".join(printable(text).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise PuzzleError(tr("A pattern's name has 1 to {most} characters", most=LONGEST_NAME))
    if "=" in name:
        raise PuzzleError(tr("A pattern's name cannot have = in it"))
    if name.lower() in (CLASSIC, *Level) or looks_like_size(name):
        raise PuzzleError(tr("{name} already means a kind of deal: choose another name", name=name))
    return name


def well_named(pattern: NamedPattern) -> NamedPattern:
    """The pattern with a valid design name. One from a file may lack that, and is `UNTITLED`."""
    try:
        return NamedPattern(design_name(pattern.name), pattern.tiles)
    except PuzzleError:
        return NamedPattern(UNTITLED, pattern.tiles)


def looks_like_size(text: str) -> bool:
    return bool(re.fullmatch(r"[\d\sxX×*,-]*\d[\d\sxX×*,-]*", text))


def _escaped(name: str) -> str:
    """A link may have `~` and begin with `-`, but those mean a home folder and an option."""
    return re.sub("^-", "%2D", quote(name, safe="")).replace("~", "%7E")


def _unescaped(written: str) -> str:
    """Text that `_escaped` could not have written, such as `50%50`, is the name itself."""
    name = unquote(printable(written))
    return name if _escaped(name) == written else written
