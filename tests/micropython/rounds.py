"""MicroPython: plays the built game through its screens, and prints the heap as it goes.

Arguments: how many rounds, and the text of settings.toml.
"""

import gc
import io
import json
import sys

from child import MENU, P1, RIGHT, UP, next_key

from mathmaze_core.maze.dice import Dice
from mathmaze_ui.board import Board
from mathmaze_ui.main import run

ROUNDS = int(sys.argv[1])
# Through the tutorial, the settings and the code, since a first visit leaves names on the heap.
OPENING = (
    [P1, MENU, RIGHT, P1, UP, UP, UP, UP]
    + [UP] * ("race" in sys.argv[2] or "robot" in sys.argv[2])
    + [P1, P1]
)


class Display:
    width = height = 240
    rotation = 0
    root_group = None

    def refresh(self):
        pass


class Played(Board):
    def __init__(self):
        super().__init__(Display(), ((0,), (2, 1, 3)), bytearray(b"\xff" * 4096), True)
        self.now, self.rounds, self.phase = 0x1FFF0000, 0, ""
        self.edges, self.dice = [], Dice(5)

    def watch(self, app):
        self.app = app

    def ticks(self):
        return self.now & 0x1FFFFFFF

    def random_seed(self):
        return 3

    def open_settings(self):
        return io.BytesIO(sys.argv[2].encode())

    def tidy(self):
        gc.collect()

    def report(self, error):
        sys.print_exception(error)
        sys.exit(1)

    def read_key(self, event):
        if not self.edges:
            return False
        event.key, event.pressed = self.edges.pop(0)
        event.time = self.ticks()
        return True

    def rest(self):
        self.now += 150
        before, self.phase = self.phase, self.app.screen.phase
        if self.phase == "search" and before == "countdown":
            self.rounds += 1
            gc.collect()
            print(json.dumps([self.rounds, self.app.scene.referee.game.round, gc.mem_alloc()]))
            if self.rounds == ROUNDS:
                sys.exit(0)
        # One press in twelve is a slip, so that mistakes, pauses and menus all come up.
        key = next_key(self.app, self.dice) if self.dice.below(12) else self.dice.below(9)
        if self.phase == "title":
            key = P1  # another scene's first visit would leave its names, and pass for a leak
        if OPENING:
            key = P1 if self.phase == "notice" else OPENING.pop(0)
        if key is not None:
            self.edges += [(key, True), (key, False)]


run(Played())
