"""Finds the sections in a log, once, at power-on."""

from __future__ import annotations

from .log import CHECK, FORMAT, HEAD, MAGIC, SECTION_HEAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .log import Log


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
