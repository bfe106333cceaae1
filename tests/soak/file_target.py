"""The save file beside nvm, as a function of any bytes that raises only on a fault of ours."""

import io

from classroom.saves.save_file import blank
from mathmaze_core.saves.log import AREA, check_of, head, section
from mathmaze_core.saves.save_file import FIRST_LINE, start_of
from mathmaze_core.saves.sections import GAME, STAMP
from mathmaze_ui.board import Board
from mathmaze_ui.saving.store import Store

from .flash import sections_of

_BETWEEN = b"||"
_BLANK = blank(508)


class _Drive(Board):
    chip_id = b"ours"

    def __init__(self, nvm, file, appends):
        super().__init__(None, ((0,), (1,)), bytearray(nvm[:AREA].ljust(AREA, b"\xff")), appends)
        self.file = io.BytesIO(file)

    def open_save_file(self):
        return self.file

    def warn(self, text):
        pass


def save_file(data):
    """Its parts are the file's first line, nvm, and slots. One after a + is sealed as an entry."""
    line, nvm, *slots = [_sealed(part) for part in (data + _BETWEEN).split(_BETWEEN)[:8]]
    file = bytearray(line[:100] + _BLANK[len(line[:100]) :])
    for number, slot in enumerate(slots):
        file[start_of(number) : start_of(number) + len(slot)] = slot
    # A copy may have been cut short.
    board = _Drive(nvm, file[: len(file) >> (len(data) % 7 == 0)], len(data) & 1)
    before = bytes(board.nvm), board.file.getvalue()
    store = Store(board)
    expected = sections_of(store)
    for size in (1, 1500, 1600, 1700):
        expected[GAME] = b"g" * size
        store.keep({GAME: expected[GAME]})
        if store.trouble == "newer":
            assert (bytes(board.nvm), board.file.getvalue()) == before
        # Unless the game gives way, or the count of saves is at the end of its four bytes.
        elif len(data) < 2000 and b"\xff" * 3 not in data:
            assert sections_of(Store(board)) == expected
    assert len(board.file.getvalue()) == len(before[1])


def _sealed(part):
    if not part.startswith(b"+"):
        return part[:AREA]
    entry = head(len(part[1:4000])) + part[1:4000]
    return entry + check_of(entry, 0)


def _whole(number, chip=b"ours"):
    return b"+" + section(STAMP, bytes([number, 0, 0, 0]) + chip) + section(105, bytes([number]))


SAVE_FILES = [
    _BETWEEN.join([FIRST_LINE, *parts])
    for parts in (
        (_whole(1), b"", _whole(1), _whole(2)),
        (b"", _whole(8, b"hers"), _whole(1)),
        (_sealed(_whole(2)) + _sealed(b"+" + section(4, b"\4")), b"", _whole(1), _whole(2)),
    )
]
