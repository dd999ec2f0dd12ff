"""Turn statements into whole sentences, and note where each names a cell, a cage or a house.

A translation may move a name. So a name goes into its sentence between control characters, which
are taken out again afterwards.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import groupby
from typing import Any, NamedTuple

from kenken_tui.core.grid import Cell, cell_name
from kenken_tui.core.kenken.puzzle import arithmetic
from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Fact
from kenken_tui.core.kenken.tutor.layout import Layout
from kenken_tui.core.kenken.tutor.steps import Mention, PlaceKind
from kenken_tui.core.kenken.tutor.wording.statements import Statement, Subjects
from kenken_tui.core.language import tr, tr_count
from kenken_tui.core.text import join_words

_OPEN, _CLOSE = "\x02", "\x03"
_LONGEST_RUN = 4
"""More numbers than this, one after another, are written as a range."""


class Text(NamedTuple):
    """One sentence or more, and where in them cells, cages and houses are named."""

    text: str
    mentions: tuple[Mention, ...] = ()


def joined(texts: Iterable[Text]) -> Text:
    """The texts as one, with a space between each and the next."""
    whole, mentions = "", list[Mention]()
    for text, its in texts:
        shift = len(whole)
        mentions += [it._replace(start=it.start + shift, end=it.end + shift) for it in its]
        whole += f"{text} "
    return Text(whole[:-1], tuple(mentions))


def sentence(layout: Layout, statement: Statement) -> Text:
    """The statement as a sentence in the player's language."""
    names, template = _Names(layout), tr(statement.says.text)
    text, *pieces = template.format(**names.used_in(template, statement.about)).split(_OPEN)
    mentions = []
    for piece in pieces:
        number, name, after = piece.split(_CLOSE)
        mentions.append(Mention(len(text), len(text) + len(name), *names.places[int(number)]))
        text += name + after
    return Text(text, tuple(mentions))


class _Names:
    """Fills the placeholders of one sentence, and keeps the cells of each place that it names."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._variant = layout, layout.variant
        self.places: list[tuple[PlaceKind, frozenset[Cell]]] = []
        """What each marked name stands for."""

    def used_in(self, template: str, about: Subjects) -> dict[str, object]:
        """The value of each placeholder. Inside the tutor, digits run from 1 in any variant."""
        values_of = self._variant.values_of
        # By placeholder: the subject that it needs, and how that is written.
        namers: dict[str, tuple[str, Callable[[Any], object]]] = {
            "cell": ("cell", self._cell),
            "other_cell": ("other_cell", self._cell),
            "cells": ("cells", lambda it: join_words(map(self._cell, it))),
            "any_cell": ("any_cell", lambda it: join_words(map(self._cell, it), "or")),
            "cage_cells": ("cage", lambda it: self._cage_cells(it, about.get("cells", ()))),
            "cage": ("cage", self._cage),
            "any_cage": ("any_cage", lambda it: join_words(map(self._cage, it), "or")),
            "house": ("house", lambda it: self._units([it])),
            "House": ("house", lambda it: self._units([it], is_subject=True)),
            "places": ("places", self._units),
            "Places": ("places", lambda it: self._units(it, is_subject=True)),
            "digit": ("digit", self._variant.value),
            "digits": ("digits", lambda it: _with_ranges(values_of(members(it)), "or")),
            "needed": ("needed", lambda it: _with_ranges(values_of(members(it)), "or")),
            "all_digits": ("all_digits", lambda it: join_words(values_of(members(it)))),
            "held": ("held", lambda it: join_words(values_of(it))),
            "ways": ("ways", lambda it: self._ways(about["cage"], it, "or")),
            "all_ways": ("ways", lambda it: self._ways(about["cage"], it, "and")),
            "groups": ("groups", self._groups),
            "orders": ("orders", lambda it: join_words(map(self._order, it), "or")),
            "placed": ("placed", lambda it: join_words(map(self._placed, it))),
            "number": ("number", str),
            "totals": ("totals", lambda _: _totals(about)),
            # A translation may use one of these in place of the placeholder that it ends in.
            "in_cells": ("cells", self._in_cells),
            "nor_digits": (
                "digits",
                lambda it: join_words(map(_the, values_of(members(it))), "nor"),
            ),
            "nor_any_cage": ("any_cage", lambda it: join_words(map(self._cage, it), "nor")),
            "the_all_digits": (
                "all_digits",
                lambda it: join_words(map(_the, values_of(members(it)))),
            ),
            "the_held": ("held", lambda it: join_words(map(_the, values_of(it)))),
        }
        used = {name: namers[name] for name in re.findall(r"\{(\w+)\}", template)}
        return {name: namer(about.get(key)) for name, (key, namer) in used.items()}

    def _cell(self, cell: int) -> str:
        return self._marked(cell_name(self._layout.cell(cell)), "cell", [cell])

    def _in_cells(self, cells: Sequence[int]) -> str:
        names = join_words(map(self._cell, cells))
        return tr_count("in {cells}", "in {cells}", len(cells), cells=names)

    def _cage(self, cage: int) -> str:
        """`d (3-)`."""
        layout, cells = self._layout, self._layout.cages[cage]
        return self._marked(layout.puzzle.cage_name(layout.cell(cells[0])), "cage", cells)

    def _cage_cells(self, cage: int, cells: Sequence[int]) -> str:
        """`cage d (3-)` if these are all its cells, or else `(1,2) and (1,3) of cage d (9+)`."""
        if len(cells) in (0, len(self._layout.cages[cage])):
            return self._units([self._layout.cage_unit(cage)])
        return tr_count(
            "{cells} of cage {cage}",
            "{cells} of cage {cage}",
            len(cells),
            cells=join_words(map(self._cell, cells)),
            cage=self._cage(cage),
        )

    def _units(self, units: Iterable[int], *, is_subject: bool = False) -> str:
        """`rows 2 and 3`, `row 2 and cage d (3-)`. As a subject, it starts its sentence."""
        houses, names = self._variant.houses, list[str]()
        for kind, group in groupby(sorted(units), self._kind):
            alike, is_first = list(group), is_subject and not names
            if kind == "cage":
                cages = join_words(self._cage(it - len(houses)) for it in alike)
                names.append(_label(kind, len(alike), cages, is_subject=is_first))
            else:
                numbers = _with_ranges([houses[it].number for it in alike], "and")
                label = _label(kind, len(alike), numbers, is_subject=is_first)
                cells = (cell for it in alike for cell in self._layout.houses[it])
                names.append(self._marked(label, kind, cells))
        return join_words(names)

    def _kind(self, unit: int) -> PlaceKind:
        houses = self._variant.houses
        return houses[unit].kind if unit < len(houses) else "cage"

    def _ways(self, cage: int, sets: Iterable[Sequence[int]], word: str) -> str:
        clue = self._layout.puzzle.cages[cage]
        return join_words((arithmetic(clue, self._variant, digits) for digits in sets), word)

    def _groups(self, groups: Sequence[Sequence[int]]) -> str:
        names = [join_words(self._variant.values_of(it)) for it in groups]
        if all(len(it) == 1 for it in groups):
            return join_words(names, "or")
        return reduce(lambda some, last: tr("{others}, or {last}", others=some, last=last), names)

    def _order(self, digits: Sequence[int]) -> str:
        return " ".join(str(self._variant.value(it)) for it in digits)

    def _placed(self, fact: Fact) -> str:
        return tr("{digit} in {cell}", digit=self._variant.value(fact[1]), cell=self._cell(fact[0]))

    def _marked(self, name: str, kind: PlaceKind, cells: Iterable[int]) -> str:
        """The name and its index in `places`, between the characters that `sentence` looks for."""
        self.places.append((kind, frozenset(map(self._layout.cell, cells))))
        return f"{_OPEN}{len(self.places) - 1}{_CLOSE}{name}{_CLOSE}"


def _label(kind: PlaceKind, count: int, names: str, *, is_subject: bool) -> str:
    match kind:
        case "row" if is_subject:
            return tr_count("Row {names}", "Rows {names}", count, names=names)
        case "row":
            return tr_count("row {names}", "rows {names}", count, names=names)
        case "column" if is_subject:
            return tr_count("Column {names}", "Columns {names}", count, names=names)
        case "column":
            return tr_count("column {names}", "columns {names}", count, names=names)
        case "box" if is_subject:
            return tr_count("Box {names}", "Boxes {names}", count, names=names)
        case "box":
            return tr_count("box {names}", "boxes {names}", count, names=names)
        case _ if is_subject:
            return tr_count("Cage {names}", "Cages {names}", count, names=names)
        case _:
            return tr_count("cage {names}", "cages {names}", count, names=names)


def _the(digit: int) -> str:
    return tr("the {digit}", digit=digit)


def _totals(about: Subjects) -> str:
    """`9 or 11`, `13-10=3`, `4-(-2)=6`."""
    if not (working := about.get("working")):
        return join_words(about["totals"], "or")
    first, *rest = working.numbers
    terms = [str(first), *(f"({it})" if it < 0 else str(it) for it in rest)]
    return f"{working.operator.shown.join(terms)}={about['totals'][0]}"


def _with_ranges(numbers: Sequence[int], word: str) -> str:
    """`1, 2 or 5`, `1 or 4 to 9`."""
    parts: list[object] = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        if len(run) > _LONGEST_RUN:
            parts.append(tr("{first} to {last}", first=run[0], last=run[-1]))
        else:
            parts += run
    return join_words(parts, word)
