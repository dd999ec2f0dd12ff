"""A command line: one way to play, and some script commands. Both programs are built from this."""

import argparse
import gc
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import NamedTuple, NoReturn

from kenken_tui import __version__
from kenken_tui.cli.console import BAD_INPUT, run_guarded, tell
from kenken_tui.core.errors import GameError
from kenken_tui.core.text import listed
from kenken_tui.core.text_lines import quoted

_HELP_WIDTH = 80
_NUMBERED_BOARD = r"[0-9 ]+(/[0-9 ]+)+(:gap-first)?"


class UsageError(GameError):
    """The options do not go together."""


class Command(NamedTuple):
    """`choose` checks the arguments and names the module whose `run(args)` does the work.

    No module is imported until it is chosen, so a command pays only for itself at start-up.
    """

    name: str
    usage: str
    summary: str
    notes: str
    add_arguments: Callable[[argparse.ArgumentParser], None]
    choose: Callable[[argparse.Namespace], str]


class Program(NamedTuple):
    name: str
    play: Command
    commands: Sequence[Command]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        tell(f"{self.prog}: error: {message}")
        tell(f"For more, try: {self.prog} --help")
        raise SystemExit(BAD_INPUT)


def run_program(program: Program, argv: Sequence[str] | None) -> int:
    return run_guarded(partial(_run, program, sys.argv[1:] if argv is None else argv))


def refuse_with(args: argparse.Namespace, what: str, *options: str) -> None:
    """Raise `UsageError` if any of these options was given beside `what`."""
    for option in options:
        value = getattr(args, option.lstrip("-").replace("-", "_").lower())
        if value is not None and value is not False:
            raise UsageError(f"{option} cannot be used with {what}")


def _run(program: Program, argv: Sequence[str]) -> int:
    command = next((each for each in program.commands if [each.name] == [*argv[:1]]), program.play)
    parser = _parser(program, command)
    words = _glued(argv if command is program.play else argv[1:])
    # Options may stand between puzzles, but the mixed parser knows nothing of `--`.
    parse = parser.parse_known_args if "--" in words else parser.parse_known_intermixed_args
    args, strays = parse(words)
    if strays and command is program.play:
        # A numbered board is shared with spaces, at which a shell cuts it up.
        whole = " ".join([args.puzzle or "", *strays])
        if re.fullmatch(_NUMBERED_BOARD, whole):
            args.puzzle, strays = whole, []
    try:
        if strays:
            raise UsageError(_about_strays(program, argv[0], strays))
        module = command.choose(args)
    except GameError as error:
        parser.error(str(error))
    return _import_command(module)(args)


def _import_command(module: str) -> Callable[[argparse.Namespace], int]:
    """What is imported lives to the end, so the collector is spared it, now and on exit."""
    gc.disable()
    try:
        run: Callable[[argparse.Namespace], int] = import_module(module).run
    finally:
        gc.freeze()
        gc.enable()
    return run


def _parser(program: Program, command: Command) -> argparse.ArgumentParser:
    description = command.summary
    if command is program.play:
        rows = (f"  {each.name:10}{each.summary}" for each in program.commands)
        description += "\n\ncommands, each with its own --help:\n" + "\n".join(rows)
    parser = _Parser(
        prog=f"{program.name} {command.name}".strip(),
        usage=command.usage,
        description=description,
        epilog=command.notes,
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=_HELP_WIDTH),
        allow_abbrev=False,  # An abbreviation in someone's script would break on a new option.
    )
    parser.add_argument("--version", action="version", version=f"{program.name} {__version__}")
    command.add_arguments(parser)
    return parser


def _about_strays(program: Program, first: str, strays: Sequence[str]) -> str:
    """A mistyped command passes for a puzzle, and leaves the real puzzle over."""
    names = [command.name for command in program.commands]
    if first.isalpha() and first not in names:
        return f"no command is called {quoted(first)}: choose {listed(names, 'or')}"
    return f"unrecognized arguments: {' '.join(strays)}"


def _glued(argv: Sequence[str]) -> list[str]:
    """argparse would take the value in `--ops -/` for another option."""
    words: list[str] = []
    for word in argv:
        if words[-1:] == ["--ops"] and not word.startswith("--"):
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words
