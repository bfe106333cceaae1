"""MicroPython: plays the built game through its screens, and prints the heap as it goes.

Arguments: how many rounds, and the text of settings.toml.
"""

import gc
import json
import sys

from bare_board import BareBoard
from child import MENU, P1, RIGHT, UP, next_key

from mathmaze_core.maze.dice import Dice
from mathmaze_ui.main import run

ROUNDS = int(sys.argv[1])
# Through the tutorial, the settings and the code, since a first visit leaves names on the heap.
OPENING = (
    [P1, MENU, RIGHT, P1, UP, UP, UP, UP]
    + [UP] * ("race" in sys.argv[2] or "robot" in sys.argv[2])
    + [P1, P1]
)


class Played(BareBoard):
    def __init__(self):
        super().__init__(sys.argv[2], 0x1FFF0000, 3)
        self.rounds, self.phase, self.dice = 0, "", Dice(5)

    def tidy(self):
        gc.collect()

    def report(self, error):
        sys.print_exception(error)
        sys.exit(1)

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
            self.edges += [(key, True, self.ticks()), (key, False, self.ticks())]


run(Played())
