import cv2
import pytest
from pypdfium2 import PdfDocument

from kenken_tui.core.kenken.formats import keen_id
from kenken_tui.paper.booklet import Booklet, Printout
from kenken_tui.paper.pdf import pdf_of
from tests.written_puzzles import KK4X4, any_puzzle


@pytest.mark.parametrize("per_page", [4, 6], ids=["below", "beside"])
def test_a_code_holds_the_link_and_a_puzzle_with_no_link_has_none(per_page):
    printouts = [Printout(any_puzzle(10, 1)), Printout(KK4X4)]
    with PdfDocument(pdf_of(printouts, Booklet(per_page=per_page, qr=True))) as pdf:
        page = pdf[0].render(3.5, grayscale=True, crop=(0, 380, 0, 0)).to_numpy().copy()
    _, links, *_ = cv2.QRCodeDetectorAruco().detectAndDecodeMulti(page)
    assert links == (keen_id.write_link(KK4X4),)
