"""The register's cards: the guest's at the top, and ten pupils' at a time below."""

from __future__ import annotations

import displayio

from ..colours import BLACK, PALE, WALL, WHITE
from ..modules import empty
from ..views.shapes import block, fill, move, reveal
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
        self._page = -1
        self._taken: list[int] = []
        # The shapes stay from page to page: on a rotated display, a new one repaints far around it.
        self._blanks = [block(WHITE, *self.box_of(place)) for place in range(A_PAGE + 1)]
        pages = (class_size + A_PAGE - 1) // A_PAGE
        room, x = (layout.height - self.top) // max(1, pages), layout.width - layout.gap
        self._tabs = [
            block(WALL, x, self.top + page * room, layout.gap, room - layout.gap)
            for page in range(pages if pages > 1 else 0)
        ]
        self._frame = [block(WHITE, 0, 0, 1, 1) for _ in range(4)]
        self._portraits, self._labels = displayio.Group(), displayio.Group()
        self.group = displayio.Group()
        for shape in self._frame + self._blanks + self._tabs:
            self.group.append(shape)
        self.group.append(self._portraits)
        self.group.append(self._labels)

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
        page = max(0, chosen - 1) // A_PAGE
        if page != self._page and (anew or chosen not in self.cards):
            self._turn_to(page, taken)
        player = len(taken)
        for pupil, card in self.cards.items():
            seated = pupil != GUEST and pupil in taken
            fill(card, WALL if seated else PALE + player if pupil == chosen else WHITE)
            if pupil != GUEST and seated != (pupil in self._taken):
                self._labels[(pupil - 1) % A_PAGE] = self._label(pupil, taken)
        self._taken = taken[:]
        self._put_frame(chosen, player)

    def _put_frame(self, pupil: int, colour: int) -> None:
        x, y, width, height = self.box_of(pupil)
        rim = self._rim
        for place, side in enumerate(self._frame):
            fill(side, colour)
            if place < 2:
                side.width, side.height = width + 2 * rim, rim
                move(side, x - rim, y + height if place else y - rim)
            else:
                side.width, side.height = rim, height
                move(side, x - rim if place == 2 else x + width, y)

    def _turn_to(self, page: int, taken: list[int]) -> None:
        self._page, self._taken, self.cards = page, taken, {}
        empty(self._portraits)
        empty(self._labels)
        for place, card in enumerate(self._blanks):
            pupil = place and page * A_PAGE + place
            reveal(card, pupil <= self._class_size)
            if pupil <= self._class_size:
                self.cards[pupil] = card
                x, y, width, _ = self.box_of(pupil)
                x += (width - self._size) // 2
                self._portraits.append(portrait(self._kit.layout, pupil, x, y + 1))
                if pupil != GUEST:
                    self._labels.append(self._label(pupil, taken))
        for each, tab in enumerate(self._tabs):
            fill(tab, WHITE if each == page else WALL)

    def _label(self, pupil: int, taken: list[int]) -> displayio.TileGrid:
        """A pupil's number, or the shape of the player who has taken it."""
        x, y, width, height = self.box_of(pupil)
        x, y = x + width // 2, y + (self._size + height) // 2
        if pupil in taken:
            player, half = taken.index(pupil), self._kit.layout.mark // 2
            return self._kit.marks.sprite(player, x - half, y - half, player)
        digits, text = self._digits, str(pupil)
        x, y = x - len(text) * digits.width // 2, y - digits.height // 2
        number = Strip(digits, BLACK, x, y, len(text))
        number.show(text)
        return number.sprite
