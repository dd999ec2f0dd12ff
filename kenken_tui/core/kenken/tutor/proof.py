"""Work back through a reasoner's rounds to just those findings that one of them rests on."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from operator import or_

from kenken_tui.core.kenken.tutor.bits import members
from kenken_tui.core.kenken.tutor.board import Board, Fact
from kenken_tui.core.kenken.tutor.reasoner import Finding, Reasoner, Round

_Key = tuple[int, int]
"""A round's number, and a finding's within it."""


@dataclass
class Link:
    """A finding, and as much of it as is wanted."""

    finding: Finding
    round: int
    removed: set[Fact] = field(default_factory=set)
    crossed: dict[int, int] = field(default_factory=lambda: defaultdict(int))
    rests_on: set[_Key] = field(default_factory=set)


def trace(
    reasoner: Reasoner, goal: Finding, known: Board, removed: Iterable[Fact] = ()
) -> list[Link]:
    """The links that a reader needs who has the `known` board, ending with the goal.

    Each comes just before the first that uses it, while it is fresh in the mind. Of a goal that
    rules digits out, `removed` holds those that are wanted.
    """
    rounds = [*reasoner.rounds, Round(reasoner.board, [goal])]
    last = len(rounds) - 1, 0
    links, pending = {last: Link(goal, last[0], set(removed))}, {last}

    def source(link: Link, key: _Key) -> Link:
        link.rests_on.add(key)
        pending.add(key)
        return links.setdefault(key, Link(rounds[key[0]].findings[key[1]], key[0]))

    while pending:
        pending.remove(key := max(pending))
        link = links[key]
        evidence = _OldestFirst(rounds, link.round, known)
        for fact in evidence.premises_of(link):
            if known.candidates[fact[0]] >> fact[1] & 1:
                source(link, evidence.source(fact)).removed.add(fact)
        for crossing, cage, fillings in evidence.crossings:
            source(link, crossing).crossed[cage] |= fillings
    order: dict[_Key, Link] = {}

    def visit(key: _Key) -> None:
        if key not in order:
            for earlier in sorted(links[key].rests_on):
                visit(earlier)
            order[key] = links[key]

    visit(last)
    return list(order.values())


class _OldestFirst:
    """`Evidence` that prefers old facts to new, since old ones take fewer steps to reach."""

    def __init__(self, rounds: list[Round], number: int, known: Board) -> None:
        self._rounds, self._number, self._known = rounds, number, known
        self.board = rounds[number].board
        self.crossings: list[tuple[_Key, int, int]] = []
        """The crossed-out sets that have been relied on: their source, cage and fillings."""

    def premises_of(self, link: Link) -> list[Fact]:
        deduction = link.finding.deduction
        facts = deduction.premises(self, [] if deduction.placement else sorted(link.removed))
        for cage, fillings in link.crossed.items():
            facts = facts + self.against_fillings(cage, fillings & deduction.kept(self.board)[cage])
        return facts

    def source(self, fact: Fact) -> _Key:
        cell, digit = fact
        age = self._age(fact)
        peers = self.board.layout.peers[cell]
        for index, (deduction, *_) in enumerate(self._rounds[age].findings):
            if deduction.placement:
                place, placed = deduction.placement
                if place == cell or (placed == digit and place in peers):
                    return age, index
            elif any(place == cell and digits >> digit & 1 for place, digits in deduction.removals):
                return age, index
        raise AssertionError(f"no finding of its round established {fact}")

    def against_digit(self, cell: int, digit: int) -> list[Fact]:
        board = self.board
        cage = board.layout.cage_of[cell]
        by_arithmetic = not board.digits[cell] and not board.allowed[cage] >> digit & 1
        if by_arithmetic and self._known.candidates[cell] >> digit & 1:
            return board.held(cage)
        return [(cell, digit)]

    def against_cells(self, cells: Iterable[int], digit: int) -> list[Fact]:
        return [fact for cell in cells for fact in self.against_digit(cell, digit)]

    def against_fillings(self, cage: int, fillings: int) -> list[Fact]:
        facts = self.board.held(cage)
        if not (left := fillings & self.board.fitting(cage) & self._known.live[cage]):
            return facts
        offers = sorted(self._offers(cage, left), key=lambda it: (it[0], -it[1].bit_count()))
        by_older = accumulate((struck for _, struck, _, _ in offers), or_, initial=0)
        newest_first = reversed(list(zip(offers, by_older, strict=False)))
        for (age, struck, fact, index), older in newest_first:
            if needed := left & struck & ~older:
                left &= ~struck
                if fact:
                    facts.append(fact)
                else:
                    sets = self.board.reorderings(cage, needed)
                    self.crossings.append(((age, index), cage, sets))
        return facts

    def _offers(self, cage: int, fillings: int) -> Iterator[tuple[int, int, Fact | None, int]]:
        """Whatever strikes any of the fillings, with its age: a fact, or a finding's number."""
        board, layout = self.board, self.board.layout
        having = board.table(cage).having
        for cell in board.empty_cells(cage):
            for digit in members(self._known.candidates[cell] & ~board.candidates[cell]):
                if struck := having[layout.place_of[cell]][digit] & fillings:
                    yield self._age((cell, digit)), struck, (cell, digit), 0
        for age, earlier in enumerate(self._rounds[: self._number]):
            if earlier.board.live[cage] & ~self._rounds[age + 1].board.live[cage] & fillings:
                for index, finding in enumerate(earlier.findings):
                    if struck := finding.crossed.get(cage, 0) & fillings:
                        yield age, struck, None, index

    def _age(self, fact: Fact) -> int:
        """The number of the round that established the fact."""
        cell, digit = fact
        gone = bisect_left(
            self._rounds, True, key=lambda it: not it.board.candidates[cell] >> digit & 1
        )
        return gone - 1
