import io
import os
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.kenken import formats
from kenken_tui.core.record import Kind
from kenken_tui.core.sliding import notation
from kenken_tui.storage.files import sources as source_files
from kenken_tui.storage.files.file_io import MAX_BYTES
from kenken_tui.storage.files.opening import (
    needs_more_lines,
    puzzles_in_argument,
    puzzles_in_pasted_text,
)
from kenken_tui.storage.files.sources import kenken_sources, sliding_sources
from tests.written_puzzles import KEEN_ID, KK4X4, LAYOUTS, SHARE_ID, TEXTS

COLOURED = "RGB/GBR/BY.:BR/BY"
NUMBERED = "1 2 3/4 5 6/7 0 8"


def saved(content, name="p.txt"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def results(sources):
    """What each source gives: its name, and its puzzle or its error."""
    found = []
    for source in sources:
        try:
            loaded = source.load()
            found.append((source.name, getattr(loaded, "puzzle", loaded)))
        except PuzzleError as error:
            found.append((source.name, str(error)))
    return found


WINDOWS_TEXT = "Café – lundi\r\n" + TEXTS["text"].replace("* ", "×\xa0").replace("\n", "\r\n")


@pytest.mark.parametrize("ending", [b"", b"\x1a"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_usual_encoding_is_read(encoding, ending):
    data = WINDOWS_TEXT.encode(encoding) + ending
    assert results(kenken_sources(saved(data))) == [("p.txt", KK4X4)]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        *((WINDOWS_TEXT.encode(name), "no byte-order mark") for name in ("utf-16-le", "utf-16-be")),
        *((f"\ufeff{WINDOWS_TEXT}".encode(name), "UTF-32") for name in ("utf-32-le", "utf-32-be")),
        (WINDOWS_TEXT.encode("utf-16")[:-1], "cut short"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_any_other_encoding_is_refused_with_the_cause(data, cause):
    [(_, error)] = results(kenken_sources(saved(data)))
    assert cause in error
    assert error.endswith("save it as UTF-8")


def test_a_fault_names_the_file_and_the_line():
    (found,) = results(kenken_sources(saved("# note\n\n" + TEXTS["text"].replace("7+", "7$"))))
    assert found[1].startswith("p.txt, line 5: unknown operator")


def test_a_collection_goes_on_past_a_bad_line():
    name = saved(f"My puzzles\noops\n{KEEN_ID}\n\n# two\n{KEEN_ID[:-2]}\n{SHARE_ID}\n")
    found = dict(results(kenken_sources(name)))
    assert list(found) == ["p.txt:2", "p.txt:3", "p.txt:6", "p.txt:7"]
    assert found["p.txt:3"] == found["p.txt:7"] == KK4X4
    assert found["p.txt:6"].startswith("p.txt, line 6: the Keen ID has 6 clues")
    assert [source.path for source in kenken_sources(name)] == [None] * 4


UNKNOWN_LAYOUTS = {
    "numbered cages": "3 4\n0 0 1\n2 3 1\n2 3 3\n0 + 5\n1 / 3\n2 - 2\n3 * 4",
    "numbers only": "3 4\n1 5 2 1 1 1 2\n4 3 2 1 3 2 3\n2 2 2 2 1 3 1\n3 4 3 2 2 3 2 3 3",
    "from 0 with no size": "+ 5 (0,0) (0,1)\n/ 3 (0,2) (1,2)\n- 2 (1,0) (2,0)",
    "a0 with no size": "+5 a0 a1\n/3 a2 b2\n-2 b0 c0\n*4 b1 c1 c2",
    "labels": "r1.5+,r1,r2.3/\nr3.2-,r4.4*,r2\nr3,r4,r4",
    "hashes": "3\n5#0-1#+\n3#2-5#/\n3#3-6#+\n3#4-7-8#*",
    "operator last": "2\n3 (1,1) (1,2) +\n2 (2,1) (2,2) *",
    "colons": "2\n3: (1,1) (1,2)\n3: (2,1) (2,2)",
    "numbered list": "1: add, 3, 0 1\n2: mul, 2, 2 3",
    "words in a legend": "AAB\nCDB\nCDD\nA add 5\nB div 3\nC sub 2\nD mul 4",
    "another save": "CELL:0:0:0:3+\nCELL:1:0:1:\nCAGE:0:1:3:0,1",
    "yaml": "cages:\n- target: 3\n  op: '+'\n- target: 2\n  op: '*'",
    "program": 'cages = [\n{"target": 1, "cells": [[0, 0]]},\n]',
    "javascript": "{\nsize: 1,\ncages: [{target: 1}]\n}",
    "json lines": '{"id": 1}\n{"id": 2}\n{"id": 3}',
    "a solution": "1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1",
    "with a solution": "4\n[0,1] a 3\n[2,3] a 7\n[4,5] m 2\n[6,7] m 12\n%\n1 2 3 4\n2 1 4 3",
    "start and goal": "1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n4 5 6\n7 8 0",
}


@pytest.mark.parametrize("name", UNKNOWN_LAYOUTS)
def test_an_unknown_layout_gets_one_error_that_says_so(name):
    file = saved(UNKNOWN_LAYOUTS[name])
    for found in (results(kenken_sources(file)), results(sliding_sources(file)), pasted(file)):
        [(_, error)] = found
        assert "in any known format" in error or "not know this layout" in error
        assert ", line " not in error


def test_moves_with_no_board_are_named_as_that_by_both_games():
    file = saved("URDL2")
    for found in (results(kenken_sources(file)), results(sliding_sources(file))):
        assert "moves, with no board" in found[0][1]


def test_a_pasted_board_with_a_slip_gets_the_error_of_its_own_game():
    assert "Tile 4 is on the board 2 times" in pasted("1 2 3/4 4 6/7 0 8")[0][1]


def test_a_link_or_a_list_of_moves_is_called_that():
    link = "https://example.org/replay?r=eJy.html"
    for found in (kenken_sources(link), sliding_sources(saved(link))):
        assert "a link that this game cannot read" in results(found)[0][1]
    assert "moves, with no board" in results(sliding_sources(saved("URDL2")))[0][1]


def test_a_collection_of_faulty_puzzles_or_for_the_other_game_gets_its_true_causes():
    found = results(kenken_sources(saved(f"{SHARE_ID[:-1]}\n" * 2)))
    assert ["copy it again" in error for _, error in found] == [True, True]
    [(_, error)] = results(kenken_sources(saved(f"{NUMBERED}\n{COLOURED}\n")))
    assert "give it to sliding-tui" in error


def test_text_puzzles_may_follow_one_another():
    text = TEXTS["text"]
    found = results(kenken_sources(saved(f"{text}\n{text.replace('7+', '7$')}{text}")))
    assert [name for name, _ in found] == ["p.txt:1", "p.txt:10", "p.txt:18"]
    assert found[1][1].startswith("p.txt, line 12:")
    assert found[2][1] == KK4X4


@pytest.mark.parametrize("text", [KEEN_ID, SHARE_ID])
def test_an_id_under_a_title_or_broken_over_lines_is_one_puzzle(text):
    for content in (f"Monday\n{text}\n", f"{text[:10]}\n  {text[10:20]}\n{text[20:]}"):
        (source,) = kenken_sources(saved(content))
        assert (source.path, source.load().puzzle) == (Path("p.txt"), KK4X4)


def test_a_collection_takes_no_memory_beyond_its_text():
    name = saved(f"{KEEN_ID}\n" * 8_000)
    sources = kenken_sources(name)
    next(sources)
    tracemalloc.start()
    count = sum(1 for _ in sources)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 7_999
    assert peak < 250_000  # Python keeps 2,000 freed tuples for reuse, which is most of this.


def test_an_argument_is_a_file_if_there_is_one_and_otherwise_text():
    assert results(kenken_sources(SHARE_ID)) == [(SHARE_ID, KK4X4)]
    assert "empty" in results(kenken_sources(saved("", SHARE_ID)))[0][1]
    assert results(kenken_sources("kk4x4.txt")) == [("kk4x4.txt", "kk4x4.txt: no such file")]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: ".", "folder"),
        (lambda: "", "empty"),
        (lambda: "4:oops!", "not a puzzle in any known format"),
        (lambda: "a\0b.txt", "cannot be read"),
        (lambda: "x" * 1000 + ".txt", "no such file" if os.name == "nt" else "cannot be read"),
        (lambda: saved(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "binary"),
        (lambda: saved(bytes(5000)), "binary"),
        (lambda: saved("{\\rtf1\\ansi\\ansicpg1252\n" + TEXTS["text"] + "}"), "as plain text"),
        (lambda: saved(b"#" * (MAX_BYTES + 1)), "limit is 10 MB"),
        (lambda: saved(b"y\n" * 4_500_000), "limit is 20,000 lines"),
    ],
)
def test_what_is_no_puzzle_file_is_refused_with_the_cause(make, cause):
    argument = make()
    for sources in (kenken_sources, sliding_sources):
        (found,) = results(sources(argument))
        assert cause in found[1] or "no puzzle here" in found[1]


def test_an_endless_stream_is_refused(monkeypatch):
    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            return len(buffer)

    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(Endless())))
    assert results(kenken_sources("-")) == [
        ("-", "standard input: it is too large: the limit is 10 MB")
    ]


def pasted(text):
    try:
        return results(puzzles_in_pasted_text(text, Kind.KENKEN).sources)
    except PuzzleError as error:
        return [("", str(error))]


def test_the_saved_games_are_never_opened_as_a_puzzle(home):
    home.mkdir()
    (home / "games.db").write_text(KEEN_ID)
    assert "holds your saved games" in pasted(str(home / "games.db"))[0][1]
    assert pasted(saved(KEEN_ID, "games.db")) == [("games.db", KK4X4)]


def test_pasted_text_may_be_a_puzzle_or_a_path(monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(Path.cwd()))
    path = Path(saved(TEXTS["text"], "my puzzle.txt")).absolute()
    paths = [f"'{path}' ", f'"{path}"\n', "~/my puzzle.txt", r"my\ puzzle.txt", path.as_uri()]
    paths += [f"& '{path}'", path.as_uri().replace("///", "//localhost/")]
    for text in [*paths, f" {KEEN_ID}\n", TEXTS["grid"].replace("\n", "\r")]:
        assert [puzzle for _, puzzle in pasted(text)] == [KK4X4], text
    assert pasted("-")[0][1].startswith("-: no such file")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("file:///C:/My%20games/p.txt", "C:/My games/p.txt"),
        ("file://server/share/p.txt", "//server/share/p.txt"),
        (r"& 'c:\Ann''s games\p.txt'", r"c:\Ann's games\p.txt"),
        ("/Screenshot\\ at\\ 9.41\u202fAM.png ", "/Screenshot at 9.41\u202fAM.png"),
    ],
)
def test_a_file_dropped_on_windows_or_macos_is_found(monkeypatch, text, name):
    monkeypatch.setattr("os.path.lexists", name.__eq__)
    monkeypatch.setattr(source_files, "is_special", lambda _: False)  # It would ask the server.
    assert source_files.input_from_pasted_text(text, source_files.looks_like_puzzle).name == name


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_the_game_never_waits_on_a_pasted_pipe():
    os.mkfifo("pipe")
    assert pasted("pipe") == [("", "pipe: it is not an ordinary file")]


def test_sliding_puzzles_come_one_a_line_or_as_rows():
    name = saved(f"Deals for Monday\n{COLOURED}\nRGB/GBX/BY.:BR\n3x3:1,2,3,4,5,6,7,0,8\n")
    good, bad, numbered = results(sliding_sources(name))
    assert good == ("p.txt:2", notation.read(COLOURED))
    assert bad[1].startswith("p.txt, line 3: 'X' in row 2")
    assert numbered[1] == notation.read(NUMBERED)
    for text in (COLOURED, NUMBERED):
        rows = "Best deal\n" + text.replace("/", "\r\n")
        assert results(sliding_sources(saved(rows))) == [("p.txt", notation.read(text))]
        assert results(sliding_sources(text)) == [(text, notation.read(text))]


@st.composite
def any_bytes(draw):
    start = draw(st.sampled_from(["", *TEXTS.values(), COLOURED, NUMBERED]))
    data = start.encode(draw(st.sampled_from(["utf-8", "utf-16"])))
    cut = draw(st.integers(0, len(data)))
    return data[:cut] + draw(st.binary(max_size=30)) + data[draw(st.integers(cut, len(data))) :]


@settings(max_examples=100)
@given(any_bytes())
def test_any_bytes_give_puzzles_or_our_own_error(data):
    name = saved(data)
    assert results(kenken_sources(name))
    assert results(sliding_sources(name))
    assert pasted(data.decode("latin-1"))


def puzzles_in(text):
    return [puzzle for _, puzzle in results(kenken_sources(saved(text)))]


@pytest.mark.parametrize("text", [*LAYOUTS.values(), TEXTS["keen"]], ids=[*LAYOUTS, "keen"])
@pytest.mark.parametrize(
    "posted",
    [
        lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
        lambda text: "".join(f">> {line}\n>>\n" for line in text.splitlines()),
        lambda text: f"Monday's puzzle\n\n{text}\n\nThanks for any help!\nSent from my phone\n",
    ],
    ids=["quoted", "quoted twice", "signed"],
)
def test_a_puzzle_in_a_message_reads_like_a_clean_one(text, posted):
    assert puzzles_in(posted(text)) == puzzles_in(text)


def test_a_quoted_sliding_puzzle_is_read():
    ((_, puzzle),) = results(sliding_sources(saved("> 1 2 3\n> 4 5 6\n> 7 0 8\n")))
    assert puzzle == results(sliding_sources(NUMBERED))[0][1]


def test_words_that_follow_without_a_gap_are_not_passed_over():
    (error,) = puzzles_in(TEXTS["text"].strip() + "\nseven plus (1,1)\n")
    assert "line 9" in error


def test_the_command_that_mends_a_file_names_that_file():
    name = saved(TEXTS["text"].replace("16*", "17*"), "my puzzle.txt")
    with pytest.raises(PuzzleError, match=r"""kenken edit ['"]my puzzle\.txt['"]$"""):
        puzzles_in_argument(name, Kind.KENKEN)


def test_a_lone_puzzle_is_read_once_on_its_way_to_the_screen(monkeypatch):
    texts, read = [], formats.read
    monkeypatch.setattr(formats, "read", lambda text, options: texts.append(text) or read(text))
    found = puzzles_in_argument(saved(TEXTS["text"]), Kind.KENKEN)
    assert (results(found.sources), len(texts)) == ([("p.txt", KK4X4)], 1)


def test_a_board_whose_first_row_could_be_a_whole_board_is_one_puzzle():
    rows = "1 2 3 0\n4 5 6 7\n8 9 10 11\n12 13 14 15"
    assert results(sliding_sources(saved(rows))) == [("p.txt", notation.read(rows))]


def test_typing_goes_on_until_the_lines_are_a_puzzle():
    lines = TEXTS["text"].strip().splitlines()
    assert [needs_more_lines(lines[:count]) for count in (1, 2, len(lines))] == [True, True, False]
    assert not needs_more_lines([KEEN_ID])
    assert not needs_more_lines(["no-such-file.txt"])


def test_a_file_wins_over_a_shared_pattern_that_is_spelt_like_its_name():
    assert puzzles_in_argument("dot=RG", Kind.KENKEN).pattern.name == "dot"
    found = puzzles_in_argument(saved(KEEN_ID, "dot=RG"), Kind.KENKEN)
    assert (found.pattern, found.sources[0].load().puzzle) == (None, KK4X4)


def test_a_collection_is_refused_where_one_puzzle_is_wanted():
    with pytest.raises(PuzzleError, match=r"p\.txt: it is a collection"):
        source_files.only_source(kenken_sources(saved(f"{KEEN_ID}\n{SHARE_ID}\n")))
