"""Copies the log from nvm and finds its sections, once, at power-on."""

from __future__ import annotations

from .board import HEAP_FOR_EVERYTHING
from .log import AREA, CHECK, FORMAT, HEAD, LEAST_AREA, MAGIC, SECTION_HEAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board, Nvm
    from .log import Log


def copy_of(nvm: Nvm | None, board: Board) -> bytearray:
    """Made while the heap has room for it in one piece, since starting the log again takes one
    write of it all. A board with no nvm gets a blank one, and so still outlives a crash.
    """
    if nvm is None:
        return bytearray(b"\xff" * AREA)
    area = min(len(nvm), AREA)
    if board.heap < HEAP_FOR_EVERYTHING:
        # Too small for a class, it needs no more than the start, unless there are records beyond.
        rest = [bytes(nvm[at : at + 128]).strip(b"\xff") for at in range(LEAST_AREA, area, 128)]
        area = area if any(rest) else LEAST_AREA
    return nvm[0:area]


def read(log: Log, board: Board) -> dict[int, bytes]:
    """Returns the sections of a save in an older format, which are yet to be written."""
    data, last = log.data, -1
    start = data.find(MAGIC)
    while 0 <= start < len(data) - HEAD:
        end = log.end_of(start + HEAD - SECTION_HEAD)
        if end + CHECK <= len(data) and data[end : end + CHECK] == log.check(start, end):
            if data[start + 3] == FORMAT:
                log.find_sections(start + HEAD, end)
            else:
                log.places = {}
            last, start = start, end
            log.used = end + CHECK
        start = data.find(MAGIC, start + 1)
    found = FORMAT if last < 0 else data[last + 3]
    if found == 1:
        from mathmaze_core.saves.format_1 import sections_of

        try:
            return sections_of(bytes(data[last + HEAD : log.used - CHECK]))
        except ValueError:
            board.warn("The save is damaged, so it is not opened.")
    elif found != FORMAT:
        board.warn("The save is from a newer Math Maze, so it is not opened.")
    return {}
