"""What every screen draws with: the layout, the pictures, the font and the words."""

from __future__ import annotations

from .atlas import Atlas
from .font import Font
from .layout import Layout
from .texts import Texts
from .views.faces import MOODS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

    from .atlas import Sheet
    from .board import Board


class Kit:
    def __init__(self, board: Board, language: str) -> None:
        self.layout = Layout(board.display.width, board.display.height, board.seats)
        self.atlas = Atlas(self.layout.art)
        self.font = Font(self.atlas)
        # This is too large to find room later, when the heap is crowded.
        self.marks = self.atlas.load("marks")
        self.texts = Texts(language)

    @property
    def big_digits(self) -> Sheet:
        return self.atlas.load("target")

    def face(self, look: int, mood: int, big: bool, bitmap: Bitmap | None = None) -> Sheet:
        """A look is the number of both a player's shape and their colour."""
        return self.atlas.load("face" if big else "seat", look * MOODS + mood, bitmap)
