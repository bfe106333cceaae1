"""MicroPython: repeats a visit's touches on the built game, and prints the keys that they give."""

import json
import sys

from bare_board import BareBoard

from mathmaze_ui.main import Machine
from simulator.pointer.buttons import sides
from simulator.pointer.pointer import Pointer

with open(sys.argv[1]) as file:
    VISIT = json.load(file)


class Touched(BareBoard):
    bounce_ms = 0

    def report(self, error):
        raise error

    def edge(self, *edge):
        print(json.dumps(edge))
        self.edges.append(edge)


board = Touched(VISIT["settings"], VISIT["first_tick"], seed=1)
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
