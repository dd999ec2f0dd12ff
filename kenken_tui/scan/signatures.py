"""Tell a picture from text by its first bytes, whatever the file is called."""

import re

SIGNATURE_BYTES = 32
"""How much of a file `is_picture` needs."""

MOST_BYTES = 200_000_000

_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"\0...ftypavi[fs]",
    "HEIF": rb"\0...ftyp(?:he[iv][cxms]|m[is]f1)",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "PDF": rb"(?:\xef\xbb\xbf)?\s{0,16}%PDF-\d",
}


def picture_format(head: bytes) -> str | None:
    """Pillow's name for the format of a file with these first bytes, or None if it has none."""
    return next(
        (name for name, start in _SIGNATURES.items() if re.match(start, head, re.DOTALL)), None
    )


def is_picture(head: bytes) -> bool:
    """Whether a file with these first bytes is a picture or a PDF."""
    return picture_format(head) is not None
