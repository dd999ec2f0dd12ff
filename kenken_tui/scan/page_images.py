"""Decode a picture or PDF into the pixels of its pages, within limits on its size."""

import io
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from math import ceil, sqrt
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from kenken_tui.core.errors import PuzzleError
from kenken_tui.core.language import tr
from kenken_tui.scan.install_advice import install_advice
from kenken_tui.scan.pixels import LONGEST_SIDE, Pixels
from kenken_tui.scan.signatures import MOST_BYTES, picture_format

if TYPE_CHECKING:
    from pypdfium2 import PdfDocument

MOST_PIXELS = 250_000_000
MOST_PAGES = 500

_ENOUGH_PIXELS = 12_000_000
"""Larger pictures are reduced to about this."""

_PDF_PIXELS = 6_000_000

_PDFIUM_LOCK = threading.Lock()
"""PDFium must not run in two threads at once, and a stopped job may still be in it."""

# Pillow's own limit is below what some phones make. `MOST_PIXELS` takes its place.
Image.MAX_IMAGE_PIXELS = None
# It also warns of faulty metadata, which a reading does not need, over whatever is on the screen.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


class PageImage(NamedTuple):
    """One decoded page, with its number from 1 and the file's count of pages."""

    pixels: Pixels | None
    """None for a damaged page among several."""
    number: int
    out_of: int


def decode_pages(data: bytes) -> Iterator[PageImage]:
    """Each page in colour, the way up that its file says. An animation is its first frame."""
    if len(data) > MOST_BYTES:
        raise PuzzleError(
            tr("the file is too large: the limit is {most} MB", most=MOST_BYTES // 10**6)
        )
    file_format = picture_format(data)
    if file_format is None:
        raise PuzzleError(tr("it is not a picture or a PDF"))
    return _pdf_pages(data) if file_format == "PDF" else _picture_pages(data, file_format)


def _picture_pages(data: bytes, file_format: str) -> Iterator[PageImage]:
    if file_format == "HEIF":
        _register_heif()
    try:
        with _opened(data, file_format) as image:
            count = _checked_count(getattr(image, "n_frames", 1) if file_format == "TIFF" else 1)
            for index in range(count):
                yield _decode_page(partial(_frame, image, index), index, count)
    except PuzzleError:
        raise
    except Exception as error:  # Each of Pillow's decoders fails in ways of its own.
        # A TIFF may hold its pixels in many ways, and Pillow knows only the usual ones.
        if file_format == "TIFF" and isinstance(error, UnidentifiedImageError):
            raise PuzzleError(
                tr("the TIFF picture is damaged, or of a kind that cannot be read: save it as PNG")
            ) from error
        raise PuzzleError(
            tr("the {format} picture is damaged or cut short", format=file_format)
        ) from error


def _register_heif() -> None:
    try:
        import pillow_heif
    except ImportError:
        need = tr("a HEIC picture must be saved as JPEG, or else it needs the heic extra")
        raise PuzzleError(f"{need}: {install_advice('scan,heic')}") from None
    pillow_heif.register_heif_opener()


def _opened(data: bytes, file_format: str) -> Image.Image:
    try:
        return Image.open(io.BytesIO(data), formats=[file_format])
    except Exception:
        if file_format not in ("JPEG", "AVIF"):
            raise
    # Some faults in their EXIF block stop these from opening. Under another label, it is skipped.
    return Image.open(io.BytesIO(data.replace(b"Exif", b"Skip", 1)), formats=[file_format])


def _decode_page(decode: Callable[[], Pixels], index: int, count: int) -> PageImage:
    """One damaged page does not stop the others from being read."""
    try:
        return PageImage(decode(), index + 1, count)
    except Exception as error:  # Each decoder fails in ways of its own.
        if count == 1 or isinstance(error, PuzzleError):
            raise
        return PageImage(None, index + 1, count)


def _frame(image: Image.Image, index: int) -> Pixels:
    if index:
        image.seek(index)
    return _pixels_of(image)


def _pixels_of(image: Image.Image) -> Pixels:
    width, height = image.size
    if width * height > MOST_PIXELS:
        raise PuzzleError(
            tr(
                "the picture is too large, at {width}x{height}: the limit is {most} million pixels",
                width=width,
                height=height,
                most=MOST_PIXELS // 10**6,
            )
        )
    if (reduction := _reduction(image)) > 1:
        image.draft("RGB", (ceil(width / reduction), ceil(height / reduction)))
    if image.mode.startswith(("I", "F")):
        image = _in_eight_bits(image)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image = image.reduce(_reduction(image))
    # Faulty EXIF fails in many ways, and costs only the turn: a grid is read any side up.
    with suppress(Exception):
        ImageOps.exif_transpose(image, in_place=True)
    return np.asarray(_on_background(image) if image.mode == "RGBA" else image)


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Scale grey of over 8 bits so that its lightest is white: scanners may use 12 bits of 16."""
    shades = np.nan_to_num(np.array(image, np.float32), copy=False, posinf=0, neginf=0)
    shades -= min(0, shades.min())
    shades *= 255 / (shades.max() or 1)
    return Image.fromarray(shades.round().astype(np.uint8))


def _reduction(image: Image.Image) -> int:
    """The factor by which to shrink each side. At 1 or less, the picture is small enough."""
    by_area = round(sqrt(image.width * image.height / _ENOUGH_PIXELS))
    return max(by_area, ceil(max(image.size) / LONGEST_SIDE))


def _on_background(image: Image.Image) -> Image.Image:
    """What is transparent becomes white, or black where all the ink is light."""
    darkest, _ = (
        Image.alpha_composite(_solid_image(image, "white"), image).convert("L").getextrema()
    )
    background = "black" if isinstance(darkest, int) and darkest > 170 else "white"
    return Image.alpha_composite(_solid_image(image, background), image).convert("RGB")


def _solid_image(image: Image.Image, colour: str) -> Image.Image:
    return Image.new("RGBA", image.size, colour)


def _pdf_pages(data: bytes) -> Iterator[PageImage]:
    import pypdfium2 as pdfium

    try:
        with _PDFIUM_LOCK:
            document = pdfium.PdfDocument(data)
            count = len(document)
        try:
            for index in range(_checked_count(count)):
                yield _decode_page(partial(_rendered, document, index), index, count)
        finally:
            with _PDFIUM_LOCK:
                document.close()
    except (pdfium.PdfiumError, ValueError) as error:
        if getattr(error, "err_code", None) == pdfium.raw.FPDF_ERR_PASSWORD:
            raise PuzzleError(tr("the PDF needs a password: save a copy without one")) from error
        raise PuzzleError(tr("the PDF is damaged or cut short")) from error


def own_pdf_texts(data: bytes) -> list[str] | None:
    """The text of each page, if the file is a PDF that this game wrote."""
    if picture_format(data) != "PDF" or len(data) > MOST_BYTES:
        return None
    import pypdfium2 as pdfium

    # A damaged file is left for `decode_pages` to report.
    with suppress(pdfium.PdfiumError, ValueError), _PDFIUM_LOCK, pdfium.PdfDocument(data) as pdf:
        if pdf.get_metadata_value("Creator").startswith("kenken-tui"):
            return [page.get_textpage().get_text_range() for page in pdf]
    return None


def _rendered(document: "PdfDocument", index: int) -> Pixels:
    with _PDFIUM_LOCK, closing(document[index]) as page:
        width, height = (max(1, side) for side in page.get_size())
        scale = min(sqrt(_PDF_PIXELS / (width * height)), LONGEST_SIDE / max(width, height))
        with closing(page.render(scale, rev_byteorder=True)) as bitmap:
            pixels: Pixels = bitmap.to_numpy()[..., :3].copy()
    return pixels


def _checked_count(pages: int) -> int:
    if pages > MOST_PAGES:
        raise PuzzleError(
            tr("the file has {pages} pages: the limit is {most}", pages=pages, most=MOST_PAGES)
        )
    return pages
