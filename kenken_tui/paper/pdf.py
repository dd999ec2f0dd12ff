"""A booklet as a PDF, with its font embedded."""

from collections.abc import Callable, Sequence
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from kenken_tui import __version__
from kenken_tui.core.language import tr
from kenken_tui.paper.booklet import Booklet, Printout
from kenken_tui.paper.drawing import BLACK, Code, Line, Shape, Weight
from kenken_tui.paper.pages import PAGE_SIZES, draw_pages
from kenken_tui.paper.typeface import checked_title, font

_SQUARE_ENDS = 2


def pdf_of(
    printouts: Sequence[Printout],
    booklet: Booklet,
    progress: Callable[[float], None] = lambda _: None,
) -> bytes:
    """The bytes of the PDF file. `progress` is given the share of the pages that are done."""
    file = BytesIO()
    width, height = PAGE_SIZES[booklet.paper]
    # Left to itself, ReportLab would name Helvetica on each page and not embed it.
    font_name = font(Weight.REGULAR).fontName
    canvas = Canvas(file, (width, height), initialFontName=font_name)  # type: ignore[arg-type]
    are_killers = all(each.puzzle.is_killer_sudoku for each in printouts)
    canvas.setTitle(
        checked_title(booklet.title) or (tr("Killer sudoku") if are_killers else "KenKen")
    )
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"kenken-tui {__version__}")
    drawings = draw_pages(printouts, booklet)
    for done, drawing in enumerate(drawings):
        progress(done / len(drawings))
        canvas.setLineCap(_SQUARE_ENDS)
        for shape in drawing:
            if isinstance(shape, Code):
                _draw_code(shape, canvas, height)
            else:
                _draw_shape(shape, canvas, height)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw_code(code: Code, canvas: Canvas, height: float) -> None:
    """As one path, since a viewer leaves faint seams between squares that are filled apart."""
    path, step = canvas.beginPath(), code.side / len(code.modules)
    for row, modules in enumerate(code.modules, 1):
        for column, is_black in enumerate(modules):
            if is_black:
                path.rect(code.x + column * step, height - code.y - row * step, step, step)
    canvas.setFillGray(BLACK)
    canvas.drawPath(path, stroke=0, fill=1)


def _draw_shape(shape: Shape, canvas: Canvas, height: float) -> None:
    # In a PDF, y runs up from the foot of the page.
    if isinstance(shape, Line):
        canvas.setStrokeGray(shape.shade)
        canvas.setLineWidth(shape.width)
        canvas.setDash(list(shape.dashes))
        canvas.line(shape.x, height - shape.y, shape.to_x, height - shape.to_y)
        return
    canvas.setFillGray(shape.shade)
    canvas.setFont(font(shape.weight).fontName, shape.size)
    draw = {
        "start": canvas.drawString,
        "middle": canvas.drawCentredString,
        "end": canvas.drawRightString,
    }
    draw[shape.anchor](shape.x, height - shape.y, shape.text)
