"""`--lang` chooses the language of one run."""

from contextlib import suppress

import pytest

from kenken_tui.cli.main import main
from kenken_tui.core import language
from kenken_tui.storage import languages


@pytest.mark.parametrize("variable", ["LANGUAGE", "LC_ALL"])
def test_it_translates_argparse_and_leaves_the_systems_language_alone(
    monkeypatch, tmp_path, capsys, variable
):
    (tmp_path / "es.po").write_text('msgid "usage: "\nmsgstr "uso: "\n', encoding="utf-8")
    monkeypatch.setattr(languages, "asset_folder", lambda _: tmp_path)
    monkeypatch.setattr(language, "_catalogue", language._catalogue)
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv(variable, "en")
    with suppress(SystemExit):  # The tests' own `kenken` would put the environment back.
        main(["solve", "--help", "--lang", "es"])
    assert capsys.readouterr().out.startswith("uso: ")
    assert languages.system_language() == "en"
