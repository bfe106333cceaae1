"""What is on the screen, for a child who cannot read or see it. narrator.ts puts it into words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from classroom.puzzles.notation import CARDS
from mathmaze_core.maze.grid import OFF_GRID, SIDE, neighbour
from mathmaze_core.maze.path import cells_of
from mathmaze_ui.views.grid import FACE_UP

from ...hosting.state import state
from ...pointer.pointer import areas

if TYPE_CHECKING:
    from mathmaze_ui.app import App


def described(app: App) -> dict[str, Any]:
    """It is taken from the table as it is drawn, so it tells nothing that a rule hides."""
    screen: Any = app.screen
    table = getattr(screen, "table", None)
    found = areas(app)
    told: dict[str, Any] = {"phase": screen.phase, "table": None}
    told["areas"] = [(area[0], area[1:], _label(app, area[0])) for area in found]
    # The register shows who is picked by a frame alone.
    choice = state(app)["choice"] if screen.phase == "register" else None
    told["pupil"] = choice if isinstance(choice, int) else None
    if table:
        told["table"] = _of_table(table, screen.game if hasattr(screen, "game") else None)
    return told


def _label(app: App, name: str) -> str:
    """The game's own word for an area, if it has one."""
    try:
        return "" if "-" in name else app.shared.texts.get(name)
    except KeyError:
        return ""


def _of_table(table: Any, game: Any) -> dict[str, Any]:
    grid, puzzle = table.grid, getattr(game, "puzzle", None)
    rim = (SIDE - grid.side) // 2
    inside = range(rim, SIDE - rim)

    def card(cell: int) -> list[Any]:
        """Its number, and the names of what else is on it."""
        if cell == OFF_GRID or not (cell // SIDE in inside and cell % SIDE in inside):
            return ["way_out"]
        if puzzle and cell in puzzle.rocks:
            return ["rock"]
        twists = [name for name in ("key", "door") if cell and getattr(puzzle, name, 0) == cell]
        return [grid.numbers[cell] if grid.lying[cell] == FACE_UP else "?"] + twists

    here = cells_of(table.path or b"")[-1]
    aimed = game and not game.rules.free and table.target.number is not None
    return {
        "cards": [[card(row * SIDE + column) for column in inside] for row in inside],
        "here": card(here),
        "around": [card(neighbour(here, way)) for way in range(4)],
        "target": table.target.number,
        "card": CARDS[game.dealer.card] if aimed else None,
        "sum": "" if table.path is None else table.bar.sum,
        "answering": game and game.answering,
        "scores": [seat.cards for seat in table.seats],
    }
