"""The projector under a finger: the teacher's buttons, and a volunteer's start from the middle."""

from __future__ import annotations

from mathmaze_core.maze.grid import CENTRE, LEFT, RIGHT, UP, neighbour

from .. import marks
from ..board import P1
from ..colours import BLACK, GOLD, GREY, WALL
from .buttons import draw_button
from .dragging import Drag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mathmaze_core.play.showing import Showing

    from ..canvas.canvas import Box, Canvas
    from ..screen import Area
    from ..views.table import Table
    from .moves import Keys


def _controls(canvas: Canvas, table: Table) -> list[tuple[str, Box, int]]:
    (x, y, width, height), right = table.columns
    if not canvas.fingers:
        # On a handheld's picture, these are the small arrows beside the grid.
        pitch = canvas.mark + canvas.gap
        half, floor = pitch * 3 // 2, y + height
        return [
            ("round-back", (x, floor - 2 * half, width, half), LEFT),
            ("round-on", (x, floor - half, width, half), RIGHT),
            ("own-way", (right[0], floor - 2 * pitch, right[2], 2 * pitch), UP),
            ("next-way", table.bar.box, P1),
        ]
    _, top, _, high = table.buttons[0]
    return [
        ("round-back", (x, top, width // 2, high), LEFT),
        ("round-on", (x + width // 2, top, width // 2, high), RIGHT),
        ("next-way", table.buttons[0], P1),
    ]


def draw_controls(canvas: Canvas, table: Table, game: Showing) -> None:
    for _, box, key in _controls(canvas, table):
        ink = GREY if key == LEFT and game.round == 1 else GOLD
        look = (GOLD, marks.BULB, BLACK) if key == P1 else (WALL, marks.ARROW + key, ink)
        draw_button(canvas, box, look)


def projector_areas(canvas: Canvas, table: Table, game: Showing) -> list[Area]:
    areas: list[Area] = list(_controls(canvas, table))
    areas.append(("card-2-2", table.grid.box_of(CENTRE), lambda: (UP,)))
    for way in range(4):
        cell = neighbour(CENTRE, way)
        name = f"card-{cell // 5}-{cell % 5}"
        areas.append((name, table.grid.box_of(cell), lambda way=way: (UP, way)))  # type: ignore[misc]
    return areas


def volunteer_drag(
    table: Table, game: Showing, x: float, y: float
) -> Callable[[float, float], Keys] | None:
    left, top, width, height = table.grid.box_of(CENTRE)
    if not (left <= x < left + width and top <= y < top + height):
        return None
    drag = Drag(table, game, x, y)

    def follow(x: float, y: float) -> Keys:
        if game.answering is None:
            yield UP
        yield from drag(x, y)

    return follow
