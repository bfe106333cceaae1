"""Reads pictures from the drive, and keeps the latest in one piece of the heap.

A picture is a few boxes, since filling a box is all that a handheld can do quickly in any colour.
Its bytes are its width and height, and then layers until a 0: how many boxes, their colour as the
panel takes it, and each box's left, top, right and bottom.

A file starts with a line for each sheet, which says where the sheet's part of a table is. That
table has two bytes for each page: where its picture starts.
"""

from __future__ import annotations

from ..folder import FOLDER, look_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

TINTED = 1  # as a layer's colour: whichever the picture is drawn in
_ROOM = 2560
LARGEST = 640  # a picture's bytes, and so the least room that will do
_MOST_PLACES = 37  # a larger table needs more heap in one piece than a stage has
FIGURES = "0123456789?+-=#…☹()×÷·:"


class Art:
    def __init__(self, large: bool) -> None:
        self.pictures = bytearray()
        self._size = "large" if large else "small"
        self._places: dict[int, int] = {}
        self._used = 0
        self._sheets: dict[str, int] = {}
        self._files = ["game"]
        self._opened = -1
        self._bounds = bytearray(4)

    def entry(self, name: str) -> str:
        return look_up(self._file(0), name)

    def sheet(self, name: str) -> int:
        """The key of its first page. Each further page's is 2 more."""
        key = self._sheets.get(name)
        if key is None:
            file, _, sheet = name.rpartition(".")
            if file and file not in self._files:
                self._files.append(file)
            number = self._files.index(file) if file else 0
            key = self._sheets[name] = number << 16 | int(look_up(self._file(number), sheet))
        return key

    def place(self, key: int) -> int:
        """Where that picture is in `pictures`, until the next is asked for."""
        at = self._places.get(key)
        if at is None:
            file, bounds = self._file(key >> 16), self._bounds
            file.seek(key & 0xFFFF)
            file.readinto(bounds)
            start = bounds[0] | bounds[1] << 8
            size = (bounds[2] | bounds[3] << 8) - start
            if self._used + size > len(self.pictures) or len(self._places) == _MOST_PLACES:
                self._places.clear()
                self._used = 0
                self._take_room()
            at = self._places[key] = self._used
            self._used += size
            file.seek(start)
            file.readinto(memoryview(self.pictures)[at : self._used])
        return at

    def _take_room(self) -> None:
        """As much as the heap has in one piece. With less, more is read again."""
        size = _ROOM
        while not self.pictures:
            try:
                self.pictures = bytearray(size)
            except MemoryError:
                size //= 2
                if size < LARGEST:
                    raise

    def shed(self) -> None:
        self._places.clear()
        self._sheets.clear()
        self.pictures = bytearray()

    def close(self) -> None:
        if self._opened >= 0:
            self._opened = -1
            self._open.close()

    def _file(self, number: int) -> BufferedReader:
        if number != self._opened:
            self.close()
            # Opening a file takes longer than drawing a picture, so it stays open.
            path = f"{FOLDER}/art/{self._files[number]}_{self._size}.bin"
            self._open: BufferedReader = open(path, "rb")  # noqa: SIM115
            self._opened = number
        return self._open
