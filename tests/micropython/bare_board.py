"""MicroPython: a board with no glass, whose keys and clock a script moves."""

import io

from mathmaze_ui.board import Board
from mathmaze_ui.canvas.handheld import HandheldCanvas


class _Bitmap(bytearray):
    def fill(self, value):
        pass


class _Panel:
    width = height = 240
    rotation = left = top = 0

    def bitmap(self, width, height, _values):
        return _Bitmap(width * height)

    def fill_region(self, bitmap, x1, y1, x2, y2, value):
        assert 0 <= x1 <= x2 and 0 <= y1 <= y2

    def send(self, command, data):
        pass


class BareBoard(Board):
    def __init__(self, settings, first_tick, seed):
        super().__init__(None, ((0,), (2, 1, 3)), bytearray(b"\xff" * 4096), True)
        self.now, self.edges, self._scratch = 0, [], bytearray(4096)
        self._settings, self._first_tick, self._seed = settings, first_tick, seed

    def make_canvas(self):
        return HandheldCanvas(_Panel())

    def wipe(self, module):
        module.__dict__.clear()

    def scratch(self):
        return memoryview(self._scratch)  # MicroPython cannot cast the canvas's buffer

    def watch(self, app):
        self.app = app

    def ticks(self):
        return (self.now + self._first_tick) & 0x1FFFFFFF

    def random_seed(self):
        return self._seed

    def open_settings(self):
        return io.BytesIO(self._settings.encode())

    def read_key(self, event):
        if not self.edges:
            return False
        event.key, event.pressed, event.time = self.edges.pop(0)
        return True
