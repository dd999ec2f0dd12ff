"""The words round a KenKen board: its sidebar, its status, its badges and its tips."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from textual.content import Content
from textual.geometry import Size

from kenken_tui.core.grid import Cell, cell_name
from kenken_tui.core.kenken.operators import Operator
from kenken_tui.core.kenken.position import NO_MARKS
from kenken_tui.core.kenken.puzzle import Cage, Puzzle, arithmetic, cage_letter
from kenken_tui.core.kenken.variant import Variant
from kenken_tui.core.language import tr, tr_count, translatable
from kenken_tui.core.text import join_words
from kenken_tui.screens.kenken.board import KenKenBoard
from kenken_tui.screens.kenken.painting.marks import value_width
from kenken_tui.ui.canvas import Canvas, TextOrStrips
from kenken_tui.ui.keymap import fill_in_keys
from kenken_tui.ui.text import (
    ACCENT,
    BUTTON,
    CHOSEN,
    MUTED,
    STRONG,
    KeyHint,
    clickable,
    key_hints,
    math_signs,
    styled,
)

_MEANINGS = {
    Operator.ADD: translatable("Digits add up to {target}."),
    Operator.SUBTRACT: translatable("The largest minus the rest is {target}."),
    Operator.MULTIPLY: translatable("Digits multiply to {target}."),
    Operator.DIVIDE: translatable("The largest divided by the rest is {target}."),
    Operator.HIDDEN: translatable("Its digits make {target} by one of + − × /."),
    Operator.MODULO: translatable("{target} is the remainder of one digit divided by the other."),
    Operator.POWER: translatable("{target} is one digit to the power of the other."),
    Operator.OR: translatable("{target} is the bitwise OR of the digits."),
}
_MEANINGS_FOR_TWO = {
    Operator.SUBTRACT: translatable("Its two digits differ by {target}."),
    Operator.DIVIDE: translatable("One digit is {target} times the other."),
}
_MEANINGS_IN_ANY_ORDER = {
    Operator.SUBTRACT: translatable("One digit minus the rest is {target}."),
    Operator.DIVIDE: translatable("One digit divided by the rest is {target}."),
}
_MEANINGS_FOR_TWO_IN_ANY_ORDER = {
    Operator.SUBTRACT: translatable("One digit minus the other is {target}."),
    Operator.DIVIDE: translatable("One digit divided by the other is {target}."),
}
_UNUSUAL_SIGNS = {
    Operator.MODULO: translatable("% is remainder."),
    Operator.POWER: translatable("^ is power."),
    Operator.OR: translatable("| is bitwise OR."),
}
_CLASHES = {
    "row": translatable("! {digit} is in its row"),
    "column": translatable("! {digit} is in its column"),
    "box": translatable("! {digit} is in its box"),
    "cage": translatable("! {digit} is in its cage"),
}
_LINES_ABOVE_SETS = 9


def play_text(board: KenKenBoard, sidebar: Canvas, room: Size) -> list[TextOrStrips]:
    """The whole sidebar: the cell, its cage, and at the foot any unusual rules and the buttons."""
    keys = [*digit_buttons(board.puzzle.variant, room.width)]
    brief = math_signs(" ".join(rules_in_brief(board.puzzle)))
    rules: list[TextOrStrips] = [styled(brief, f"italic {MUTED}")] if brief else []
    text = [*cell_text(board), *cage_text(board)]
    if board.is_in_sets or (board.app.settings.show_sets and len(board.cage.cells) > 1):
        taken = len(keys) + len(sidebar.lay_out(rules, room.width)) + _LINES_ABOVE_SETS
        text += _sets_text(board, room.width, room.height - taken)
    spare = room.height - len(sidebar.lay_out(text + rules + keys, room.width))
    return [*text, *[""] * spare, *rules, *keys] if spare >= 0 or rules else text


def rules_in_brief(puzzle: Puzzle) -> list[str]:
    """The unusual rules. A sign is only named, as `cage_text` explains it."""
    used = {cage.operator for cage in puzzle.cages}
    named = [tr(text) for operator, text in _UNUSUAL_SIGNS.items() if operator in used]
    return puzzle.variant.unusual_rules + named + order_rule(puzzle)


def order_rule(puzzle: Puzzle) -> list[str]:
    """How - and / work, if the largest digit need not come first."""
    used = {operator for cage in puzzle.cages for operator in cage.operator.meanings}
    signs = [it.shown for it in Operator if it in used and _is_in_any_order(it, puzzle.variant)]
    if not signs:
        return []
    return [
        tr("With {signs}, start from any digit, not just the largest.", signs=join_words(signs))
    ]


def typing_advice(variant: Variant) -> list[str]:
    """How to type the digits that take more than one key."""
    numbers = [*map(str, variant.values)]
    minus = [tr("For a negative digit, type - first.")] if variant.values[0] < 0 else []
    waits = [
        tr(
            "{start} could begin {longer}, so it waits for Enter or a cursor move.",
            start=start,
            longer=longer,
        )
        for start, longer in permutations(numbers, 2)
        if longer.startswith(start)
    ]
    return minus + waits[:1]


def cell_text(board: KenKenBoard) -> list[TextOrStrips]:
    """The cursor's cell and its marks."""
    variant, forbidden = board.puzzle.variant, board.forbidden_marks.get(board.cursor, NO_MARKS)
    marks = Content(" ").join(
        styled(math_signs(str(variant.value(digit))), "strike $error" if digit in forbidden else "")
        for digit in sorted(board.position.marks_at(board.cursor))
    )
    title = styled(tr("Cell {cell}", cell=cell_name(board.cursor)), STRONG)
    text: list[TextOrStrips] = (
        [title + " " + styled(tr("marks"), MUTED), marks] if marks else [title]
    )
    if not forbidden:
        return [*text, ""]
    if len(forbidden) > 1:
        digits = " ".join(map(str, variant.values_of(sorted(forbidden))))
        clash = tr("! {digits} cannot go here", digits=digits)
    else:
        [digit], peers = forbidden, sorted(board.puzzle.peers[board.cursor])
        holder = next(peer for peer in peers if board.position.digit_at(peer) == digit)
        place = _shared_place(variant, board.cursor, holder)
        clash = tr(_CLASHES[place], digit=variant.value(digit))
    return [*text, styled(math_signs(clash), "$error")]


def cage_text(board: KenKenBoard) -> list[TextOrStrips]:
    """The cursor's cage, and what its clue means."""
    letter = cage_letter(board.puzzle.cage_index(board.cursor))
    title = Content.assemble(
        (tr("Cage {letter}", letter=letter), STRONG), "  ", (math_signs(board.cage.clue), ACCENT)
    )
    meaning = _meaning(board.cage, board.puzzle.variant)
    return [clickable(title, "focused.select_cage"), styled(math_signs(meaning), MUTED)]


@lru_cache(2)
def digit_buttons(variant: Variant, width: int) -> Sequence[TextOrStrips]:
    """Digits to click."""
    keys = {
        math_signs(str(value)): f"digit({digit})" for digit, value in enumerate(variant.values, 1)
    }
    keys["⌫"] = "clear"
    pitch = max(value_width(variant) + 1, 3 if 3 * len(keys) < width else 2)
    faces = [clickable(Content(f"{key:>{pitch}}"), f"focused.{run}") for key, run in keys.items()]
    across = max(1, width // pitch)
    rows = [Content().join(faces[start : start + across]) for start in range(0, len(keys), across)]
    padded = (row + " " if row.cell_length < width else row for row in rows)
    return [*(row.stylize_before(BUTTON) for row in padded), ""]


def board_status(board: KenKenBoard) -> Content | None:
    """What the keys do while the board is asking for a digit, in its sets or has a selection."""
    trim = KeyHint("marks", tr("trim the marks"), "focused.trim_marks")
    if board.is_asking_for_spotlight:
        return Content(tr("Spotlight which digit?")) + "   " + key_hints(_escape(tr("cancel")))
    if board.is_asking_why:
        question = tr("Why not which digit in {cell}? Type it.", cell=cell_name(board.cursor))
        how = styled(tr("Arrows choose another cell."), MUTED)
        return Content.assemble(question, "\n", how, "   ", key_hints(_escape(tr("cancel"))))
    if board.is_in_sets:
        how = styled(tr("Arrows choose a set. A digit crosses out all that hold it."), MUTED) + "\n"
        cross = KeyHint("cross_out", tr("cross out"), "focused.cross_chosen_set")
        return how + key_hints(cross, trim, _escape(tr("done")))
    if not board.is_editable:
        return None
    if count := len(board.selection):
        how = styled(
            tr_count(
                "Digits mark the selected cell.", "Digits mark the {count} selected cells.", count
            ),
            MUTED,
        )
        more = [KeyHint("Space", tr("add or remove a cell"), "focused.select")]
        clear = KeyHint("Del", tr("clear"), "focused.clear")
        keys = key_hints(*(more if board.is_selecting else ()), clear, _escape(tr("deselect")))
        return how + "\n" + keys
    if board.has_marks_to_trim and not board.hint:
        return key_hints(trim._replace(label=tr("rub out the marks that no set allows")))
    return None


def guess_status(board: KenKenBoard) -> Content | None:
    if not (board.is_editable and board.position.guesses):
        return None
    drop = KeyHint("drop_guess", tr("drop it"), "focused.drop_guess")
    keep = KeyHint("accept", tr("keep it"), "focused.keep_guess")
    return styled(tr("What you write now is a guess."), MUTED) + "   " + key_hints(drop, keep)


def badges(board: KenKenBoard) -> list[Content]:
    """The modes that are on, for the header."""
    depth, digit = len(board.position.guesses), board.spotlight_digit
    modes = {
        tr("pencil"): board.is_pencil,
        tr("spotlight {digit}", digit=board.puzzle.variant.value(digit) if digit else ""): digit,
        tr("guess {depth}", depth=depth) if depth > 1 else tr("guess"): depth,
    }
    return [styled(f" {mode} ", CHOSEN) for mode, on in modes.items() if on and board.is_editable]


def tip(board: KenKenBoard) -> str:
    puzzle, position = board.puzzle, board.position
    if board.is_pencil:
        return fill_in_keys(
            tr("In pencil mode a digit adds or removes a small mark. {pencil} goes back to digits.")
        )
    marks = [len(held) for row in position.marks for held in row if held]
    if 1 in marks:
        return fill_in_keys(
            tr("Enter turns a cell's only mark into its digit. {enter_all} does that everywhere.")
        )
    if max(marks, default=0) > 5:
        return tr("In a crowded cell, ₁₋₄ is the marks 1 to 4, and no ₂₇ is all but 2 and 7.")
    if marks:
        return fill_in_keys(
            tr("To mark several cells, select them with Space, or a whole cage with {select_cage}.")
        )
    filled = sum(map(bool, (digit for row in position.digits for digit in row)))
    if not filled:
        return _first_tip(puzzle.variant)
    if filled < 3 and (advice := typing_advice(puzzle.variant)):
        return " ".join(advice)
    if filled < 3:
        return fill_in_keys(
            tr("Tab goes to the next unfinished cage. Backspace clears, {undo} undoes.")
        )
    return fill_in_keys(
        tr("Unsure? Press {select_cage} and then digits to mark a cage. {marks} marks every cell.")
    )


def _first_tip(variant: Variant) -> str:
    if variant.box:
        rule = tr("Put each digit once in every row, column and box.")
    elif variant.has_usual_values:
        rule = tr("Put 1 to {size} once in every row and column.", size=variant.size)
    else:
        rule = tr("Put each digit once in every row and column.")
    return rule + " " + tr("Each outlined cage must make its clue. Use arrows and digits.")


def _shared_place(variant: Variant, cell: Cell, peer: Cell) -> str:
    """Why the two must differ."""
    if cell[0] == peer[0]:
        return "row"
    if cell[1] == peer[1]:
        return "column"
    return "box" if any(peer in house.cells for house in variant.houses_of(cell)) else "cage"


def _meaning(cage: Cage, variant: Variant) -> str:
    if len(cage.cells) == 1:
        return tr("Its one digit is {target}.", target=cage.target)
    is_pair = len(cage.cells) == 2
    if _is_in_any_order(cage.operator, variant):
        meanings = _MEANINGS_FOR_TWO_IN_ANY_ORDER if is_pair else _MEANINGS_IN_ANY_ORDER
    else:
        meanings = _MEANINGS | _MEANINGS_FOR_TWO if is_pair else _MEANINGS
    return tr(meanings[cage.operator], target=cage.target)


def _is_in_any_order(operator: Operator, variant: Variant) -> bool:
    """Whether a digit other than the largest may come first: -1 - 2 is -3, and 0 / 2 is 0."""
    lowest = variant.values[0]
    if operator is Operator.SUBTRACT:
        return lowest < 0
    return operator is Operator.DIVIDE and lowest < 1


def _escape(label: str) -> KeyHint:
    return KeyHint("Esc", label, "screen.back")


def _sets_text(board: KenKenBoard, width: int, lines: int) -> list[TextOrStrips]:
    """A heading, and the cage's digit sets in at most this many lines."""
    if not (sets := board.cage_sets):
        return [tr("Too many digit sets to list.") if sets is None else tr("No digits fit it now.")]
    pitch = max(len(arithmetic(board.cage, board.puzzle.variant, digits)) for _, digits in sets) + 2
    board.sets_across = across = max(1, (width + 1) // pitch)
    lines = max(2, lines)
    per_page = across * (lines if len(sets) <= across * lines else lines - 1)
    first = (board.chosen_set or 0) % len(sets) // per_page * per_page
    shown = [
        _set_text(
            math_signs(arithmetic(board.cage, board.puzzle.variant, each[1])),
            place,
            is_crossed=each in board.position.crossed,
            is_chosen=place == board.chosen_set,
        ).truncate(pitch, pad=True)
        for place, each in enumerate(sets[first : first + per_page], first)
    ]
    text: list[TextOrStrips] = [styled(tr("It could be:"), MUTED)]
    text += (
        Content().join(shown[at : at + across]).rstrip() for at in range(0, len(shown), across)
    )
    if hidden := len(sets) - len(shown):
        more = Content(tr("and {count} more", count=hidden))
        text.append(clickable(more, f"focused.open_sets({first + per_page})"))
    return text


@lru_cache(256)
def _set_text(text: str, place: int, *, is_crossed: bool, is_chosen: bool) -> Content:
    """A crossed set has a sign too, as not every terminal can strike text out."""
    shown = styled(text, "strike $faint") + styled("✗", "$error") if is_crossed else Content(text)
    if is_chosen:
        shown = styled(shown.plain, f"{CHOSEN} underline" + (" strike" if is_crossed else ""))
    return clickable(shown, f"focused.cross_set({place})")
