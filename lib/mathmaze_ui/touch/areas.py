"""What can be tapped on the table, from the boxes that it is drawn by."""

from __future__ import annotations

from mathmaze_core.maze.grid import CELLS, DOWN, UP, on_edge
from mathmaze_core.maze.path import DIRECTION

from ..board import KEY_NAMES, P1
from .moves import Moves, spot_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mathmaze_core.play.game import Game

    from ..canvas.canvas import Box, Canvas
    from ..screen import Area
    from ..views.table import Table
    from .moves import Keys


def callers(table: Table, game: Game) -> list[int]:
    """Those who have a button to call with now. A child alone, or whose turn it is, just traces."""
    asked = table.callers > 1 and not game.rules.in_turns
    return [player for player in table.buttons if asked and game.may_call(player)]


def table_areas(canvas: Canvas, table: Table, game: Game) -> list[Area]:
    moves = Moves(game)
    areas: list[Area] = [(f"call-{n + 1}", table.buttons[n], P1 + n) for n in callers(table, game)]
    if game.answering is not None:
        if moves.player() is None:
            return []  # the robot's answer
        areas += _on_the_path(canvas, table, game, moves)
    for cell in range(CELLS):
        if table.grid.side == 5 or not on_edge(cell):
            rim = (5 - table.grid.side) // 2
            name = f"card-{cell // 5 - rim}-{cell % 5 - rim}"
            areas.append((name, table.grid.box_of(cell), _later(moves.tap, spot_of(cell))))
    return areas


def _on_the_path(canvas: Canvas, table: Table, game: Game, moves: Moves) -> list[Area]:
    trace, ways = game.trace, table.ways_out(game.trace)
    areas: list[Area] = []
    if trace.counting():
        x, y, width, height = table.target.box
        areas.append(("total-up", (x, y, width, height // 2), UP))
        areas.append(("total-down", (x, y + height // 2, width, height - height // 2), DOWN))
    if ways:
        box = table.buttons.get(game.answering or 0, table.bar.box)
        areas.append(("hand-in", box, _later(moves.hand_in, ways[0])))
    for way in ways if not trace.counting() else ():
        box = _on_side(canvas, table.grid.box_of(trace.cells[-1]), way)
        action = _later(moves.hand_in, way) if moves.is_out() else _later(iter, (way,))
        areas.append(("exit-" + KEY_NAMES[way], box, action))
    for step, each in enumerate(trace.path if table.flips else b""):
        # Under the tournament rule, a step onto the edge is not taken back for an earlier sign.
        if not (game.rules.strict and on_edge(trace.cells[-1]) and step < len(trace.path) - 1):
            box = _on_side(canvas, table.grid.box_of(trace.cells[step]), each & DIRECTION)
            areas.append((f"sign-{step + 1}", box, _later(moves.turn_sign, step)))
    return areas


def _on_side(canvas: Canvas, card: Box, way: int) -> Box:
    """A square across one side of a card, which leaves the card its middle."""
    x, y, width, height = card
    half = min(width, height) * 27 // 100 + 1
    x += width // 2 if way < 2 else (way - 2) * width
    y += height // 2 if way > 1 else way * height
    left, top = max(0, x - half), max(0, y - half)
    return left, top, min(canvas.width, x + half) - left, min(canvas.height, y + half) - top


def _later(move: Callable[..., Keys], argument: object) -> Callable[[], Keys]:
    return lambda: move(argument)
