"""Sums too wide for unary, as a circuit of adders. It deduces less, but it is always small."""

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import combinations, product

from kenken_tui.core.kenken.solver.sat.formula import FALSE, Formula
from kenken_tui.core.kenken.solver.sat.unary import Cases


def require_total(formula: Formula, terms: Sequence[Cases], total: int) -> None:
    """Just one case of each term must hold, and `total` must not be below their least sum."""
    columns: dict[int, deque[int]] = defaultdict(deque)
    for cases in terms:
        least = min(cases)
        total -= least
        for place in range((max(cases) - least).bit_length()):
            bit = formula.variable()
            columns[place].append(bit)
            formula.extend(
                (-literal, bit if (value - least) >> place & 1 else -bit)
                for value, literals in cases.items()
                for literal in literals
            )
    place = 0
    while columns[place] or total >> place:
        bits = columns[place]
        while len(bits) > 1:
            low, carry = _adder(formula, [bits.popleft() for _ in range(min(3, len(bits)))])
            bits.append(low)
            columns[place + 1].append(carry)
        bit = bits[0] if bits else FALSE
        formula.add(bit if total >> place & 1 else -bit)
        place += 1


def _adder(formula: Formula, bits: Sequence[int]) -> tuple[int, int]:
    """The low bit and the carry of the sum of two or three bits."""
    low, carry = formula.variable(), formula.variable()
    for values in product((0, 1), repeat=len(bits)):
        unless = [-bit if value else bit for bit, value in zip(bits, values, strict=True)]
        formula.add(*unless, low if sum(values) & 1 else -low)
    for pair in combinations(bits, 2):
        formula.add(*(-bit for bit in pair), carry)
    for others in combinations(bits, len(bits) - 1):
        formula.add(*others, -carry)
    return low, carry
