"""From a file's bytes to pixels: every format, and clear refusals."""

import io
import struct
import sys
import zlib

import numpy as np
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from kenken_tui.core.errors import PuzzleError
from kenken_tui.scan import SIGNATURE_BYTES, is_picture, read_picture
from kenken_tui.scan.page_images import MOST_PAGES, decode_pages
from tests.paths import SAMPLES
from tests.scan.drawings import file_of


def corner_marked(mode="RGB"):
    """White, but for a dark grey top left quarter. samples/corner.heic is this picture."""
    image = Image.new("L", (64, 48), 255)
    image.paste(60, (0, 0, 32, 24))
    return image.convert(mode)


def assert_shows_the_corner(data):
    assert is_picture(data[:SIGNATURE_BYTES])
    (page,) = decode_pages(data)
    assert np.abs(page.pixels.astype(int) - np.asarray(corner_marked())).mean() < 4


def pdf(pages, **options):
    file = io.BytesIO()
    canvas = Canvas(file, **options)
    for _ in range(pages):
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "P"), ("JPEG", "CMYK"), ("GIF", "L"), ("WEBP", "RGB"), ("BMP", "RGB"), ("TIFF", "L")],
)
def test_each_format_opens(kind, mode):
    assert_shows_the_corner(file_of(corner_marked(mode), kind))


def test_heic_opens():
    assert_shows_the_corner((SAMPLES / "corner.heic").read_bytes())


@pytest.mark.parametrize(
    ("kind", "samples", "white"),
    [
        ("PNG", "<u2", 65535),
        ("TIFF", "<u2", 65535),
        ("TIFF", ">u2", 65535),
        ("TIFF", "<u2", 4095),
        ("TIFF", "<i4", 2**30),
        ("TIFF", "<f4", 1),
    ],
)
def test_deep_grey_is_scaled_and_not_clipped(kind, samples, white):
    shades = (np.asarray(corner_marked("L")) / 255 * white).astype(samples)
    assert_shows_the_corner(file_of(Image.fromarray(shades), kind))


def test_bigtiff_opens():
    assert_shows_the_corner(file_of(corner_marked(), "TIFF", big_tiff=True))


def test_a_tiff_of_an_unknown_kind_is_not_just_called_damaged():
    eight, eleven = (struct.pack("<HHIH", 258, 3, 1, bits) for bits in (8, 11))
    with pytest.raises(PuzzleError, match="of a kind that cannot be read: save it as PNG"):
        read_picture(file_of(corner_marked("L"), "TIFF").replace(eight, eleven))


def exif_of(*entries):
    """Each entry is a tag, its type, a count and up to four bytes."""
    table = b"".join(struct.pack("<HHI4s", *entry) for entry in entries)
    return b"II*\0" + struct.pack("<IH", 8, len(entries)) + table + bytes(4)


def with_exif(image, kind, block):
    """The faulty block is put in the place of a sound one, as not every writer would take it."""
    if kind == "PNG":  # It takes any block, and guards it with a checksum.
        return file_of(image, kind, exif=block)
    exif = Image.Exif()
    exif[0x010F] = "A" * 80
    sound = exif.tobytes().removeprefix(b"Exif\0\0")
    data = file_of(image, kind, exif=exif)
    assert sound in data
    return data.replace(sound, block.ljust(len(sound), b"\0"))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
@pytest.mark.parametrize(
    "block",
    [b"garbage!", exif_of((0x011A, 7, 1, b"x"), (0x0128, 3, 1, b"\2"))],
    ids=["no header", "bytes for a resolution"],
)
def test_faulty_exif_does_not_spoil_a_sound_picture(kind, block):
    assert_shows_the_corner(with_exif(corner_marked(), kind, block))


def test_a_photo_is_turned_though_another_of_its_tags_is_faulty():
    block = exif_of((0x0112, 3, 1, b"\6"), (0x011A, 2, 2, b"x"))
    assert_shows_the_corner(with_exif(corner_marked().rotate(90, expand=True), "JPEG", block))


def test_a_photo_is_turned_as_its_file_says():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert_shows_the_corner(file_of(corner_marked().rotate(90, expand=True), "JPEG", exif=exif))


@pytest.mark.parametrize(("ink", "paper"), [("black", 255), ("white", 0)])
def test_what_is_transparent_contrasts_with_the_ink(ink, paper):
    image = Image.new("RGBA", (8, 8))
    image.paste(ink, (0, 0, 4, 4))
    (page,) = decode_pages(file_of(image))
    assert (page.pixels[0, 0, 0], page.pixels[7, 7, 0]) == (255 - paper, paper)


@pytest.mark.parametrize("text", [b"", b"4\n4+ 0,0 0,1", b"BMW puzzles", b"GIF of a puzzle"])
def test_text_is_no_picture(text):
    assert not is_picture(text)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "PDF"])
def test_a_file_cut_short_says_so(kind):
    data = file_of(corner_marked(), kind)
    with pytest.raises(PuzzleError, match="damaged or cut short"):
        read_picture(data[: len(data) // 2])


@pytest.mark.parametrize("size", [(1, 1), (40_000, 2), (2, 40_000)])
def test_a_sliver_has_no_grid(size):
    with pytest.raises(PuzzleError, match="no KenKen grid was found"):
        read_picture(file_of(Image.new("L", size)))


def test_a_long_thin_pdf_page_is_rendered_no_longer_than_opencv_can_take():
    (page,) = decode_pages(pdf(1, pagesize=(14_000, 10)))
    assert 30_000 < page.pixels.shape[1] < 32_767


def test_a_damaged_picture_is_not_called_a_page():
    with pytest.raises(PuzzleError, match=r"^the BMP picture is damaged or cut short"):
        read_picture(file_of(corner_marked(), "BMP")[:1000])


def test_too_many_pixels_are_refused_before_they_are_decoded():
    data = bytearray(file_of(corner_marked()))
    data[16:24] = struct.pack(">II", 20_000, 20_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(PuzzleError, match="20000x20000: the limit is 250 million pixels"):
        read_picture(bytes(data))


def test_too_many_pages_are_refused():
    with pytest.raises(PuzzleError, match=f"the limit is {MOST_PAGES}"):
        read_picture(pdf(MOST_PAGES + 1))


def test_a_locked_pdf_says_that_it_needs_a_password():
    with pytest.raises(PuzzleError, match="needs a password"):
        read_picture(pdf(1, encrypt="secret"))


def test_without_the_extra_one_line_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pypdfium2", None)
    with pytest.raises(PuzzleError, match=r"need the scan extra: .* install .*\[scan\]"):
        read_picture(pdf(1))


def test_without_its_reader_only_heic_is_refused(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(PuzzleError, match=r"saved as JPEG, or .*\[scan,heic\]"):
        read_picture((SAMPLES / "corner.heic").read_bytes())
    with pytest.raises(PuzzleError, match="no KenKen grid was found"):
        read_picture(file_of(corner_marked(), "JPEG"))
