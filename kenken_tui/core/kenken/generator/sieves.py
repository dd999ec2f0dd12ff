"""What one cage says about the digits open to its cells, worked out once for each question.

One draft differs from the next by a cage or two, so most of the questions come up again and again.
A cell's *options* are its candidates or, once it is filled, its digit.
"""

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.tables import Table

Options = tuple[int, ...]
"""A set of digits for each of a cage's cells."""

Sifted = tuple[int, Options, int, int]
"""The fillings that fit some options; the options that those use; the digits that they use in the
cells with more than one option; and how many options go unused. A named tuple would be slower."""


class Sieve(dict[Options, Sifted]):
    """Look up some options, and get what the cage leaves of them."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def __missing__(self, options: Options) -> Sifted:
        places = list(zip(self._table.having, options, map(members, options), strict=True))
        live = self._table.every
        for having, _, digits in places:
            if len(digits) < len(having) - 1:
                fillings = 0
                for digit in digits:
                    fillings |= having[digit]
                live &= fillings
        fitted = []
        spare = bite = 0
        for having, left, digits in places:
            for digit in digits:
                if not having[digit] & live:
                    left ^= 1 << digit
                    bite += 1
            fitted.append(left)
            if len(digits) > 1:
                spare |= left
        sifted = self[options] = live, tuple(fitted), spare, bite
        return sifted


class Sieves(dict[Table, Sieve]):
    """Look up a table, and get its sieve."""

    def __missing__(self, table: Table) -> Sieve:
        sieve = self[table] = Sieve(table)
        return sieve
