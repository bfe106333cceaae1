"""The title and the foot that every page of a worksheet has."""

from dataclasses import dataclass

from ..drawing.box import Box
from ..drawing.font import BOLD
from ..drawing.pen import RIGHT, Pen
from ..words import Words

_TITLE = 36
_FOOT = 12


@dataclass(frozen=True)
class Frame:
    title: str
    words: Words

    def start_page(self, pen: Pen, note: str, page: int, pages: int) -> Box:
        """Returns the room between the title and the foot."""
        pen.new_page()
        body = pen.body
        pen.paragraph(self.title, body._replace(y=body.y - 6, height=_TITLE), (22, 5), BOLD)
        foot = Box(body.x, body.bottom - _FOOT + 4, body.width - 50, _FOOT)
        pen.paragraph(note, foot, (9, 8))
        pen.text(f"{page} / {pages}", (body.right, foot.middle[1]), 9, align=RIGHT)
        top = body.y - 6 + _TITLE
        return Box(body.x, top, body.width, foot.y - top)
