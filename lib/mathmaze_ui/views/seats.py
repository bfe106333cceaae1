"""Each player's face and pile of cards, on the side of their button."""

from __future__ import annotations

import displayio

from ..colours import RGB, WALL, tinted
from .faces import CALM, face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..board import Seats
    from ..kit import Kit
    from ..layout import Layout

# The widths in which a pile's places are drawn. It takes the widest that fits.
PLACES = (28, 20, 14, 10, 7, 5, 4, 3, 2)
_EMPTY = 1
_FULL = 2


def place_height(width: int) -> int:
    return (2 * width + 2) // 3


class Seat:
    def __init__(
        self, kit: Kit, look: int, goal: int, box: tuple[int, ...], big: bool, on: displayio.Group
    ) -> None:
        self._kit = kit
        self._big = big
        self._mood = CALM
        self._goal = goal
        self.look = look
        self.cards = 0
        x, y, width, height = box
        sheet = face(kit, look, CALM, big)
        size = sheet.width + 2
        beside = width >= size * 7 // 4 and height < 3 * size
        across, down = (width - size, height - 2) if beside else (width, height - size - 2)
        for wide in PLACES:
            high = place_height(wide)
            if wide < size and across // wide * (down // high) >= goal:
                break
        self._columns = columns = -(-goal // max(1, down // high))
        rows = -(-goal // columns)
        across, down = columns * wide, rows * high
        if beside:
            x, y = x + (width - size - across) // 2 + 1, y + (height - size) // 2 + 1
            pile_x, pile_y = x + size, y + (size - down) // 2
        else:
            pile_x, pile_y = x + (width - across + 1) // 2, y + (height + size - down) // 2
            x, y = x + (width - size) // 2 + 1, pile_y - size
        self.face = sheet.sprite(look, x, y)
        palette = tinted(RGB[look])
        palette[2] = RGB[WALL]  # for the empty places
        self._pile = displayio.TileGrid(
            kit.atlas.load(f"place{wide}").bitmap,
            pixel_shader=palette,
            width=columns,
            height=rows,
            tile_width=wide,
            tile_height=high,
            default_tile=0,
            x=pile_x,
            y=pile_y,
        )
        on.append(self.face)
        on.append(self._pile)
        self._last_row = rows - 1
        for card in range(goal):
            self._pile[self._place(card)] = _EMPTY

    def _place(self, card: int) -> int:
        """A pile grows from the bottom."""
        return (self._last_row - card // self._columns) * self._columns + card % self._columns

    def next_place(self) -> tuple[int, int]:
        """The middle of the place that the next card will fill."""
        pile = self._pile
        row, column = divmod(self._place(min(self.cards, self._goal - 1)), self._columns)
        return (
            pile.x + (2 * column + 1) * pile.tile_width // 2,
            pile.y + (2 * row + 1) * pile.tile_height // 2,
        )

    def pile_up(self, cards: int) -> None:
        for card in range(self.cards, min(cards, self._goal)):
            self._pile[self._place(card)] = _FULL
        self.cards = cards

    def feel(self, mood: int) -> None:
        if mood != self._mood:
            self._mood = mood
            self.face.bitmap = face(self._kit, self.look, mood, self._big).bitmap


def seat_players(
    kit: Kit,
    layout: Layout,
    sides: Seats,
    looks: Sequence[int],
    goals: list[int],
    on: displayio.Group,
) -> list[Seat]:
    boxes = {}
    size, big = 38 if layout.art == "large" else 30, True
    for side, (x, y, width, height) in zip(sides, layout.columns):  # noqa: B905
        players = [player for player in side if player < len(looks)]
        for place, player in enumerate(players):
            room = height // len(players)
            boxes[player] = (x, y + place * room, width, room)
            big = big and min(width, room) > size and max(width, room) >= 2 * size - 6
    return [Seat(kit, look, goals[n], boxes[n], big, on) for n, look in enumerate(looks)]
