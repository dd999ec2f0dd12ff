"""A terminal's bytes, cut into whole keys, escape sequences and pastes."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

ESCAPE = "\x1b"
_ESCAPE_SECONDS = 0.1
_PASTE_SECONDS = 1.5
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_CTRL_C = re.compile(rb"\x03|\x1b\[(?:99|\d+::99);5u")
_WHOLE = re.compile(
    rb"""\x1b (?: \[M[^\x1b]{3}           # an old-style mouse report, whose bytes are not text
                | \[\[[A-E] | \[\d{1,2}\$ # keys of the Linux console and of rxvt
                | \[(?!M|\[\Z)[ -?]*[@-~]
                | O[0-9]?[@-~] )""",
    re.VERBOSE,
)
_BEGUN = re.compile(rb"\x1b(?:\[M[^\x1b]{0,2}|\[\[|\[[ -?]{0,1000}|O[0-9]?)?\Z")
_BROKEN = re.compile(rb"\x1b\[(?:M[^\x1b]{0,2}|[ -?]{2,})")
_TEXT = re.compile(rb"[^\x1b]+")
_NOT_DECODED = {0xDC00 + byte: byte if byte >= 0xA0 else None for byte in range(0x80, 0x100)}


class Pasted(NamedTuple):
    text: str


class Splitter:
    """Yields each character or sequence as a string of its own.

    A terminal sends Esc and the start of a sequence alike. What cannot go on to be a sequence is
    taken for Esc and then a key, since the game has no use for Alt.
    """

    def __init__(self, encoding: str) -> None:
        self._decoder = codecs.getincrementaldecoder(encoding)("surrogateescape")
        self._held = bytearray()
        self._is_pasting = False

    @property
    def flush_timeout(self) -> float:
        """The quiet seconds after which to call `flush`."""
        return _PASTE_SECONDS if self._is_pasting else _ESCAPE_SECONDS

    def feed(self, data: bytes) -> Iterator[str | Pasted]:
        if self._is_pasting and _CTRL_C.fullmatch(data):  # it came alone, so it was typed
            yield from self.flush()
        self._held += data
        if not self._is_pasting or _PASTE_END in self._held[-len(data) - len(_PASTE_END) :]:
            yield from self._split(is_final=False)

    def flush(self) -> Iterator[str | Pasted]:
        """Stop waiting for the rest of whatever has begun."""
        yield from self._split(is_final=True)
        yield from self._decode(b"", is_final=True)

    def _split(self, is_final: bool) -> Iterator[str | Pasted]:
        while self._held or (self._is_pasting and is_final):
            if self._is_pasting:
                text, end, rest = self._held.partition(_PASTE_END)
                if not (end or is_final):
                    return
                self._held, self._is_pasting = rest, False
                yield Pasted(self._decode(bytes(text), is_final=True).replace("\0", ""))
            elif found := _TEXT.match(self._held):
                text_bytes = self._take(found.end())
                yield from self._decode(text_bytes, is_final=bool(self._held))
            elif found := _WHOLE.match(self._held):
                sequence = self._take(found.end())
                yield from self._decode(b"", is_final=True)
                self._is_pasting = sequence == _PASTE_START
                if not self._is_pasting:
                    yield sequence.decode("latin-1")
            elif _BEGUN.match(self._held) and not is_final:
                return
            elif found := _BROKEN.match(self._held):
                self._take(found.end())  # or its numbers would be typed into the grid
            else:
                yield from self._decode(self._take(1), is_final=True)

    def _take(self, count: int) -> bytes:
        taken = bytes(self._held[:count])
        del self._held[:count]
        return taken

    def _decode(self, data: bytes, is_final: bool) -> str:
        """A byte that is not of the terminal's encoding is read as Latin-1."""
        return self._decoder.decode(data, is_final).translate(_NOT_DECODED)
