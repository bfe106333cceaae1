"""Lays a puzzle's cards and twists on the table. This code is forgotten once that is done."""

from __future__ import annotations

from ..colours import BLACK, PALE
from ..journey.pages import DOOR, FOOTPRINT, KEY, OF_KEY_AND_DOOR, OF_ROCK
from ..journey.pictures import Pictures
from .maze import NEED_COLOURS, ORANGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap, TileGrid

    from mathmaze_core.journey.puzzle import Puzzle

    from ..atlas import Atlas
    from .maze import Maze


def lay_puzzle(maze: Maze, atlas: Atlas, puzzle: Puzzle) -> None:
    maze.puzzle = puzzle
    maze.bar.gentle = True
    maze.flips = puzzle.card > 0
    maze.door = puzzle.door or None
    maze.grid.lay(puzzle.grid)
    _lay_twists(maze, atlas)
    _list_needs(maze)


def _lay_twists(maze: Maze, atlas: Atlas) -> None:
    def on_card(cell: int, colour: int, bitmap: Bitmap) -> TileGrid:
        grid.mark(cell, colour)
        x, y = maze.layout.centre_of(cell)
        return pictures.stand(bitmap, x, y + (bitmap.height + 1) // 2, True)

    puzzle, grid = maze.puzzle, maze.grid
    if puzzle.rocks:
        pictures = Pictures(atlas, OF_ROCK)
        rock = pictures.load("rock", 0)
        for cell in puzzle.rocks:
            grid.put(cell, on_card(cell, BLACK, rock))
    if puzzle.key or puzzle.door:
        pictures = Pictures(atlas, OF_KEY_AND_DOOR)
    if puzzle.key:
        key = pictures.load("key", puzzle.grid[puzzle.key] - 1)
        grid.put(puzzle.key, on_card(puzzle.key, PALE + ORANGE, key))
    if puzzle.door:
        grid.group.append(on_card(puzzle.door, PALE + ORANGE, pictures.load("door", 0)))


def _list_needs(maze: Maze) -> None:
    """The key and the door share a row, above the steps. A wide screen has them on the left."""
    puzzle = maze.puzzle
    sheet = maze.tokens
    on_left = maze.layout.columns[0][2] >= 2 * sheet.width
    x, y, width, height = maze.layout.columns[not on_left]
    size, top = sheet.width, y + 2
    maze.needs = []
    for kinds in (
        [KEY] * (puzzle.key > 0) + [DOOR] * (puzzle.door > 0),
        [FOOTPRINT] * puzzle.steps,
    ):
        across = 2 if len(kinds) == 4 else min(width // size, len(kinds))
        for place, kind in enumerate(kinds):
            left = x + (width - across * size) // 2 + place % across * size
            sprite = sheet.sprite(NEED_COLOURS[kind], left, top, kind)
            maze.needs.append((kind, sprite))
            maze.group.append(sprite)
            top += size * (place % across == across - 1 or place == len(kinds) - 1)
    maze.free = maze.layout.columns[1] if on_left else (x, top, width, y + height - top)
