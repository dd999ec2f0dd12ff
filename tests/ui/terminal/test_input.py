"""From a terminal's bytes to keys, clicks and pastes."""

import gc

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._xterm_parser import XTermParser

from kenken_tui.ui.keyboard import CapsLock
from kenken_tui.ui.terminal.events import Interpreter
from kenken_tui.ui.terminal.sequences import Splitter

QUIET = None
MEANINGS = {
    "text": ("1é李".encode(), "1 é 李"),
    "bytes that are not UTF-8": (b"\xe91\xff\x852", "é 1 ÿ 2"),
    "Esc, then Enter": (b"\x1b\r", "escape enter"),
    "Esc, then a letter": (b"\x1bs\x1bP", "escape s escape P"),
    "Esc twice, then an arrow": (b"\x1b\x1b\x1b[A", "escape escape up"),
    "Esc, then [": (b"\x1b[", "escape left_square_bracket"),
    "a number that is no character": (b"\x1b[99999999u\x1b[9999999u\x1b[97;1;55296u1", "1"),
    "a sequence cut short": (b"\x1b[<0;12\x1b[B\x1b[1;", "down"),
    "a number that goes on and on": (b"\x1b[" + b"9" * 900 + b"u1", "1"),
    "an unknown reply": (b"\x1b[?62;4c\x1b[" + b"1;" * 40 + b"m\x1b[1:2A\x1b[201~1", "1"),
    "a Cyrillic Ctrl+C": (b"\x1b[1089;5u\x1b[1089::99;5u\x1b[968::99;133u", "ctrl+c " * 3),
    "the keypad": (b"\x1b[57413u\x1b[57412;129u\x1b[57404u\x1b[57414u", "plus minus 5 enter"),
    "an input method": (b"\x1b[0;;26085:26412:35486:20837:21147u", "日 本 語 入 力"),
    "kitty's capitals": (b"\x1b[115;2u\x1b[47:63;2u", "S question_mark"),
    "kitty's Caps Lock": (b"\x1b[115;65u\x1b[1;65A\x1b[A\x1b[A", "caps S caps up no-caps up up"),
    "kitty's base letters": (b"\x1b[1075::117u\x1b[1377:1329:102;2u\x1b[246::59u", "u F ö"),
    "kitty's other keys": (b"\x1b[27u\x1b[9;2u\x1b[115;3u\x1b[49;1:3u", "escape shift+tab alt+s"),
    "a size in pixels": (b"\x1b[48;24;80;384;640t\x1b[<0;41;9M", "MouseDown:40,8"),
    "an old click": (b"\x1b[M \x85*\x1b[M#\x85*", "MouseDown:100,9 MouseUp:100,9"),
    "an old move, and one out of range": (b"\x1b[MC\x85*\x1b[MC\x00*", "MouseMove:100,9"),
    "rxvt's click": (b"\x1b[32;5;6M", "MouseDown:4,5"),
    "a paste": (b"\x1b[200~6\xd7\x1b[A\x00\x1b[201~2", "'6×\\x1b[A' 2"),
    "a paste with no end": (b"\x1b[200~12", "'12'"),
}


def heard(*chunks, encoding="utf-8"):
    splitter, interpreter = Splitter(encoding), Interpreter()
    return [
        named(event)
        for chunk in chunks
        for piece in (splitter.flush() if chunk is QUIET else splitter.feed(chunk))
        for event in interpreter.events_for(piece)
    ]


def named(event):
    if isinstance(event, CapsLock):
        return "caps" if event.is_on else "no-caps"
    if isinstance(event, events.MouseEvent):
        return f"{type(event).__name__}:{event.x},{event.y}"
    return repr(event.text) if isinstance(event, events.Paste) else getattr(event, "key", "other")


@pytest.mark.parametrize("case", MEANINGS)
def test_input_means_the_same_whole_or_byte_by_byte(case):
    data, meaning = MEANINGS[case]
    assert heard(data, QUIET) == meaning.split()
    assert heard(*(bytes([byte]) for byte in data), QUIET) == meaning.split()


def test_every_key_that_textual_knows_is_read_as_it_would_read_it():
    known = [each for each in ANSI_SEQUENCES_KEYS if each.startswith(("\x1b[", "\x1bO"))]
    assert len(known) > 200
    for sequence in known:
        expected = [each.key for each in XTermParser().feed(sequence) if hasattr(each, "key")]
        assert (sequence, heard(sequence.encode(), QUIET)) == (sequence, expected)


def test_text_is_read_in_the_terminals_encoding():
    assert heard("да".encode("koi8-r"), encoding="koi8-r") == ["д", "а"]


def test_ctrl_c_ends_an_open_paste_if_it_was_typed_but_not_if_it_was_pasted():
    assert heard(b"\x1b[200~a", b"\x03") == ["'a'", "ctrl+c"]
    assert heard(b"\x1b[200~a", b"b\x03\x1b[201~") == ["'ab\\x03'"]


FRAGMENTS = st.sampled_from(
    [b"\x1b", b"\x1b[", b"\x1b[<", b"\x1b[200~", b"9" * 40, *(bytes([b]) for b in b"019;:uMm~O$")]
)


@given(st.lists(FRAGMENTS | st.binary(min_size=1, max_size=3), max_size=12))
def test_after_any_bytes_and_a_quiet_moment_the_keyboard_works(chunks):
    assert heard(*chunks, QUIET, b"\x1b[A")[-1] == "up"


def test_a_key_pressed_again_is_a_new_event():
    interpreter = Interpreter()
    (first,) = interpreter.events_for("7")
    first.stop()
    (second,) = interpreter.events_for("7")
    assert second.key == "7"
    assert not second._stop_propagation


def test_a_key_pressed_again_leaves_no_parser_behind():
    def parsers_after(presses):
        heard(b"7\x1b[A" * presses)
        gc.collect()
        return sum(type(each) is XTermParser for each in gc.get_objects())

    assert parsers_after(1) >= parsers_after(50)
