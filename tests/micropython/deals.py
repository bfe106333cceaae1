"""MicroPython: prints what the built core deals."""

import json

from mathmaze_core.maze.dealer import Dealer
from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.maze.solution import solution

for level in range(1, 6):
    for version in ("full", "green", "any"):
        for code in (0, 7, 32362, 99999):
            dealer = Dealer(code, level, version, 3)
            for _ in range(8):
                dealer.deal()
                path = solution(dealer.grid, LEVELS[level], dealer.target, dealer.card)
                dealt = [list(dealer.grid), dealer.target, dealer.card, list(path)]
                print(json.dumps([code, level, version, dealt]))
