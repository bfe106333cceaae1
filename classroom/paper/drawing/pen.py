"""Draws a PDF. Lengths are points, measured from the top left corner of the page."""

import io
import re
from collections.abc import Callable, Sequence
from typing import Any

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from . import font as typeface
from .box import Box, Point
from .fitting import LEADING, fit
from .font import DIGIT_HEIGHT, REGULAR
from .ink import BLACK

PAPERS = {"a4": A4, "letter": LETTER}
LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0
_MARGIN = 34
rl_config.useA85 = 0  # a PDF need not be ASCII, and is then smaller and sooner made


class Pen:
    def __init__(self, paper: str, title: str, language: str) -> None:
        self.page = Box(0, 0, *PAPERS[paper])
        self.body = self.page.inset(_MARGIN)
        self.pages = 0
        self._file = io.BytesIO()
        typeface.load(REGULAR)
        # Or else the file names Helvetica, which it does not hold. The stubs mistype this one.
        first_font: Any = REGULAR
        # `invariant` leaves the date out, so the same flags give the same bytes.
        self._canvas = Canvas(
            self._file, PAPERS[paper], invariant=True, initialFontName=first_font, lang=language
        )
        self._canvas.setTitle(title)

    def new_page(self) -> None:
        if self.pages:
            self._canvas.showPage()
        self.pages += 1
        self._canvas.translate(0, self.page.height)

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def box(
        self, box: Box, round_by: float, fill: int | None = None, line: float = 0, ink: int = BLACK
    ) -> None:
        self._dip(fill, line, ink)
        place = (box.x, -box.bottom, box.width, box.height)
        self._canvas.roundRect(*place, round_by, stroke=line > 0, fill=fill is not None)

    def disc(self, at: Point, radius: float, fill: int | None, line: float = 0) -> None:
        self._dip(fill, line, BLACK)
        self._canvas.circle(at[0], -at[1], radius, stroke=line > 0, fill=fill is not None)

    def shape(self, points: Sequence[Point], fill: int) -> None:
        self._dip(fill, 0, BLACK)
        path = self._canvas.beginPath()
        for place, (x, y) in enumerate(points):
            (path.lineTo if place else path.moveTo)(x, -y)
        self._canvas.drawPath(path, stroke=False, fill=True)

    def line(self, points: Sequence[Point], thick: float, ink: int = BLACK) -> None:
        self._dip(None, thick, ink)
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)
        path = self._canvas.beginPath()
        path.moveTo(points[0][0], -points[0][1])
        for x, y in points[1:]:
            path.lineTo(x, -y)
        self._canvas.drawPath(path)

    def text(
        self, text: str, at: Point, size: float, font: str = REGULAR, align: float = LEFT
    ) -> None:
        """One line, with the middle of its digits at the height of `at`."""
        left = at[0] - align * typeface.width(text, font, size)
        self._dip(BLACK, 0, BLACK)
        run = self._canvas.beginText(left, -at[1] - size * DIGIT_HEIGHT / 2)
        run.setFont(font, size)
        typeface.write(run, text, font, size)
        self._canvas.drawText(run)

    def paragraph(
        self,
        text: str,
        box: Box,
        sizes: tuple[float, float],
        font: str = REGULAR,
        align: float = LEFT,
        top: bool = False,
    ) -> float:
        """Wrapped at the largest of `sizes` that fits, midway down the box. Returns its height."""
        size, lines = fit(text, font, box.width, box.height, *sizes)
        high = len(lines) * size * LEADING
        box = box._replace(height=high) if top else box
        for row, line in enumerate(lines):
            y = box.middle[1] + (row - (len(lines) - 1) / 2) * size * LEADING
            self.text(line, (box.x + align * box.width, y), size, font, align)
        return high

    def pixels(self, rows: Sequence[bytes], value: int, fill: int) -> None:
        """Fills the squares that have that value, one point each, from the origin."""
        self._dip(fill, 0, BLACK)
        runs = re.compile(b"%s+" % re.escape(bytes([value])))
        # The PDF's own words for rectangles and a fill. ReportLab's take ten times as long.
        squares = [
            f"{run.start()} {-y} {len(run[0])} 1 re"
            for y, row in enumerate(rows, 1)
            for run in runs.finditer(row)
        ]
        self._canvas.addLiteral("\n".join([*squares, "f"]))

    def stamp(self, name: str, draw: Callable[[], None], at: Point, scale: float = 1) -> None:
        """Repeats a drawing that the file holds just once, with its origin moved to `at`."""
        if not self._canvas.hasForm(name):
            reach = int(self.page.height)
            self._canvas.beginForm(name, -reach, -reach, reach, reach)
            draw()
            self._canvas.endForm()
        self._canvas.saveState()
        self._canvas.transform(scale, 0, 0, scale, at[0], -at[1])
        self._canvas.doForm(name)
        self._canvas.restoreState()

    def _dip(self, fill: int | None, line: float, ink: int) -> None:
        if fill is not None:
            self._canvas.setFillColorRGB(*(part / 255 for part in fill.to_bytes(3)))
        if line:
            self._canvas.setLineWidth(line)
            self._canvas.setStrokeColorRGB(*(part / 255 for part in ink.to_bytes(3)))


# Draws something square, given its top left corner and its side.
Picture = Callable[[Pen, Point, float], None]
