import os
from pathlib import Path

import pytest

from kenken_tui.core.errors import GameError
from kenken_tui.core.grid import filled_with, with_changes
from kenken_tui.storage.files.out_files import EmptyGridError, read_out_file, write_out_file
from tests.written_puzzles import KK4X4, SOLUTION, any_puzzle

OUT = Path("out-p.txt")
EMPTY = filled_with(0, 4, 4)
BEGUN = with_changes(EMPTY, {(0, 0): 2})
FURTHER = with_changes(BEGUN, {(0, 1): 4})
OTHER = with_changes(EMPTY, {(3, 3): 1})


def save(digits, **options):
    return write_out_file(KK4X4, digits, Path("elsewhere/p.txt"), **options)


def folder():
    return {path.name: read_out_file(KK4X4, path) for path in Path().iterdir()}


def test_saving_as_a_game_goes_on_leaves_one_file():
    for digits in (EMPTY, BEGUN, BEGUN, FURTHER, SOLUTION, OTHER):
        assert save(digits) == (OUT, None)
        assert folder() == {"out-p.txt": digits}


def test_each_unfinished_game_gets_a_backup_of_its_own():
    backups = [save(digits).backup for digits in (FURTHER, OTHER, BEGUN)]
    assert backups == [None, Path("out-p.txt.bak"), Path("out-p.txt.2.bak")]
    assert folder() == {"out-p.txt": BEGUN, "out-p.txt.bak": FURTHER, "out-p.txt.2.bak": OTHER}


def test_a_fresh_game_keeps_the_old_one_even_if_it_has_the_same_digits():
    save(BEGUN)
    assert save(SOLUTION, began_as=EMPTY).backup


def test_a_resumed_game_may_change_its_digits():
    save(FURTHER)
    assert not save(OTHER, began_as=FURTHER).backup


@pytest.mark.parametrize("old", [BEGUN, SOLUTION])
def test_an_empty_grid_replaces_nothing(old):
    save(old)
    with pytest.raises(EmptyGridError):
        save(EMPTY, began_as=old)
    assert folder() == {"out-p.txt": old}


def test_a_file_that_is_not_this_puzzles_is_kept():
    write_out_file(any_puzzle(4, seed=1), BEGUN, Path("p.txt"))
    for old in (OUT.read_bytes(), b"\0my notes"):
        OUT.write_bytes(old)
        assert save(FURTHER).backup.read_bytes() == old


def test_a_puzzle_from_no_file_gets_a_name_of_its_own():
    names = [write_out_file(each, BEGUN, None).path for each in (KK4X4, any_puzzle(4, seed=1))]
    assert names[0] == Path("out-4x4-3sw8n4ol.txt") != names[1]


def test_a_name_too_long_to_extend_gives_way_to_the_made_one():
    assert write_out_file(KK4X4, BEGUN, Path("n" * 253)).path == Path("out-4x4-3sw8n4ol.txt")


def test_a_failed_write_leaves_the_old_file_and_no_other(monkeypatch):
    written, unlink = [], Path.unlink

    def fail(descriptor):
        written.append(descriptor)
        raise OSError(28, "No space left on device")

    def unlink_as_on_windows(path, **options):
        with pytest.raises(OSError):  # The file must be closed by now.
            os.fstat(written[-1])
        unlink(path, **options)

    save(BEGUN)
    monkeypatch.setattr("os.fsync", fail)
    monkeypatch.setattr(Path, "unlink", unlink_as_on_windows)
    for digits in (FURTHER, OTHER):
        with pytest.raises(GameError, match=r"Cannot write out-p\.txt: no space left"):
            save(digits)
        assert folder() == {"out-p.txt": BEGUN}


def test_a_folder_in_the_way_is_reported():
    OUT.mkdir()
    with pytest.raises(GameError, match="not an ordinary file"):
        save(BEGUN)
