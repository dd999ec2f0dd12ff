"""The reasons that many techniques share, as statements about what the player can see.

A *set* is the digits of a cage in any order, and a *filling* is a set in one order. The statements
call a set a *way*. Where `digits`, `fillings` or `kept` is one number, it has a bit for each.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from kenken_tui.core.kenken.fillings import DigitSet
from kenken_tui.core.kenken.puzzle import Cage, makes_target
from kenken_tui.core.kenken.tutor.bits import bits_of, members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.deduction import Claim
from kenken_tui.core.kenken.tutor.wording.statements import Say, Statement
from kenken_tui.core.kenken.variant import Variant

MOST_SETS = 5
"""A longer list of sets is not worth reading."""

_MOST_REASONS = 3
_MOST_CELLS_NAMED = 3
_MOST_ORDERS, _MOST_CELLS_IN_ORDER = 6, 5
_MOST_CELLS_TRIED = 5
"""With more empty cells, a cage's arithmetic is not tried with repeats."""


class Reasons:
    """Makes the statements that lead a reader from this board to this claim.

    Inside a chain, the reasons may rest on what has changed since the supposition.
    """

    def __init__(self, board: Board, claim: Claim) -> None:
        self._board, self._since, self._position = board, claim.since, claim.position

    def marked_out(self, cell: int) -> int:
        """The digits that the cell has lost by the player's marks alone."""
        board = self._board
        if board.digits[cell] or not (marks := self.marks(cell)):
            return 0
        return board.open_digits(cell) & ~board.candidates[cell] & ~marks

    def marks(self, cell: int) -> int:
        """The player's marks in the cell, as bits."""
        position = self._position
        return bits_of(position.marks_at(self._board.layout.cell(cell))) if position else 0

    def crossed_out(self, cage: int) -> set[DigitSet]:
        """The sets of the cage that the player has crossed out."""
        cells = self._board.layout.puzzle.cages[cage].cells
        return (
            {it for cell, it in self._position.crossed if cell in cells}
            if self._position
            else set()
        )

    def can_be(self, cells: Sequence[int], digits: int) -> Statement:
        """Says that the cells have no candidates but these digits."""
        if self._since:
            return Say.NOW_CAN_BE(cells=cells, digits=digits)
        is_by_marks = all(self.marked_out(it) and not self.marks(it) & ~digits for it in cells)
        return (Say.MARKS_CAN_BE if is_by_marks else Say.CAN_BE)(cells=cells, digits=digits)

    def against(self, facts: Iterable[Fact]) -> list[Statement]:
        """Why these cells cannot be these digits. Facts about filled cells go without saying."""
        board = self._board
        facts = [fact for fact in facts if not board.digits[fact[0]]]
        blocking, alike = blocking_units(board, facts), defaultdict(list)
        for lost, cells in grouped_by_digits(
            fact for fact in facts if fact not in blocking
        ).items():
            for cell in cells:
                can, cannot, left = Say.MARKS_CAN_BE, Say.MARKS_CANNOT_BE, self.marks(cell)
                if lost & ~self.marked_out(cell):
                    can, cannot, left = Say.NOW_CAN_BE, Say.NOW_CANNOT_BE, board.candidates[cell]
                is_shorter = 0 < left.bit_count() < lost.bit_count()
                alike[(can, left) if is_shorter else (cannot, lost)].append(cell)
        held = grouped_by_digits((unit, digit) for (_, digit), unit in blocking.items()).items()
        reasons = [(Say.HAVE if it[1:] else Say.HAS)(places=it, held=members(d)) for d, it in held]
        return reasons + [say(cells=sorted(it), digits=d) for (say, d), it in alike.items()]

    def against_fillings(self, cage: int, fillings: int) -> list[Statement] | None:
        """Why the cage can have none of these fillings. None if that is too long to read.

        In a chain, it is enough to speak of those that were still possible at its start.
        """
        if not self._since:
            return self._against_fillings(cage, fillings, _MOST_REASONS)
        reasons = self._against_fillings(cage, fillings, _MOST_REASONS - 1)
        if reasons is None:
            recent = fillings & self._since.live[cage]
            return self._against_fillings(cage, recent, _MOST_REASONS) or None
        return reasons

    def _against_fillings(self, cage: int, fillings: int, most: int) -> list[Statement] | None:
        facts, crossed = facts_against(self._board, cage, fillings)
        reasons, sets = self.against(facts), self._board.sets_of(cage, crossed)
        if sets:
            is_by_player = self.crossed_out(cage).issuperset(sets)
            say = Say.CROSSED_OUT if is_by_player else Say.NOW_NOT_WAYS
            reasons.append(say(cage=cage, ways=sets))
        return reasons if len(reasons) <= most and len(sets) <= MOST_SETS else None

    def objections(self, cage: int, fillings: int) -> list[Statement]:
        """The reasons against fillings that have just been named, worded to follow on ("But")."""
        (says, about), *others = self.against_fillings(cage, fillings) or [Say.DOES_NOT_FIT()]
        return [{Say.HAS: Say.BUT_HAS, Say.HAVE: Say.BUT_HAVE}.get(says, says)(**about), *others]

    def ways_by_clue(self, cage: int, sets: Sequence[DigitSet]) -> Statement:
        """Says that these are all the sets that the clue and the digits in the cage allow."""
        if held := held_digits(self._board, cage):
            is_narrowed = len(sets) < len(self._board.table(cage).sets)
            return (Say.HELD_WAYS if is_narrowed else Say.WAYS_AND_HELD)(
                cage=cage, held=held, ways=sets
            )
        return Say.WAYS(cage=cage, ways=sets)

    def ways(self, cage: int) -> list[Statement]:
        """All the sets of a cage that has few, and why it has no others."""
        board, live = self._board, self._board.live[cage]
        sets = board.sets_of(cage, live)
        reasons = self.against_fillings(cage, ~board.reorderings(cage, live))
        if reasons is None:
            return [Say.WAYS_LEFT(cage=cage, ways=sets)]
        if not reasons:
            return [self.ways_by_clue(cage, sets)]
        return [*self.held(cage), *reasons, Say.SO_WAYS(cage=cage, ways=sets)]

    def held(self, cage: int) -> list[Statement]:
        """Says which digits the cage already has. Nothing if it has none."""
        held = held_digits(self._board, cage)
        return [Say.HAS(places=[self._board.layout.cage_unit(cage)], held=held)] if held else []

    def why_no_room(self, house: int, digit: int, but: Collection[int]) -> Iterator[Statement]:
        """Why the house must have this digit in one of the cells in `but`."""
        board, cells, bit = self._board, self._board.layout.houses[house], 1 << digit
        before, left = (
            [it for it in cells if at.candidates[it] & bit] for at in (self._since or board, board)
        )
        lacking = [(it, digit) for it in cells if it not in (*but, *left) and not board.digits[it]]
        if self._since and 1 < len(before) <= _MOST_CELLS_NAMED:
            yield Say.HAD_ROOM_ONLY_IN(house=house, digit=digit, cells=before)
            if filled := [(it, board.digits[it]) for it in before if board.digits[it]]:
                yield Say.NOW_HOLDS(placed=filled)
            yield from self.against(it for it in lacking if it[0] in before)
        elif left and len(lacking) - len(blocking_units(board, lacking)) > _MOST_CELLS_NAMED:
            yield Say.ROOM_ONLY_IN(house=house, all_digits=bit, cells=left)
        else:
            yield Say.NEEDS(house=house, digit=digit)
            yield from self.against(lacking)
        yield from self.why_cannot_use(
            {board.layout.cage_of[it] for it in left if it not in but}, bit
        )

    def why_cannot_use(self, cages: Iterable[int], digits: int) -> Iterator[Statement]:
        """Why the empty cells of these cages cannot have these digits, by each cage's own rules."""
        alike, repeats = defaultdict(list), []
        for cage in sorted(cages):
            repeats += (repeat := self.why_repeat(cage, digits))
            if not repeat:
                is_held = digits_in(self._board.held(cage)) & digits
                alike[Say.CANNOT_USE_AGAIN if is_held else Say.CANNOT_USE].append(cage)
        yield from (say(any_cage=group, digits=digits) for say, group in alike.items())
        yield from repeats

    def why_repeat(self, cage: int, digits: int, cell: int | None = None) -> list[Statement]:
        """Why no filling has these digits in this cell, or in any: some digit would repeat.

        Nothing if the arithmetic fails anyway, or if there are too many sets to go through.
        """
        board, layout = self._board, self._board.layout
        # The table of a large cage also leaves out what the digits around the cage rule out.
        if not layout.tables[cage] or len(board.empty_cells(cage)) > _MOST_CELLS_TRIED:
            return []
        clue, held = layout.puzzle.cages[cage], held_digits(board, cage)
        by_digit = {it: _sets_with(clue, layout.variant, (*held, it)) for it in members(digits)}
        sets = sorted({it for some in by_digit.values() for it in some})
        if not 0 < len(sets) <= _MOST_REASONS:
            return []
        twice = bits_of(digit for it in sets for digit in it if it.count(digit) > 1)
        used = bits_of(digit for digit, some in by_digit.items() if some)
        in_house = Say.TWICE_IN_HOUSE if layout.variant.box else Say.TWICE_IN_LINE
        return [
            *(self.why_cannot_use([cage], digits & ~used) if used != digits else ()),
            Say.WOULD_BE(cage=cage, digits=used, ways=sets)
            if cell is None
            else Say.CELL_WOULD_BE(cage=cage, digits=used, ways=sets, cell=cell),
            (in_house if layout.variant.repeats else Say.TWICE_IN_CAGE)(digits=twice),
        ]

    def outcome(
        self, removed: Sequence[Fact], allowed: int = 0, rest_of: Sequence[int] = ()
    ) -> Iterator[Statement]:
        """The digits that cells lose, and the digit of any cell that is left just one.

        `allowed` has the digits that the cells were just said to be limited to. `rest_of` has the
        houses to name in place of many cells.
        """
        board, alike, settled = self._board, defaultdict(list), set()
        if rest_of and len({cell for cell, _ in removed}) > 2:
            yield Say.NO_OTHER_CELL(places=rest_of, digits=digits_in(removed))
            yield from self.last_digits(removed)
            return
        for lost, cells in grouped_by_digits(removed).items():
            for cell in cells:
                left = board.candidates[cell] & ~lost
                is_as_allowed = left and not left & ~allowed and not lost & allowed
                if is_as_allowed and allowed.bit_count() <= lost.bit_count() + 1:
                    left = allowed
                elif self.marked_out(cell) or left.bit_count() > lost.bit_count() - 2:
                    left = 0
                alike[left, 0 if left else lost].append(cell)
                if left.bit_count() == 1:
                    settled.add(cell)
        for index, ((left, lost), cells) in enumerate(alike.items()):
            if not left:
                say = Say.ALSO_CANNOT_BE if index else Say.SO_CANNOT_BE
            elif index:
                say = Say.ALSO_CAN_BE
            else:
                say = Say.SO_MUST_BE if left.bit_count() == 1 else Say.SO_CAN_BE
            yield say(cells=sorted(cells), digits=left or lost)
        yield from self.last_digits([it for it in removed if it[0] not in settled], allowed)

    def last_digits(self, removed: Sequence[Fact], allowed: int = 0) -> Iterator[Statement]:
        """Says which cells these removals leave one digit, and why no other of `allowed` fits."""
        alone = forced_digits(self._board, removed)
        for cell, digit in alone:
            others = members(allowed & ~self._board.candidates[cell])
            if self.marked_out(cell):
                yield Say.MARKS_LEAVE(cell=cell, digit=digit)
            elif not alone[1:] and (reasons := self.against((cell, it) for it in others)):
                yield from (*reasons, Say.SO_MUST_BE(cells=[cell], digits=1 << digit))
            else:
                yield Say.LEAVES(cell=cell, digit=digit)

    def cage_outcome(self, cage: int, kept: int, removed: Sequence[Fact]) -> Iterator[Statement]:
        """Like `outcome`, for a cage that keeps these fillings: in one sentence, if one will do."""
        board, lost = self._board, digits_in(removed)
        named = digits_of_few_sets(board, cage, kept)
        if board.digits_used(cage, board.live[cage] & kept) & lost or len(dict(removed)) < 2:
            yield from self.outcome(removed, named)
            return
        if named and named.bit_count() <= max(lost.bit_count(), 3):
            yield Say.EMPTY_CAN_BE(cage=cage, digits=named)
        else:
            yield Say.EMPTY_CANNOT_BE(cage=cage, digits=lost)
        yield from self.last_digits(removed, named)

    def sets_left(self, cage: int, kept: int) -> list[Statement]:
        """What the cage must be, or else what it cannot be. Nothing if it loses no set."""
        board = self._board
        after = board.sets_of(cage, board.live[cage] & kept)
        if not (lost := [it for it in board.sets_of(cage, board.live[cage]) if it not in after]):
            return []
        if 0 < len(after) <= MOST_SETS:
            return [Say.SO_WAYS(cage=cage, ways=after)]
        if len(lost) <= MOST_SETS:
            return [Say.SO_NOT_WAYS(cage=cage, ways=lost)]
        return [Say.SO_CROSS_OUT(cage=cage)]

    def orders_left(self, cage: int, kept: int) -> Statement:
        """Which digit can go in which empty cell of the cage, if there are few ways."""
        board, cells = self._board, self._board.empty_cells(cage)
        live, having = board.live[cage] & kept, board.table(cage).having
        if not 0 < live.bit_count() <= _MOST_ORDERS or len(cells) > _MOST_CELLS_IN_ORDER:
            return Say.TRY_WAYS_LEFT(cage=cage)
        orders = [
            [
                digit
                for cell in cells
                for digit in members(board.candidates[cell])
                if having[board.layout.place_of[cell]][digit] >> filling & 1
            ]
            for filling in members(live)
        ]
        return Say.ORDERS_LEFT(cage=cage, cells=cells, orders=sorted(orders))

    def narrowed(
        self, cage: int, kept: int, cells: Sequence[int], removed: Sequence[Fact]
    ) -> Iterator[Statement]:
        """What follows in a cage that keeps these fillings, after an argument about these cells."""
        board, live = self._board, self._board.live[cage] & kept
        if len(cells) == 1 and set(dict(removed)) == set(cells):
            yield from self.outcome(removed)
            return
        yield from (sets := self.sets_left(cage, kept))
        needs_order = depends_on_order(board, cage, kept, removed)
        groups = groups_in(board, cage, cells, live)
        is_partial = 1 < len(cells) < len(board.empty_cells(cage))
        if needs_order and is_partial and 0 < len(groups) <= _MOST_REASONS:
            yield Say.SO_HOLD(cage=cage, cells=cells, groups=groups)
        if (needs_order or not sets) and any(cell not in cells for cell, _ in removed):
            yield self.orders_left(cage, kept)
        yield from self.cage_outcome(cage, kept, removed)


def digits_in(facts: Iterable[Fact]) -> int:
    return bits_of(digit for _, digit in facts)


def held_digits(board: Board, cage: int) -> list[int]:
    return sorted(digit for _, digit in board.held(cage))


def has_few_sets(board: Board, cage: int) -> bool:
    return 0 < len(board.sets_of(cage, board.live[cage])) <= MOST_SETS


def depends_on_order(board: Board, cage: int, kept: int, removed: Iterable[Fact]) -> bool:
    """Whether some removed digit is still in a set that the cage keeps."""
    return bool(
        board.fillings_with(cage, removed) & board.reorderings(cage, board.live[cage] & kept)
    )


def digits_of_few_sets(board: Board, cage: int, kept: int) -> int:
    """The digits that the cage's empty cells can have, if it keeps few enough sets to list."""
    live = board.live[cage] & kept
    return board.digits_used(cage, live) if len(board.sets_of(cage, live)) <= MOST_SETS else 0


def groups_in(board: Board, cage: int, cells: Iterable[int], fillings: int) -> list[DigitSet]:
    """The digits that each of these fillings puts in these cells, in whatever order."""
    groups = board.table(cage).sets_in(tuple(board.layout.place_of[it] for it in cells))
    return [digits for digits, some in groups.items() if some & fillings]


def forced_digits(board: Board, removed: Sequence[Fact]) -> list[Fact]:
    """Each cell that these removals leave with one candidate, and that candidate."""
    return sorted(
        (cell, left.bit_length() - 1)
        for lost, cells in grouped_by_digits(removed).items()
        for cell in cells
        if (left := board.candidates[cell] & ~lost).bit_count() == 1
    )


def grouped_by_digits(pairs: Iterable[tuple[int, int]]) -> dict[int, list[int]]:
    """Cells or units, grouped by the set of digits that each is paired with."""
    digits: dict[int, int] = defaultdict(int)
    for number, digit in sorted(pairs):
        digits[number] |= 1 << digit
    groups = defaultdict(list)
    for number, bits in digits.items():
        groups[bits].append(number)
    return groups


def blocking_units(board: Board, facts: Iterable[Fact]) -> dict[Fact, int]:
    """For each fact that a digit on the grid explains, the house or cage that holds the digit.

    As few units as will do: one box may explain three cells, which would take three columns.
    """
    choices = {it: units for it in facts if (units := board.units_with(*it))}
    chosen = {}
    while choices:
        counts = Counter((unit, digit) for (_, digit), units in choices.items() for unit in units)
        unit, digit = max(sorted(counts), key=counts.__getitem__)
        for fact in [it for it, units in choices.items() if it[1] == digit and unit in units]:
            chosen[fact] = unit
            del choices[fact]
    return chosen


def facts_against(board: Board, cage: int, fillings: int) -> tuple[list[Fact], int]:
    """A few facts that rule out these fillings, and those fillings that no fact rules out."""
    having, place_of = board.table(cage).having, board.layout.place_of
    fillings &= board.fitting(cage)
    ruling_out = {
        (cell, digit): some
        for cell in board.empty_cells(cage)
        for digit in members(board.layout.every_digit & ~board.candidates[cell])
        if (some := having[place_of[cell]][digit] & fillings)
    }
    facts: list[Fact] = []

    def merit(fact: Fact) -> tuple[int, bool, int]:
        """Digits on the grid are plainer than marks, and a digit named already adds few words."""
        count, is_plain = ruling_out[fact].bit_count(), bool(board.units_with(*fact))
        return count, is_plain, digits_in(facts) >> fact[1] & 1

    while ruling_out:
        fact = max(ruling_out, key=merit)
        facts.append(fact)
        fillings &= ~ruling_out[fact]
        ruling_out = {it: left for it, some in ruling_out.items() if (left := some & fillings)}
    return facts, fillings


@lru_cache(maxsize=1024)
def _sets_with(clue: Cage, variant: Variant, digits: tuple[int, ...]) -> list[DigitSet]:
    """The sets that have these digits and make the target, even those that repeat a digit."""
    rests = combinations_with_replacement(range(1, variant.size + 1), len(clue.cells) - len(digits))
    sets = (tuple(sorted(digits + rest)) for rest in rests)
    return [it for it in sets if makes_target(clue, variant, it)]
