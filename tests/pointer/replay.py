"""MicroPython: repeats a visit's touches on the built game, and prints the keys that they give."""

import io
import json
import sys

from mathmaze.pointer.buttons import sides
from mathmaze.pointer.pointer import Pointer
from mathmaze_ui.board import Board
from mathmaze_ui.main import Machine

with open(sys.argv[1]) as file:
    VISIT = json.load(file)


class Display:
    width = height = 240
    rotation = 0
    root_group = None

    def refresh(self):
        pass


class Touched(Board):
    bounce_ms = 0

    def __init__(self):
        super().__init__(Display(), ((0,), (2, 1, 3)), bytearray(b"\xff" * 4096), True)
        self.now, self.edges = 0, []

    def watch(self, app):
        self.app = app

    def ticks(self):
        return (self.now + VISIT["first_tick"]) & 0x1FFFFFFF

    def random_seed(self):
        return 1

    def open_settings(self):
        return io.BytesIO(VISIT["settings"].encode())

    def report(self, error):
        raise error

    def edge(self, *edge):
        print(json.dumps(edge))
        self.edges.append(edge)

    def read_key(self, event):
        if not self.edges:
            return False
        event.key, event.pressed, event.time = self.edges.pop(0)
        return True


board = Touched()
machine, pointer = Machine(board), Pointer(board.edge)
machine.step()
for touch in VISIT["touches"]:
    while board.now < touch[0]:
        board.now += 5
        machine.step()
    getattr(pointer, touch[1])(*touch[2:])
    while pointer.turn(board.app):
        machine.step()
    assert all(sides(board.app))
