"""Bring the catalogues up to date with the game's words: python -m tools.catalogues [NEW_CODE]

A message that is no longer used is dropped. A new one is added with no translation or, if it is
close to an old one, with that translation and the flag `fuzzy`. The game uses neither.
"""

import ast
import sys
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
LOCALES = ROOT / "assets" / "locales"

_MESSAGE_ARGUMENTS = {
    **dict.fromkeys(("tr", "translatable", "tr_date"), slice(1)),
    **dict.fromkeys(("bind", "remappable", "digit_keys"), slice(2, 4)),
    **dict.fromkeys(("arrows", "shifted_arrows", "listed_as_one"), slice(1, 3)),
}
_MESSAGE_FIELDS_OF_LESSONS = ("idea", "task", "title", "text", "farewell")


def template() -> Catalog:
    """Every message, with the file that it is first used in."""
    catalog = Catalog(project="kenken-tui", fuzzy=False)
    for path in _files("kenken_tui/**/*.py", "sliding_tui/**/*.py", "assets/lessons/**/*.toml"):
        messages = _messages_in_code(path) if path.suffix == ".py" else _messages_in_lesson(path)
        for message in messages:
            is_new = message not in catalog
            place = [(path.relative_to(ROOT).as_posix(), 0)] if is_new else []
            catalog.add(message, locations=place)
    return catalog


def read(code: str) -> Catalog:
    with (LOCALES / f"{code}.po").open("rb") as file:
        return read_po(file, locale=code, abort_invalid=True)


def write(code: str, catalog: Catalog) -> None:
    with (LOCALES / f"{code}.po").open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def is_translated(message: Message) -> bool:
    forms = message.string if message.pluralizable else [message.string]
    return bool(forms) and all(forms) and not message.fuzzy


def _new_catalog(code: str) -> Catalog:
    """Without the sample names and addresses that Babel puts in a header."""
    return Catalog(
        code,
        header_comment="# Glossary: the one word for cage, for clue, for mark, and so on.",
        project="kenken-tui",
        version="2",
        msgid_bugs_address="none",
        revision_date=datetime.now(UTC),
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def _files(*patterns: str) -> list[Path]:
    return [path for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def _messages_in_code(path: Path) -> Iterator[str | tuple[str, ...]]:
    """Babel's own extractor takes one message from a call, and none from inside an f-string."""
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    calls = [it for it in nodes if isinstance(it, ast.Call) and isinstance(it.func, ast.Name)]
    for call in sorted(calls, key=lambda it: (it.lineno, it.col_offset)):
        texts = [it.value if isinstance(it, ast.Constant) else None for it in call.args]
        if call.func.id == "tr_count":
            yield tuple(texts[:2])
        elif call.func.id in _MESSAGE_ARGUMENTS:
            yield from filter(None, texts[_MESSAGE_ARGUMENTS[call.func.id]])


def _messages_in_lesson(path: Path) -> Iterator[str]:
    lesson = tomllib.loads(path.read_text(encoding="utf-8"))
    for table in (lesson, *lesson.get("cues", ())):
        yield from (table[name] for name in _MESSAGE_FIELDS_OF_LESSONS if table.get(name))


def main(new_codes: list[str]) -> None:
    messages = template()
    catalogs = {code: _new_catalog(code) for code in new_codes}
    catalogs |= {path.stem: read(path.stem) for path in LOCALES.glob("*.po")}
    for code, catalog in catalogs.items():
        catalog.update(messages, update_creation_date=False, update_header_comment=False)
        write(code, catalog)
        left = sum(not is_translated(each) for each in catalog if each.id)
        print(f"{code}: {len(catalog)} messages, {left} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
