"""Parsing a command line and running the chosen command. Both programs are built from this."""

import argparse
import gc
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import NamedTuple, NoReturn

from kenken_tui import __version__
from kenken_tui.cli.console import BAD_INPUT, print_message, run_guarded
from kenken_tui.core import shell
from kenken_tui.core.errors import GameError
from kenken_tui.core.language import ENGLISH, tr, translatable
from kenken_tui.core.text import join_words
from kenken_tui.core.text_lines import quoted
from kenken_tui.storage.languages import (
    argparse_in,
    languages,
    players_language,
    use_language,
)

_HELP_WIDTH = 80
_NUMBERED_BOARD = r"[0-9 ]+(/[0-9 ]+)+(:gap-first|:spiral)?"
_ARGPARSE_WORDS = (  # They are listed here only to get them into the catalogues.
    translatable("usage: "),
    translatable("positional arguments"),
    translatable("options"),
    translatable("show this help message and exit"),
    translatable("argument %(argument_name)s: %(message)s"),
    translatable("expected one argument"),
    translatable("ignored explicit argument %r"),
    translatable("invalid choice: %(value)r (choose from %(choices)s)"),
    translatable("not allowed with argument %s"),
    translatable("the following arguments are required: %s"),
)


class UsageError(GameError):
    """The options do not go together."""


class Command(NamedTuple):
    """A command's help, its arguments, and the function that runs it."""

    usage: str
    epilog: str
    add_arguments: Callable[[argparse.ArgumentParser], None]
    run: Callable[[argparse.Namespace], int]
    """Returns the exit status."""
    check_arguments: Callable[[argparse.Namespace], None] = lambda _: None
    """A `GameError` from this is shown with the usage."""
    is_full_screen: Callable[[argparse.Namespace], bool] = lambda _: False
    """Full-screen commands use the player's language. The others default to English."""


class Subcommand(NamedTuple):
    """A line in a program's list of commands."""

    name: str
    summary: str
    command: Command | str
    """Usually the name of the module whose `COMMAND` it is, which is imported only if chosen."""


class Program(NamedTuple):
    """`kenken-tui` or `sliding-tui`. `play` is what runs when no subcommand is named."""

    name: str
    summary: str
    play: Command
    subcommands: Sequence[Subcommand]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        print_message(tr("{program}: error: {cause}", program=self.prog, cause=message))
        print_message(tr("For more, try: {program} --help", program=self.prog))
        raise SystemExit(BAD_INPUT)


def run_program(program: Program, argv: Sequence[str] | None) -> int:
    """Run the command that the arguments name, and return the exit status."""
    return run_guarded(partial(_run, program, sys.argv[1:] if argv is None else argv))


def refuse_options_with(args: argparse.Namespace, what: str, *options: str) -> None:
    """Raise `UsageError` if any of these options was given together with `what`."""
    if option := first_given(args, *options):
        raise UsageError(tr("{option} cannot be used with {other}", option=option, other=what))


def first_given(args: argparse.Namespace, *options: str) -> str | None:
    """The first of these options that is on the command line."""
    for option in options:
        value = getattr(args, option.lstrip("-").replace("-", "_").lower())
        if value is not None and value is not False:
            return option
    return None


@contextmanager
def pausing_gc() -> Iterator[None]:
    """For importing a command. Modules live to the end, so collecting them only wastes time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _run(program: Program, argv: Sequence[str]) -> int:
    language, argv = _take_language(program, argv)
    use_language(language or ENGLISH)
    with argparse_in(language or ENGLISH):
        command, args = _parse(program, argv)
    if command.is_full_screen(args) and not language:
        use_language(players_language())
    return command.run(args)


def _parse(program: Program, argv: Sequence[str]) -> tuple[Command, argparse.Namespace]:
    """The command that is asked for, and its checked arguments. Exits on --help or bad usage."""
    subcommand = next((each for each in program.subcommands if each.name in argv[:1]), None)
    command = _load_command(subcommand) if subcommand else program.play
    parser = _parser(program, subcommand, command)
    words = _join_dashed_values(argv[1:] if subcommand else argv)
    # Intermixed parsing allows options between puzzles, but mishandles `--`.
    parse = parser.parse_known_args if "--" in words else parser.parse_known_intermixed_args
    args, extra_words = parse(words)
    if extra_words and not subcommand:
        # A numbered board has spaces, so a shell splits one that is not quoted.
        whole = " ".join([args.puzzle or "", *extra_words])
        if re.fullmatch(_NUMBERED_BOARD, whole):
            args.puzzle, extra_words = whole, []
    if shell.IS_WINDOWS and "puzzles" in args:
        args.puzzles = [name for word in args.puzzles for name in _expand_wildcards(word)]
    try:
        if extra_words:
            raise UsageError(_extra_words_error(program, argv[0], extra_words))
        command.check_arguments(args)
    except GameError as error:
        parser.error(str(error))
    return command, args


def _expand_wildcards(word: str) -> list[str]:
    """Windows' shells leave this to the program. A puzzle's text matches no file, so it stays."""
    if not {"*", "?"} & {*word}:
        return [word]
    from glob import glob

    with suppress(ValueError):  # It is too long for a path.
        return sorted(glob(word.replace("[", "[[]")), key=str.casefold) or [word]  # noqa: PTH207
    return [word]


def _take_language(program: Program, argv: Sequence[str]) -> tuple[str | None, list[str]]:
    """Parse `--lang` first, so that help and errors are translated. Also returns the rest."""
    usage = "%(prog)s --lang CODE ..."
    parser = _Parser(prog=program.name, usage=usage, add_help=False, allow_abbrev=False)
    _add_language(parser)
    end = argv.index("--") if "--" in argv else len(argv)
    args, others = parser.parse_known_args(argv[:end])
    return args.lang, [*others, *argv[end:]]


def _add_language(parser: argparse.ArgumentParser) -> None:
    help = tr("the language to use: %(choices)s")
    parser.add_argument("--lang", metavar="CODE", type=str.lower, choices=languages(), help=help)


def _load_command(subcommand: Subcommand) -> Command:
    if isinstance(subcommand.command, Command):
        return subcommand.command
    with pausing_gc():
        command: Command = import_module(subcommand.command).COMMAND
    return command


def _description(program: Program) -> str:
    rows = (f"  {each.name:10}{tr(each.summary)}" for each in program.subcommands)
    return "\n".join([tr(program.summary), "", tr("commands, each with its own --help:"), *rows])


def _parser(
    program: Program, subcommand: Subcommand | None, command: Command
) -> argparse.ArgumentParser:
    parser = _Parser(
        prog=f"{program.name} {subcommand.name}" if subcommand else program.name,
        usage=tr(command.usage),
        description=tr(subcommand.summary) if subcommand else _description(program),
        epilog=tr(command.epilog),
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=_HELP_WIDTH),
        allow_abbrev=False,  # An abbreviation in someone's script would break on a new option.
    )
    version = f"{program.name} {__version__}"
    parser.add_argument("--version", action="version", version=version, help=tr("show the version"))
    _add_language(parser)
    command.add_arguments(parser)
    return parser


def _extra_words_error(program: Program, first: str, extra_words: Sequence[str]) -> str:
    """A mistyped command is parsed as a puzzle, which leaves its arguments over."""
    names = [each.name for each in program.subcommands]
    if first.isalpha() and first not in names and not os.path.lexists(first):
        return tr(
            "no command is called {name}: choose {names}",
            name=quoted(first),
            names=join_words(names, "or"),
        )
    return tr("unrecognized arguments: {words}", words=" ".join(extra_words))


def _join_dashed_values(argv: Sequence[str]) -> list[str]:
    """Make `--ops -/` or `--digits -1,0,1` one word, or argparse would see another option."""
    words: list[str] = []
    for word in argv:
        if words[-1:] in (["--ops"], ["--digits"]) and not word.startswith("--"):
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words
