"""Puts the figure, the stars and some of the world beside the maze, and is then forgotten."""

from __future__ import annotations

from mathmaze_core.journey.progress import PUZZLES

from ..journey.pictures import STANDING, UNSOLVED, VIEWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from mathmaze_core.journey.stage import Stage

    from ..journey.pictures import Pictures
    from .maze import Maze


def place_company(maze: Maze, pictures: Pictures, stage: Stage) -> tuple[TileGrid, list[TileGrid]]:
    """Returns the figure and the stars."""
    x, y, width, height = maze.free
    star, walker = pictures.load("prize", UNSOLVED), pictures.load("walker", STANDING)
    view = pictures.load("view", (pictures.world - 1) * VIEWS + stage.round % VIEWS)
    middle, floor = x + width // 2, y + height - 2
    # Where three do not fit in a row, the middle one stands above the others.
    pitch = min(star.width, (width - star.width) // 2)
    lift = star.height * 4 // 5 * (pitch < star.width)
    stars = [
        pictures.stand(star, middle + (place - 1) * pitch, floor - place % 2 * lift)
        for place in range(PUZZLES)
    ]
    floor -= star.height + lift + 2
    # The scenery stands beside the figure, or else above it, or else there is no room for it.
    beside = width >= walker.width + view.width
    figure = pictures.stand(walker, middle - beside * view.width // 2, floor)
    floor -= 0 if beside else walker.height + 2
    if floor - view.height >= y:
        maze.group.append(pictures.stand(view, middle + beside * walker.width // 2, floor, True))
    for sprite in stars + [figure]:
        maze.group.append(sprite)
    return figure, stars
