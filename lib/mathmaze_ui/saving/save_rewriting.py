"""Writes the whole save anew: first to the save file, so that nvm is erased only beside a copy."""

from __future__ import annotations

from mathmaze_core.saves.log import AREA, CHECK, HEAD, Log, check_of, head, section
from mathmaze_core.saves.save_file import NUMBER_BYTES, number_of, reading, slots_in, start_of
from mathmaze_core.saves.sections import GAME, STAMP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.saves.log import Read

    from ..board import Board
    from .save import Save

_TAGS = 256
_PIECE = 64  # a crowded heap has no larger one to spare
_BLOCK = 512  # less than a whole one would wait in the file system's buffer
# To spare nvm, it is erased only about once in so many saves. The file alone takes the others.
_SAVES_AN_ERASE = 10
_ROOM_WORTH_AN_ERASE = 1500
_SAVES_AN_ERASE_IF_NO_APPENDS = 256


def rewrite(board: Board, save: Save, changed: dict[int, bytes]) -> None:
    """Raises OverflowError, and writes nothing, if it does not fit."""
    if not save.file and not board.has_computer():
        save.file = board.open_save_file()
    room = board.scratch()
    number, end = _gather(board, save, changed, room)
    if _to_file(board, save, number, room, end):
        roomy = board.nvm_appends and AREA - end > _ROOM_WORTH_AN_ERASE
        every = _SAVES_AN_ERASE if board.nvm_appends else _SAVES_AN_ERASE_IF_NO_APPENDS
        if not roomy and number % every != 1 and not save.is_nvm_lost:
            return
    _to_nvm(save, room, end)


def hand_over(board: Board, save: Save, changed: dict[int, bytes]) -> None:
    """A computer has just come. The file keeps all up to now, and nvm goes on from there."""
    try:
        if changed or not (save.in_nvm and save.in_file):
            room = board.scratch()
            number, end = _gather(board, save, changed, room)
            if _to_file(board, save, number, room, end) or changed or not save.in_nvm:
                _to_nvm(save, room, end)
    finally:
        if save.file and save.in_nvm:
            save.file.close()
        save.file = None


def _gather(
    board: Board, save: Save, changed: dict[int, bytes], room: memoryview
) -> tuple[int, int]:
    """Makes one record of it all in `room`. Returns its number, and where its checksum lies."""
    log = save.log
    number = number_of(log.get(STAMP)) + 1
    stamp = section(STAMP, number.to_bytes(NUMBER_BYTES, "little") + board.chip_id)
    end = _put(room, HEAD, stamp)
    # The game comes last, since it gives way to the children's answers.
    for turn in range(_TAGS + 1):
        tag = GAME if turn == _TAGS else turn
        data = changed[tag] if tag in changed else log.get(tag)
        if not data or turn in (STAMP, GAME):
            continue
        piece = section(tag, data)
        if end + len(piece) + CHECK <= AREA:
            end = _put(room, end, piece)
        elif tag != GAME:
            raise OverflowError
    _put(room, 0, head(end - HEAD))
    _put(room, end, check_of(room[:end], 0))
    return number, end


def _to_file(board: Board, save: Save, number: int, room: memoryview, end: int) -> bool:
    file, save.in_file = save.file, False
    try:
        slots = slots_in(file) if file else 0
        if not file or not slots:
            return False
        # A SAMD51 can take a block that begins with 0xFF for an erased one.
        size = (end + CHECK + _BLOCK - 1) // _BLOCK * _BLOCK
        _fill(room, end + CHECK, size, b"\0")
        file.seek(start_of(number % slots))
        file.write(room[:size])
        board.sync()
        read = reading(file, number % slots)
        for at in range(0, size, _PIECE):
            if read(at, at + _PIECE) != bytes(room[at : at + _PIECE]):
                return False
    except OSError:
        return False
    _take_up(save.log, read, room, end)
    save.in_file, save.in_nvm = True, False
    return True


def _to_nvm(save: Save, room: memoryview, end: int) -> None:
    _fill(room, end + CHECK, AREA, b"\xff")
    save.nvm[0:AREA] = room[:AREA]
    _take_up(save.log, save.read_nvm, room, end)
    save.in_nvm, save.is_nvm_lost = True, False


def _take_up(log: Log, read: Read, room: memoryview, end: int) -> None:
    """The log starts again with this record, in the room that it has."""
    _fill(memoryview(log.places), 0, len(log.places), b"\0")
    log.records = 0
    log.read = lambda start, stop: bytes(room[start:stop])  # quicker than reading it back
    log.take_in(0, end)
    log.read = read


def _fill(room: memoryview, start: int, end: int, byte: bytes) -> None:
    for at in range(start, end, _PIECE):
        _put(room, at, byte * min(_PIECE, end - at))


def _put(room: memoryview, at: int, piece: bytes) -> int:
    room[at : at + len(piece)] = piece
    return at + len(piece)
