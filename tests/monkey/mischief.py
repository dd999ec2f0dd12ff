"""The bytes that a terminal might send."""

from contextlib import suppress

from textual.keys import key_to_character

from tests.app_driver import KK4

SIZES = ((80, 24), (80, 24), (120, 36), (60, 20), (200, 55), (61, 47))
PASTES = (
    *("", "[/]", "[@click=app.quit]x[/]", "\x1b[31m\x00", "1,1=2", "3x3", "heart", "9" * 5000),
    *("1 2/0 3", "RG/B.:GR", "4\n16* (1,1)\n", "\n\n", KK4.read_text(), str(KK4), "-", "."),
)
_ODDITIES = (
    *(b"\xe9", b"\xff", b"\xf0\x9f", "²李e\u0301😀".encode(), b"\x00", b"\x1b", b"\x1b[", b"\x1bO"),
    *(b"\x1b[99999999u", b"\x1b[1089;5u", b"\x1b[57413u", b"\x1b[0;;26085:26412:35486:20837u"),
    *(b"\x1b[MC\x85*", b"\x1b[M \x25\x25", b"\x1b[<0;0;0M", b"\x1b[<0;999;999M", b"\x1b[201~"),
    *(b"\x1b[48;24;80;384;640t", b"\x1b[48;0;0;0;0t", b"\x1b[?2048;2$y", b"\x1b[?2026;2$y"),
    *(b"\x1b[I", b"\x1b[O", b"\x1b[5;5R", b"\x1b]11;rgb:0/0/0\x07"),
)
_SEQUENCES = {
    "up": "1A",
    "down": "1B",
    "right": "1C",
    "left": "1D",
    "home": "1H",
    "end": "1F",
    "delete": "3~",
    "pageup": "5~",
    "pagedown": "6~",
    "f1": "11~",
    "escape": "27u",
    "enter": "13u",
    "tab": "9u",
    "backspace": "127u",
    "space": "32u",
}
_MODIFIERS = {"shift": 1, "alt": 2, "ctrl": 4}
ANY_KEYS = (*_SEQUENCES, *"0123456789abchsuxHSUгΘ/.:+", "shift+tab", "shift+right", "ctrl+p")


def key(name):
    """For `menu:LABEL`, the keys that search for that action in the menu."""
    if name.startswith("menu:"):
        return b"\x10" + name.removeprefix("menu:").encode() + b"\r"
    *held, bare = name.split("+") if len(name) > 1 else [name]
    character = None
    with suppress(KeyError):
        character = None if bare in _SEQUENCES else key_to_character(bare)
    if character and not held:
        return character.encode()
    code = _SEQUENCES.get(bare) or f"{ord(character or ' ')}u"
    return (
        f"\x1b[{code[:-1]};{1 + sum(_MODIFIERS.get(each, 0) for each in held)}{code[-1]}".encode()
    )


def mouse(chance, size):
    """A click, a double click, a drag or a turn of the wheel."""
    here, there = (";".join(str(chance.randint(1, side)) for side in size) for _ in range(2))
    button = chance.choice([0, 0, 0, 0, 1, 2, 4])
    click = f"\x1b[<{button};{here}M\x1b[<{button};{here}m"
    drag = f"\x1b[<0;{here}M\x1b[<32;{there}M\x1b[<0;{there}m"
    wheel = f"\x1b[<{chance.randint(64, 67)};{here}M"
    return chance.choice([click, click, click, click * 3, drag, wheel]).encode()


def paste(chance):
    text = chance.choice([*map(str.encode, PASTES), chance.randbytes(20)])
    # One with no end costs seconds.
    return b"\x1b[200~" + text + (b"" if chance.random() < 0.01 else b"\x1b[201~")


def noise(chance):
    numbers = bytes(chance.choices(b"0123456789;;::<?", k=chance.randrange(12)))
    sequence = b"\x1b[" + numbers + bytes([chance.choice(b"uu~MmAtRy")])
    return chance.choice([chance.choice(_ODDITIES), chance.randbytes(4), sequence])


def window(chance):
    small = (chance.randint(1, 62), chance.randint(1, 22))
    return chance.choice([*SIZES, small, small, small, (1, 1)])
