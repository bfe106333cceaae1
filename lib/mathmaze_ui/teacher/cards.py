"""The register's cards: the guest's at the top, and ten pupils' at a time below."""

from __future__ import annotations

import displayio

from ..colours import BLACK, PALE, WALL, WHITE
from ..modules import empty
from ..views.shapes import block, fill, move
from ..views.strip import Strip
from .portrait import GUEST, portrait, portrait_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from vectorio import Rectangle

    from ..kit import Kit

A_ROW = 5
A_PAGE = 10


class RegisterCards:
    def __init__(self, kit: Kit, class_size: int) -> None:
        self._kit = kit
        self._class_size = class_size
        layout = kit.layout
        self._rim = rim = layout.gap + 1
        self._size = size = portrait_size(layout)
        self.pitch = (layout.width - 2 * rim + 1) // A_ROW
        self.width = min(self.pitch - rim, size + 4 * rim)
        # The target's digits, where two of them leave a margin on the card.
        self._digits = kit.big_digits
        if 2 * (self._digits.width + rim) > self.width:
            self._digits = kit.atlas.load("strip")
        self.height = size + self._digits.height + 2 * rim
        self.top = size + 2 + 2 * rim
        self.cards: dict[int, Rectangle] = {}  # of those that show, by pupil
        self._frame = block(WHITE, 0, 0, 1, 1)
        self._page = displayio.Group()
        self.group = displayio.Group()
        for part in (self._frame, self._page):
            self.group.append(part)

    def box_of(self, pupil: int) -> tuple[int, int, int, int]:
        layout, rim = self._kit.layout, self._rim
        left = (self.pitch - self.width + rim) // 2
        if pupil == GUEST:
            return left + (A_ROW - 1) * self.pitch, rim, self.width, self._size + 2
        row, column = divmod((pupil - 1) % A_PAGE, A_ROW)
        room = (layout.height - self.top) // 2
        y = self.top + row * room + (room - self.height) // 2
        return left + column * self.pitch, y, self.width, self.height

    def show(self, chosen: int, taken: list[int], anew: bool) -> None:
        """`taken` has the pupil of each player who has picked; it is the next one's move."""
        if anew or chosen not in self.cards:
            self._lay(max(0, chosen - 1) // A_PAGE, taken)
        player, rim = len(taken), self._rim
        for pupil, card in self.cards.items():
            seated = pupil != GUEST and pupil in taken
            fill(card, WALL if seated else PALE + player if pupil == chosen else WHITE)
        x, y, width, height = self.box_of(chosen)
        fill(self._frame, player)
        move(self._frame, x - rim, y - rim)
        self._frame.width, self._frame.height = width + 2 * rim, height + 2 * rim

    def _lay(self, page: int, taken: list[int]) -> None:
        group, layout = self._page, self._kit.layout
        empty(group)
        self.cards = {}
        last = min(self._class_size, (page + 1) * A_PAGE)
        for pupil in [GUEST] + list(range(page * A_PAGE + 1, last + 1)):
            x, y, width, height = self.box_of(pupil)
            self.cards[pupil] = block(WHITE, x, y, width, height)
            group.append(self.cards[pupil])
            group.append(portrait(layout, pupil, x + (width - self._size) // 2, y + 1))
            if pupil != GUEST:
                self._label(pupil, taken, x + width // 2, y + (self._size + height) // 2)
        pages = (self._class_size + A_PAGE - 1) // A_PAGE
        room, x = (layout.height - self.top) // pages, layout.width - layout.gap
        for each in range(pages if pages > 1 else 0):
            colour = WHITE if each == page else WALL
            group.append(block(colour, x, self.top + each * room, layout.gap, room - layout.gap))

    def _label(self, pupil: int, taken: list[int], x: int, y: int) -> None:
        """A pupil's number, centred there, or the shape of the player who has taken it."""
        if pupil in taken:
            player, half = taken.index(pupil), self._kit.layout.mark // 2
            self._page.append(self._kit.marks.sprite(player, x - half, y - half, player))
        else:
            digits, text = self._digits, str(pupil)
            x, y = x - len(text) * digits.width // 2, y - digits.height // 2
            number = Strip(digits, BLACK, x, y, len(text))
            number.show(text)
            self._page.append(number.sprite)
