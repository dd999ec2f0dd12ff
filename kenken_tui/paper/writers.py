"""Every format that a puzzle can be written in: the core's, a web link and a drawing."""

from kenken_tui.core.errors import GameError
from kenken_tui.core.kenken import formats
from kenken_tui.core.kenken.formats import keen_id
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.language import tr
from kenken_tui.core.text import join_words
from kenken_tui.core.text_lines import quoted


def _svg(puzzle: Puzzle) -> str:
    from kenken_tui.paper import svg

    return svg.write(puzzle)


WRITERS = {**formats.WRITERS, "link": keen_id.write_link, "svg": _svg}


def write(puzzle: Puzzle, to: str) -> str:
    """The puzzle in the format `to`. Raises `GameError` if that is unknown or cannot hold it."""
    if to not in WRITERS:
        raise GameError(
            tr(
                "{name} is not a format to write: use {formats}",
                name=quoted(to),
                formats=join_words(WRITERS, "or"),
            )
        )
    return WRITERS[to](puzzle)
