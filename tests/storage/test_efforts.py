import json

from kenken_tui.core.game import Help
from kenken_tui.core.kenken.tutor.effort import effort
from kenken_tui.storage import efforts
from kenken_tui.storage.export_file import read_export
from kenken_tui.storage.transfer import export_to
from tests.command_line import kenken
from tests.storage.stores import PUZZLE, add_wins, store_in, tamper


def test_older_wins_without_help_are_measured_once_and_exported(home, tmp_path):
    with store_in(home) as store:
        add_wins(store, [100] * 7 + [80] * 7)
        add_wins(store, [1], help_used=[Help.HINT])
        add_wins(store, [3])
        tamper(home, "UPDATE games SET puzzle = 'nonsense' WHERE seconds = 3")
        stats = json.loads(kenken("stats", "--json").out)
        assert (stats["seconds_played"], stats["trend"]["change"]) == (1264, -0.2)
        assert efforts.unmeasured_puzzles(store.database, "") == {}
    lines = kenken("stats").out.splitlines()
    assert lines[0].endswith("Time played: 21 min")
    assert "You are 20% faster than before, on puzzles just as hard." in lines
    line = lines.index("   100% " + "█─" * 7 + "──" * 7)
    assert lines[line + 1].split() == ["█"] * 7 + ["▆"] * 7
    export_to(str(tmp_path / "export"), print, replace=False)
    export = read_export(tmp_path / "export")
    assert export.execute("SELECT max(effort) FROM games").fetchone()[0] == effort(PUZZLE)
    export.close()


def test_measuring_that_is_stopped_gives_no_puzzle_up(home):
    with store_in(home) as store:
        add_wins(store, [9])
        assert efforts.measure(efforts.unmeasured_puzzles(store.database, ""), lambda: True) == {}
