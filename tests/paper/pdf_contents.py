"""A PDF as a viewer sees it."""

from pathlib import Path

from pypdfium2 import PdfDocument


def page_texts(path):
    with PdfDocument(Path(path).read_bytes()) as pdf:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]


def page_sizes(path):
    with PdfDocument(Path(path).read_bytes()) as pdf:
        return [tuple(map(round, page.get_size())) for page in pdf]
