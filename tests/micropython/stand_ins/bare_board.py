"""MicroPython: a board with no glass, whose keys and clock a script moves."""

import io

from mathmaze_ui.board import Board


class _Display:
    width = height = 240
    rotation = 0
    root_group = None

    def refresh(self):
        pass


class BareBoard(Board):
    def __init__(self, settings, first_tick, seed):
        super().__init__(_Display(), ((0,), (2, 1, 3)), bytearray(b"\xff" * 4096), True)
        self.now, self.edges = 0, []
        self._settings, self._first_tick, self._seed = settings, first_tick, seed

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
