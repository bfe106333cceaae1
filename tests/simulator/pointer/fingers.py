"""A Playtest that is played by touch."""

from mathmaze_core.maze.path import MINUS, cells_of
from mathmaze_ui.board import KEY_NAMES
from simulator.desktop.playtest import Playtest
from simulator.pointer.pointer import Pointer
from simulator.pointer.touch import view

BOARDS = ["pybadge", "picosystem", "picopad"]
CENTRE = (0, 0)


class Fingers(Playtest):
    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **settings)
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

    @property
    def layout(self):
        table = getattr(self.app.screen, "table", None)
        return table.layout if table else self.app.props.kit.layout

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
        for place in places:
            self.drag(place)
            self.wait(300)

    def button(self, name):
        for pressed in (True, False):
            self._send("key", KEY_NAMES.index(name), pressed)
            self.settle()

    def at(self, across, down):
        """A place in cards from the centre card's middle."""
        (x, y), (next_x, next_y) = self.layout.centre_of(12), self.layout.centre_of(18)
        return x + across * (next_x - x), y + down * (next_y - y)

    def over(self, *spots):
        self.drag(*(self.at(*spot) for spot in spots))

    def trace(self, path, rim=2):
        """Drags over a path and out of the maze, and then taps each sign that is a minus."""
        cells = cells_of(path)
        spots = [(cell % 5 - 2, cell // 5 - 2) for cell in cells]
        x, y = spots[-1]
        self.over(*spots, (x * 1.6, y) if abs(x) == rim else (x, y * 1.6))
        for step, (x1, y1), (x2, y2) in zip(path, spots, spots[1:], strict=False):
            if step & MINUS:
                self.over(((x1 + x2) / 2, (y1 + y2) / 2))

    def picture_of(self, name):
        chooser = view(self.app.screen, "Chooser")
        icon = chooser._icons[chooser.names.index(name)]
        return icon.x + icon.tile_width / 2, chooser.group.y + icon.tile_height / 2

    def choose(self, name):
        self.tap(self.picture_of(name))

    def digit(self, place, down):
        """A place on a digit, or so many of its heights below its top."""
        digit = self.app.screen._digits[place]
        return digit.x + 2, digit.y + down * digit.tile_height

    def pupil(self, number):
        x, y, width, height = self.app.screen.view.box_of(number)
        return x + width / 2, y + height / 2

    def stone(self, stage):
        stone = self.app.screen.land.stones[stage]
        return stone.x + stone.tile_width / 2, stone.y + stone.tile_height / 2

    def line(self, number, across=0.2):
        """A place on a list, which has six lines and a footer."""
        return across * self.layout.width, (number + 0.5) * (self.layout.height // 7)


def searching(board="pybadge", mode="practice", **more):
    game = Fingers(board, "play", code=7, mode=mode, **more)
    game.until("search")
    return game
