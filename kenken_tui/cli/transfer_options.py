"""The arguments of `export` and `import`."""

import argparse

from kenken_tui.cli.program import Command


def _export_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the file to write")
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")


def _import_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file that export wrote")


_EXAMPLE = """example:
  kenken export my-games.jsonl    on the old computer
  kenken import my-games.jsonl    on the new one"""

EXPORT = Command(
    name="export",
    usage="%(prog)s FILE [--force]",
    summary="Write your games, drawings and progress to one file.",
    notes=_EXAMPLE,
    add_arguments=_export_arguments,
    choose=lambda _: "kenken_tui.cli.commands.exporting",
)
IMPORT = Command(
    name="import",
    usage="%(prog)s FILE",
    summary="Add an exported file to the games that are here.",
    notes=f"Nothing here is lost. A second import, or a bad file, changes nothing.\n\n{_EXAMPLE}",
    add_arguments=_import_arguments,
    choose=lambda _: "kenken_tui.cli.commands.importing",
)
