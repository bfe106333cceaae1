"""A page's big buttons: each child's to call with, and the answerer's tick."""

from __future__ import annotations

from .. import marks
from ..colours import BLACK, GREEN, GREY, LOOKS, WALL
from .areas import callers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.game import Game

    from ..canvas.canvas import Box, Canvas
    from ..views.table import Table


def draw_buttons(canvas: Canvas, table: Table, game: Game, phase: str) -> None:
    calling = callers(table, game) if phase == "search" else []
    for player, box in table.buttons.items():
        look = None
        if phase == "trace" and player == game.answering:
            look = (
                (GREEN, marks.TICK, BLACK)
                if table.ways_out(game.trace)
                else (WALL, marks.TICK, GREY)
            )
        elif player in calling:
            look = (LOOKS[player], player, BLACK)
        elif table.callers > 1 and not game.rules.in_turns:
            look = (WALL, player, LOOKS[player])  # so that a hand can wait above it
        draw_button(canvas, box, look)


def draw_button(canvas: Canvas, box: Box, look: tuple[int, int, int] | None) -> None:
    """Its look is its colour, its mark and the mark's colour."""
    if canvas.patch(box, BLACK, look) and look:
        x, y, width, height = box
        canvas.box(x + 2, y + 2, width - 4, height - 4, look[0], min(width, height) // 4)
        scale = 2 if min(width, height) >= 48 else 1
        size = scale * canvas.mark
        canvas.picture(
            "marks", look[1], x + (width - size) // 2, y + (height - size) // 2, look[2], scale
        )
