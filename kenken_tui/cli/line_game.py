"""`kenken-tui -i FILE`: a game in line mode, played by typing `row,column=digit`."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from kenken_tui.cli.console import DONE, is_terminal, print_message, print_result
from kenken_tui.cli.kenken_options import rules_from
from kenken_tui.cli.line_mode import LinePuzzle
from kenken_tui.core.errors import GameError, IllegalMoveError
from kenken_tui.core.game import Game
from kenken_tui.core.grid import Cell, cell_name
from kenken_tui.core.kenken import moves, rules
from kenken_tui.core.kenken.moves import SAVE_AND_QUIT, read_typed_move
from kenken_tui.core.kenken.puzzle import Puzzle
from kenken_tui.core.kenken.rules import KenKenGame
from kenken_tui.core.language import tr, tr_number
from kenken_tui.core.text import printable
from kenken_tui.core.text_lines import shortened, tidy
from kenken_tui.storage.files.out_files import out_path, read_out_file

_MOST_UNUSABLE_LINES = 1000

_PROMPT = ">"
_LONGEST_LINE = 1_000_000
_ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


class _RefusedError(Exception):
    """A typed line that cannot be played. Its text is the two lines that say so."""

    def __init__(self, heading: str, cause: object) -> None:
        super().__init__(f"{heading}\n{tr('Reason: {cause}', cause=cause)}")


def run(args: argparse.Namespace) -> int:
    opened = _with_out_file(LinePuzzle.load(args.i, rules_from(args)), resume=args.resume)
    game = Game(rules.RULES, opened.puzzle)
    game.play(moves.enter_grid(game.puzzle, game.position, opened.start))
    with _signals_as_ctrl_c():
        try:
            _play(opened, game)
        except KeyboardInterrupt:
            print_message("")
        finally:
            opened.save(game.position.digits)
    return DONE


def _with_out_file(opened: LinePuzzle, *, resume: bool) -> LinePuzzle:
    """Go on from the out-file if asked to, or else say that there is one."""
    path = out_path(opened.puzzle, opened.path)
    if not os.access(os.curdir, os.W_OK):
        print_message(
            tr("This folder is read-only, so the game cannot be saved to {file}", file=path)
        )
    if not os.path.lexists(path):
        if resume:
            print_message(
                tr("There is no {file} to go on from, so this is a fresh game", file=path)
            )
    elif resume:
        return opened._replace(start=read_out_file(opened.puzzle, path))
    else:
        print_message(tr("{file} holds an earlier game: add --resume to go on from it", file=path))
    return opened


def _play(opened: LinePuzzle, game: KenKenGame) -> None:
    opened.show_legend()
    if not game.is_won:
        opened.show_grid(opened.start)
        print_result(_instructions(opened.puzzle))
        _take_turns(opened, game, _typed_lines())
    if game.is_won:
        opened.show_solved(game.position.digits)


def _instructions(puzzle: Puzzle) -> str:
    numbered = "i,j,val" if puzzle.variant.has_usual_values else "i,j"
    commands = {
        "i,j=val": tr("for entering val at position (i,j)"),
        f"i,j={_clearing_value(puzzle)} ": tr("for clearing cell (i,j)"),
        "0,0=0 ": tr("for saving and ending the game"),
    }
    numbering = tr("{names} numbering is from [1..{size}]", names=numbered, size=puzzle.size)
    lines = [f"{_PROMPT}{command}: {purpose}" for command, purpose in commands.items()]
    lines += [tr("Notice: {rule}", rule=rule) for rule in (numbering, *puzzle.unusual_rules)]
    return "\n".join(["", *lines])


def _clearing_value(puzzle: Puzzle) -> str:
    return "" if 0 in puzzle.variant.values else "0"


def _take_turns(opened: LinePuzzle, game: KenKenGame, lines: Iterable[str]) -> None:
    unusable = 0
    for line in lines:
        unusable += 1
        if unusable > _MOST_UNUSABLE_LINES and not is_terminal(sys.stdin):
            raise GameError(
                tr(
                    "Standard input has {count} lines with no move",
                    count=tr_number(_MOST_UNUSABLE_LINES),
                )
            )
        if not line or line.startswith("#"):
            continue
        try:
            command = _read_command(game.puzzle, line)
            unusable = 0
            if command == SAVE_AND_QUIT:
                return
            _make_move(game, *command)
        except _RefusedError as refusal:
            print_result(str(refusal))
        if game.is_won:
            return
        opened.show_grid(game.position.digits)


def _read_command(puzzle: Puzzle, line: str) -> tuple[Cell, int]:
    try:
        cell, _ = command = read_typed_move(line, puzzle.variant)
        if command != SAVE_AND_QUIT:
            rules.check_range(puzzle, cell)
    except IllegalMoveError as error:
        raise _RefusedError(tr("Error: Position or value out of range!"), error) from None
    except GameError as error:
        raise _RefusedError(
            tr("Error: Wrong format of command!"), tr("{cause}; 0,0=0 ends the game", cause=error)
        ) from None
    return command


def _make_move(game: KenKenGame, cell: Cell, digit: int) -> None:
    if digit:
        _check_entry(game, cell, digit)
    game.play(moves.enter(game.puzzle, game.position, {cell: digit}))
    if not digit:
        print_result(tr("Value cleared!"))


def _check_entry(game: KenKenGame, cell: Cell, digit: int) -> None:
    if held := game.position.digit_at(cell):
        name, value = cell_name(cell), game.puzzle.variant.value(held)
        clearing = f"{name.strip('()')}={_clearing_value(game.puzzle)}"
        raise _RefusedError(
            tr("Error: Cell is already filled!"),
            tr(
                "{cell} already has {digit}: clear it first with {command}",
                cell=name,
                digit=value,
                command=clearing,
            ),
        )
    try:
        rules.check_digit(game.puzzle, game.position, cell, digit)
    except IllegalMoveError as error:
        raise _RefusedError(tr("Error: Illegal value insertion!"), error) from None


def _typed_lines() -> Iterator[str]:
    """Prompt for each line. Piped lines are echoed, so the output reads as a terminal would."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace", newline=None)
    while True:
        print_result(_PROMPT, end="")
        line = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        if not line:
            print_result("")
            return
        if len(line) == _LONGEST_LINE:
            raise GameError(
                tr(
                    "Standard input has a line of over {count} characters",
                    count=tr_number(_LONGEST_LINE),
                )
            )
        # What is dropped here is all that tells UTF-16 from ASCII: a mark, and zero bytes.
        text = printable(tidy(line)).lstrip("\ufffd").strip()
        if not is_terminal(sys.stdin):
            print_result(shortened(text))
        yield text


@contextmanager
def _signals_as_ctrl_c() -> Iterator[None]:
    """Let a closed terminal or a `kill` end the game as Ctrl+C does, so that it is saved."""
    before = [signal.signal(number, signal.default_int_handler) for number in _ENDING_SIGNALS]
    try:
        yield
    finally:
        for number, handler in zip(_ENDING_SIGNALS, before, strict=True):
            signal.signal(number, handler)
