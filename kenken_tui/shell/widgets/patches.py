"""Writing changed lines straight to the terminal.

Textual's own way passes through three queues and composes every widget on those lines, which is a
third of a key's time. It is still taken whenever anything might lie over the lines.
"""

from collections.abc import Iterator
from typing import Any

from rich.console import Console
from textual._compositor import CompositorUpdate
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.strip import Strip


class Patchable:
    """Marks a widget that notes which of its lines have changed, for `send_patches`."""

    unsent: frozenset[int] = frozenset()


class _Patch(CompositorUpdate):
    def __init__(self, lines: list[tuple[Offset, Strip]]) -> None:
        self._lines = lines

    def render_segments(self, console: Console) -> str:
        return "".join(
            f"\x1b[{y + 1};{x + 1}H{line.render(console)}" for (x, y), line in self._lines
        )


def send_patches(screen: Screen[Any]) -> None:
    """One frame, with the unsent lines of all the screen's widgets."""
    if lines := list(_take_lines(screen)):
        screen.app._display(screen, _Patch(lines))  # type: ignore[arg-type]


def _take_lines(screen: Screen[Any]) -> Iterator[tuple[Offset, Strip]]:
    in_front: list[Region] = []
    for widget, (region, clip) in screen._compositor.visible_widgets.items():
        if isinstance(widget, Patchable) and widget.unsent:
            rows = sorted(y for y in widget.unsent if y < region.height)
            widget.unsent = frozenset()
            is_covered = not clip.contains_region(region) or any(map(region.overlaps, in_front))
            if is_covered or not _is_on_show(screen):
                widget.refresh()
            else:
                drawn = widget.render_lines(region.reset_offset)
                yield from ((Offset(region.x, region.y + y), drawn[y]) for y in rows)
        in_front.append(region)


def _is_on_show(screen: Screen[Any]) -> bool:
    return screen.is_active and not screen.app._batch_count
