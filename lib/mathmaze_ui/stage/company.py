"""Puts the figure, the stars and some of the world beside the maze, and is then forgotten."""

from __future__ import annotations

import displayio

from mathmaze_core.journey.progress import PUZZLES

from ..colours import WALL
from ..journey.pages import STANDING, STAR, VIEWS
from ..journey.pictures import Pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.journey.stage import Stage

    from ..atlas import Atlas
    from .maze import Maze


def place_company(
    maze: Maze, atlas: Atlas, stage: Stage, bitmap: displayio.Bitmap
) -> tuple[displayio.TileGrid, list[displayio.TileGrid]]:
    """Returns the figure, which is read into `bitmap`, and the stars."""
    pictures, group = Pictures(atlas, stage.world), maze.group
    x, y, width, height = maze.free
    size, middle = maze.tokens.width, x + width // 2
    # Where three stars do not fit in a row, the middle one stands above the others.
    pitch = min(size, (width - size) // 2)
    lift, floor = size * 3 // 4 * (pitch < size), y + height - size - 1
    stars = [
        maze.tokens.sprite(WALL, middle + (n - 1) * pitch - size // 2, floor - n % 2 * lift, STAR)
        for n in range(PUZZLES)
    ]
    floor -= lift + 1
    figure = pictures.stand(atlas.load("walker", STANDING, bitmap).bitmap, middle, floor)
    for sprite in stars + [figure]:
        group.append(sprite)
    # Large pictures of both the needs and the scenery would not fit the heap.
    if maze.layout.art == "large" and maze.needs:
        return figure, stars
    try:
        view = pictures.load("view", (stage.world - 1) * VIEWS + stage.round % VIEWS)
    except MemoryError:
        return figure, stars  # the puzzle is whole without it
    if width >= figure.tile_width + view.width:
        figure.x -= view.width // 2
        middle += figure.tile_width // 2
    else:
        floor = (y + figure.y + view.height) // 2
    group.append(pictures.stand(view, middle, floor, True))
    return figure, stars
