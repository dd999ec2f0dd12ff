"""The QR code of a puzzle's link to Keen's web page."""

from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

from kenken_tui.core.grid import Grid


def qr_modules(link: str) -> Grid[bool]:
    """The code's little squares, which are True where they are black."""
    # The least error correction gives the fewest squares, and clean paper needs no more.
    code = QRCode(None, QRErrorCorrectLevel.L)
    code.addData(link)
    code.make()
    assert code.modules
    return tuple(tuple(map(bool, row)) for row in code.modules)
