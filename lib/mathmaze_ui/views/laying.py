"""Gives each part of a table its place. This code runs once a game, and then leaves the heap."""

from __future__ import annotations

from ..marks import DOTS
from .layout import TableLayout, without

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board import Seats
    from ..canvas.canvas import Box, Canvas
    from .parts import Parts
    from .seats import Seat


def lay_out(table: Parts, canvas: Canvas) -> None:
    grid, seats, sides = table.grid, table.seats, table.sides
    callers = sides
    canvas.clear(None)
    _suit_topic(table)
    if canvas.fingers:
        # Children share a page from both sides. One alone has the tick on the right.
        sides = ((0, 2), (1, 3)) if seats else ((), ())
        callers = ((0, 2)[: (table.callers + 1) // 2], (1, 3)[: table.callers // 2])
        if table.callers < 2:
            callers = ((), (0,))
    layout = TableLayout(canvas, callers, grid.side, grid.dotted, grid.wide)
    table.bar.box, table.target.box = layout.bar, layout.target
    table.columns, table.buttons = layout.columns, layout.buttons
    grid.x, grid.y, grid.pitch_x, grid.pitch_y = layout.x, layout.y, layout.pitch_x, layout.pitch_y
    wall, width, height = layout.wall, grid.side * grid.pitch_x, grid.side * grid.pitch_y
    x, y = grid.x - wall, grid.y - layout.lid
    grid.sign = layout.sign
    grid.walls = (
        (x, y, width + 2 * wall, layout.lid),
        (x, grid.y + height, width + 2 * wall, layout.lid),
        (x, grid.y, wall, height),
        (grid.x + width, grid.y, wall, height),
    )
    _seat(canvas, seats, sides, layout.columns)
    spare = [(0, 0, canvas.width, canvas.height)]
    taken = [(x, y, width + 2 * wall, height + 2 * layout.lid), layout.bar, layout.target]
    for box in taken + [box for seat in seats for box in (seat.head, seat.pile)]:
        spare = without(spare, box)
    if canvas.fingers:
        for box in layout.buttons.values():
            spare = without(spare, box)
    table.spare = spare


def _suit_topic(table: Parts) -> None:
    grid, bar, (side, wide, signs) = table.grid, table.bar, table.kind
    grid.side, grid.wide, bar.plain = side or grid.side, wide, signs == 2 and not wide
    if signs > 2 and bar.texts.get("signs") == "·:":
        grid.dots = table.target.dots = bar.dots = DOTS


def _seat(canvas: Canvas, seats: list[Seat], sides: Seats, columns: tuple[Box, Box]) -> None:
    boxes = {}
    size, big = canvas.size_of("face")[0], True
    badge = (
        canvas.size_of("pupils.badge")[0] + 2 + 2 * canvas.large
        if any([seat.pupil for seat in seats])
        else 0
    )
    for side, (x, y, width, height) in zip(sides, columns):
        players = [player for player in side if player < len(seats)]
        for place, player in enumerate(players):
            room = height // len(players)
            boxes[player] = (x, y + place * room, width, room)
            big = big and min(width, room) > size and max(width, room) >= 2 * size - 6 + badge
    size = canvas.size_of("face" if big else "seat")[0] + (not big) * (1 + canvas.large)
    for player, seat in enumerate(seats):
        x, y, width, height = boxes[player]
        seat.sheet, seat.size = "face" if big else "seat", size
        # The pile stands below the head, or beside it where the box is low and wide.
        beside = width >= size * 7 // 4 and height < 3 * size and width > height
        across = down = max(size, badge - 2) if seat.pupil else size
        if seat.pupil and beside and height < size + badge:
            across = size + badge if width >= 2 * size + badge else across
        elif seat.pupil and (beside or height >= 2 * size + badge):
            down = size + badge
        if beside:
            seat.head = (x, y + (height - down) // 2, across, down)
            seat.pile = (x + across, y + 1, width - across & ~1, height - 2)
        else:
            across = min(max(across, canvas.card), width)
            rest = min(height - down - 2, max(5, seat.goal + 1) * (size * 2 // 5 + 1))
            y += (height - down - rest) // 2
            seat.head = (x + (width - across) // 2, y, across, down)
            across = min(width, canvas.card * (1 + (seat.goal > 5)))
            seat.pile = (x + (width - across) // 2, y + down, across, rest)
