"""A Playtest that is played by touch."""

import dataclasses
from unittest import mock

from mathmaze_core.maze.path import MINUS, cells_of
from mathmaze_ui.board import KEY_NAMES
from simulator.desktop.playtest import Playtest
from simulator.hosting import handhelds
from simulator.pointer.pointer import Pointer, areas

BOARDS = ["pybadge", "picosystem", "picopad"]
# A page's canvas: an upright phone, an upright tablet, a small wide window and a board.
PAGES = [(240, 426), (300, 400), (340, 240), (426, 240)]
CENTRE = (0, 0)
_SWIPES = ((0, -1), (0, 1), (-1, 0), (1, 0))


class Fingers(Playtest):
    def __init__(self, board="pybadge", *arguments, **settings):
        """`board` is a handheld's name, or the size of a page."""
        if isinstance(board, str):
            super().__init__(board, *arguments, **settings)
        else:
            page = dataclasses.replace(handhelds.named("picopad"), width=board[0], height=board[1])
            with mock.patch.object(handhelds, "named", lambda _: page):
                super().__init__("picopad", *arguments, **settings)
            self.board.canvas.fingers = self.board.canvas.tapping = True
            if hasattr(self.app.screen, "table"):
                self.app.screen.table.laid_for = None
            self.app.touch_redraw()
        self.board.bounce_ms = 0
        self.pointer = Pointer(self._edge)
        # For a replay: what the fingers did, the keys that came of it, and on which screens.
        self.touches, self.keys, self.phases = [], [], set()

    def _edge(self, *edge):
        self.board.edges.append(edge)
        self.keys.append(list(edge))

    @property
    def path(self):
        return self.state()["path"]

    def areas(self):
        return {name: box for name, *box in areas(self.app)}

    def middle(self, name):
        x, y, width, height = self.areas()[name]
        return x + width / 2, y + height / 2

    def settle(self):
        while self.pointer.turn(self.app):
            self.machine.step()
        self.wait(10)

    def do(self, what, place, finger=0):
        self.phases.add(self.phase)
        self._send(what, finger, *place)
        self.settle()

    def _send(self, what, *arguments):
        self.touches.append([self.board.now, what, *arguments, self.board.ticks()])
        getattr(self.pointer, what)(*self.touches[-1][2:])

    def drag(self, *places, finger=0):
        self.do("down", places[0], finger)
        for place in places[1:]:
            self.do("move", place, finger)
        self.do("up", places[-1], finger)

    def tap(self, *places):
        """Each is a place, or an area's name."""
        for place in places:
            self.drag(self.middle(place) if isinstance(place, str) else place)
            self.wait(420)

    choose = tap

    def swipe(self, direction):
        canvas, (across, down) = self.board.canvas, _SWIPES[direction]
        x, y, far = canvas.width / 2, canvas.height / 2, 3 * canvas.mark
        self.drag((x, y), (x + across * far, y + down * far))
        self.wait(420)

    def button(self, name):
        for pressed in (True, False):
            self._send("key", KEY_NAMES.index(name), pressed)
            self.settle()

    def at(self, across, down):
        """A place in cards from the centre card's middle."""
        x, y, width, height = self.app.screen.table.grid.box_of(12)
        return x + (across + 0.5) * width, y + (down + 0.5) * height

    def over(self, *spots):
        self.drag(*(self.at(*spot) for spot in spots))

    def trace(self, path, rim=2):
        """Drags over a path and out of the maze, and then taps each sign that is a minus."""
        spots = [(cell % 5 - 2, cell // 5 - 2) for cell in cells_of(path)]
        x, y = spots[-1]
        self.over(*spots, (x * 1.6, y) if abs(x) == rim else (x, y * 1.6))
        self.tap(*(f"sign-{number}" for number, step in enumerate(path, 1) if step & MINUS))


def searching(board="pybadge", mode="practice", **more):
    game = Fingers(board, "play", code=7, mode=mode, **more)
    game.until("search")
    return game
