"""Lays out a stage's table, with the panel in its free columns. It runs once, and then leaves."""

from __future__ import annotations

from mathmaze_core.journey.progress import PUZZLES

from ..map.pages import DOOR, FOOTPRINT, KEY
from ..views.laying import lay_out
from ..views.layout import without

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas
    from ..views.table import Table
    from .panel import Panel


def lay_out_panel(table: Table, panel: Panel, canvas: Canvas) -> None:
    lay_out(table, canvas)
    size = canvas.size_of("worlds.tokens")[0]
    left, right = table.columns
    if canvas.fingers:
        left, right = right, left  # the needs stand above the tick
    apart = left[2] >= 2 * size
    floor = _list_needs(panel, canvas, left if apart else right, size)
    x, y, width, height = right
    panel.free = right if apart else (x, floor, width, y + height - floor)
    panel.star_boxes, panel.figure, panel.badge, panel.view = [], None, None, None
    if panel.stage.code:  # a lesson's is 0
        _place_company(panel, canvas, size)
    taken = [panel.figure, panel.badge, panel.view, None if panel.stage.code else panel.free]
    for box in taken + [need[0] for need in panel.needs] + panel.star_boxes:
        if box:
            table.spare = without(table.spare, box)


def _list_needs(panel: Panel, canvas: Canvas, column: Box, size: int) -> int:
    """The key and the door share a row, above the steps. Returns where they end."""
    x, y, width, height = column
    puzzles, panel.needs = panel.stage.puzzles, []
    twists = [KEY] * any([p.key for p in puzzles]) + [DOOR] * any([p.door for p in puzzles])
    steps = max([len(puzzle.solution) for puzzle in puzzles])
    if steps == 1 or not (panel.stage.code or puzzles[0].steps):
        steps = 0
    y += 2
    if canvas.fingers and height < 2 * size + 2:
        # A squat page has room for one row only.
        every = list(enumerate(twists)) + list(enumerate([FOOTPRINT] * steps))
        pitch = min(size, width // max(1, len(every)))
        for at, (place, kind) in enumerate(every):
            left = x + (width - pitch * len(every)) // 2 + at * pitch
            panel.needs.append(((left, y, pitch, size), kind, place))
        return y + size
    for kinds in (twists, [FOOTPRINT] * steps):
        across = min(width // size, len(kinds))
        across -= across == 4 < len(kinds)  # or the fifth would stand alone
        for place, kind in enumerate(kinds):
            at = x + (width - across * size) // 2 + place % across * size
            panel.needs.append(((at, y, size, size), kind, place))
            y += size * (place % across == across - 1 or place == len(kinds) - 1)
    return y


def _place_company(panel: Panel, canvas: Canvas, size: int) -> None:
    """From the bottom up: the stars, the figure, and the pupil and the scenery as room allows."""
    x, top, width, height = panel.free
    floor, middle = top + height - 1, x + width // 2
    if canvas.fingers:
        floor -= max(0, height - 110) // 2
    # Where three stars do not fit in a row, the middle one stands above the others.
    row = width >= PUZZLES * size
    for place in range(PUZZLES):
        left = middle - size // 2 + (place - 1) * (size if row else size // 2)
        panel.star_boxes.append((left, floor - size * (1 if row else 1 + place % 2), size, size))
    floor -= size * (1 if row else 2) + 1
    figure = canvas.size_of("worlds.walker")[0]
    badge = canvas.size_of("pupils.badge", panel.pupil)[0] + 2 if panel.pupil else 0
    view = canvas.size_of("worlds.view")[0]
    beside = badge or view
    beside *= width >= figure + beside + 2
    left = middle - (figure + beside + 2 * (beside > 0)) // 2
    panel.figure = (left, floor - figure, figure, figure)
    boxes: list[Box | None] = [(left + figure + 2, floor - beside, beside, beside)] * (beside > 0)
    floor -= max(figure, beside)
    for each in ([badge] * (badge > 0) + [view])[len(boxes) :]:
        floor -= each + 1 + canvas.gap * (each == view)
        boxes.append((middle - each // 2, floor, each, each) if floor >= top else None)
    panel.badge, panel.view = boxes[0] if badge else None, boxes[-1]
    if badge and not panel.badge:
        # Whose stage it is matters more than the figure.
        panel.badge, panel.figure = (middle - badge // 2, panel.figure[1], badge, badge), None
