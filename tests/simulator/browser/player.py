"""A child who knows the answers, and has fingers."""

from simulator.desktop.playtest import keys_for, slip

# isort: split
from mathmaze_ui.layout import Layout

from classroom.puzzles.deals import deals
from mathmaze_core.maze.path import DIRECTION, MINUS, cells_of


def solution(state):
    dealt = deals(*(state[key] for key in ("code", "level", "version", "reshuffle", "round")))
    return list(dealt)[-1].solution


def answer_by_keys(tab, player=1, right=True):
    path, button = solution(tab.until("search")), f"p{player}"
    tab.press(button, *keys_for(path if right else slip(path), button), button)


class Fingers:
    """Real touches, as the browser gets them from a screen."""

    def __init__(self, tab):
        self._tab = tab
        self._browser = tab.page.context.new_cdp_session(tab.page)
        self._down = {}

    def _send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def down(self, place, finger=0):
        self._down[finger] = place
        self._send("touchStart", self._down)

    def move(self, place, finger=0):
        self._down[finger] = place
        self._send("touchMove", self._down)

    def up(self, finger=0):
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def tap(self, place, finger=0):
        self.down(place, finger)
        self.up(finger)
        self._tab.wait(300)

    def key(self, name):
        box = self._tab.page.locator(f"[data-key={name}]").first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def pixel(self, x, y):
        """The place of a pixel of the picopad's screen."""
        box = self._tab.page.locator("canvas").bounding_box()
        return box["x"] + x * box["width"] / 320, box["y"] + y * box["height"] / 240

    def trace(self, path, side=5):
        """Drags over a path's cards and out of the maze, and then taps the signs to turn."""
        layout = Layout(320, 240, ((0,), (2, 1, 3)), side)
        cells = cells_of(path)
        places = [layout.centre_of(cell) for cell in cells]
        (x, y), (from_x, from_y) = places[-1], places[-2]
        self.down(self.pixel(*places[0]))
        for place in [*places[1:], (2 * x - from_x, 2 * y - from_y)]:
            self.move(self.pixel(*place))
            self._tab.wait(40)
        self.up()
        self._tab.wait(300)
        for cell, step in zip(cells, path, strict=False):
            if step & MINUS:
                self.tap(self.pixel(*layout.beside(cell, step & DIRECTION)))
