"""Seats each player on the side of their button. It is needed only while the table is laid."""

from __future__ import annotations

import displayio

from ..colours import TINTED
from .faces import CALM
from .seats import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..atlas import Sheet
    from ..board import Seats
    from ..kit import Kit
    from ..layout import Layout

# The widths in which a pile's places are drawn. It takes the widest that fits.
PLACES = (28, 20, 14, 10, 7, 5, 4, 3)
_EMPTY_PLACE = 1


def place_height(width: int) -> int:
    return (2 * width + 2) // 3


def seat_players(
    kit: Kit,
    layout: Layout,
    group: displayio.Group,
    sides: Seats,
    looks: Sequence[int],
    goals: list[int],
) -> list[Seat]:
    boxes = {}
    sheets: dict[int, Sheet] = {}  # piles of one size share theirs
    size, big = 38 if layout.art == "large" else 30, True
    for side in (0, 1):
        x, y, width, height = layout.columns[side]
        players = [player for player in sides[side] if player < len(looks)]
        for place, player in enumerate(players):
            room = height // len(players)
            boxes[player] = (x, y + place * room, width, room)
            big = big and min(width, room) > size and max(width, room) >= 2 * size - 6
    return [seat(kit, look, goals[n], boxes[n], big, group, sheets) for n, look in enumerate(looks)]


def seat(
    kit: Kit,
    look: int,
    goal: int,
    box: tuple[int, ...],
    big: bool,
    group: displayio.Group,
    sheets: dict[int, Sheet],
) -> Seat:
    """The pile stands below the face, or beside it where the box is low and wide."""
    x, y, width, height = box
    sheet = kit.face(look, CALM, big)
    size = sheet.width + 2
    beside = width >= size * 7 // 4 and height < 3 * size
    across, down = (width - size, height - 2) if beside else (width, height - size - 2)
    for wide in PLACES:
        high = place_height(wide)
        if wide < size and across // wide * (down // high) >= goal:
            break
    columns = -(-goal // max(1, down // high))
    rows = -(-goal // columns)
    across, down = columns * wide, rows * high
    if beside:
        x, y = x + (width - size - across) // 2 + 1, y + (height - size) // 2 + 1
        pile_x, pile_y = x + size, y + (size - down) // 2
    else:
        pile_x, pile_y = x + (width - across + 1) // 2, y + (height + size - down) // 2
        x, y = x + (width - size) // 2 + 1, pile_y - size
    if wide not in sheets:
        sheets[wide] = kit.atlas.load(f"place{wide}")
    pile = displayio.TileGrid(
        sheets[wide].bitmap,
        pixel_shader=TINTED[look],
        width=columns,
        height=rows,
        tile_width=wide,
        tile_height=high,
        default_tile=0,
        x=pile_x,
        y=pile_y,
    )
    # A pile grows from the bottom.
    places = bytes([(rows - 1 - n // columns) * columns + n % columns for n in range(goal)])
    for place in places:
        pile[place] = _EMPTY_PLACE
    head = sheet.sprite(look, x, y)
    group.append(head)
    group.append(pile)
    return Seat(kit, look, big, head, pile, places)
