import pytest

from kenken_tui.storage.files.table_cache import TableCache, cache_folder

TABLE = bytes(range(256)) * 9


def test_a_table_is_built_once_and_kept_in_the_cache_folder(home):
    assert TableCache(pytest.fail).get_or_build("a", lambda: TABLE) == TABLE
    assert TableCache(pytest.fail).get_or_build("a", pytest.fail) == TABLE
    assert list(home.rglob("*.*")) == [home / "cache" / "a.gz"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda data: data[:-9],
        lambda data: data[:40] + bytes([data[40] ^ 1]) + data[41:],
        lambda _: (cache_folder() / "b.gz").read_bytes(),
    ],
    ids=["emptied", "cut", "one bit", "another table"],
)
def test_a_damaged_table_is_built_and_kept_again(damage):
    for name in "ab":
        TableCache(pytest.fail).get_or_build(name, lambda: TABLE)
    path = cache_folder() / "a.gz"
    path.write_bytes(damage(path.read_bytes()))
    assert TableCache(pytest.fail).get_or_build("a", lambda: b"new") == b"new"
    assert TableCache(pytest.fail).get_or_build("a", pytest.fail) == b"new"


def test_with_nowhere_to_keep_them_a_run_is_warned_once_and_builds_each_once(home):
    home.write_text("a file")
    warnings = []
    cache = TableCache(warnings.append)
    assert [cache.get_or_build("a", lambda: TABLE), cache.get_or_build("b", lambda: b"b")] == [
        TABLE,
        b"b",
    ]
    assert cache.get_or_build("a", pytest.fail) == TABLE
    assert ["cannot be kept" in warning for warning in warnings] == [True]


def test_the_first_table_that_cannot_be_kept_gives_the_warning(home):
    home.write_text("a file")
    warnings = []
    TableCache(warnings.append).get_or_build("a", lambda: TABLE)
    assert len(warnings) == 1
