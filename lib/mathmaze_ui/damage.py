"""Says that the game must be deployed again, with whatever is left to say it with."""

from __future__ import annotations

import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .board import Board

_COMMAND = "mathmaze deploy"
_PLAIN = (
    "Math Maze has a damaged",
    "or missing file.",
    "",
    "Please deploy it again:",
    _COMMAND,
    "",
)
_COLUMNS = 26  # of the firmware's font, on the smallest screen


def halt(board: Board, paths: list[str]) -> None:
    """Never returns. CircuitPython restarts the game when a computer mends the drive."""
    for path in paths:
        print("Damaged or missing:", path)
    board.display.auto_refresh = False
    show(board, paths)
    while True:
        board.rest()


def show(board: Board, paths: list[str]) -> None:
    try:
        _in_our_letters(board, paths)
    except Exception:
        board.display.root_group = _in_the_firmwares(board, paths[0])
        board.display.refresh()


def _in_our_letters(board: Board, paths: list[str]) -> None:
    from .colours import GOLD
    from .power_on import recall
    from .saving.memory import Memory
    from .saving.store import Store
    from .texts import Texts
    from .views.page import Page

    board.canvas = board.make_canvas()
    memory = Memory(Store(board), len(board.seats[0] + board.seats[1]))
    recall(board, memory)
    language = memory.settings.language()
    for path in paths:
        if "/art/" in path or path.endswith("/" + language + ".txt"):
            raise ValueError(path)
    board.canvas.clear()
    page, texts = Page(board.canvas), Texts(language)
    page.face()
    page.line(texts.get("damaged"))
    page.line(texts.get("deploy_again"))
    page.line(_COMMAND.upper(), GOLD)
    board.paint()


def _in_the_firmwares(board: Board, path: str) -> displayio.Group:
    """Its font has only English letters on every board."""
    from terminalio import FONT

    lines = _PLAIN + (path[-_COLUMNS:],)
    width, height = FONT.get_bounding_box()[:2]
    white, gold = displayio.Palette(2), displayio.Palette(2)
    white[0], white[1], gold[0], gold[1] = 0, 0xFFFFFF, 0, 0xFFD040
    across, down = board.display.width, board.display.height
    scale = max(1, across // (_COLUMNS * width))
    group = displayio.Group(scale=scale)
    group.x = (across - scale * _COLUMNS * width) // 2
    group.y = (down - scale * len(lines) * height) // 2
    for row, line in enumerate(lines):
        left = (_COLUMNS - len(line)) * width // 2
        for column, letter in enumerate(line):
            glyph: Any = FONT.get_glyph(ord(letter))
            if glyph and letter != " ":
                tile = displayio.TileGrid(
                    glyph.bitmap,
                    pixel_shader=gold if line == _COMMAND else white,
                    tile_width=glyph.width,
                    tile_height=glyph.height,
                    default_tile=glyph.tile_index,
                    x=left + column * width + glyph.dx,
                    y=(row + 1) * height - glyph.height - glyph.dy,
                )
                group.append(tile)
    return group
