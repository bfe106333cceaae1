"""A child who knows the answers, and has fingers."""

from classroom.puzzles.deals import deals
from classroom.puzzles.shipped import puzzles
from mathmaze_core.maze.path import cells_of
from simulator.desktop.playtest import keys_for, slip

_PAUSE_MS = 450  # longer than a double tap


def solution(state):
    if state["mode"] == "journey":
        stage = range(state["stage"], state["stage"] + 1)
        return list(puzzles(stage))[state["puzzle"] - 1][2].solution
    keys = ("code", "level", "version", "reshuffle", "round", "topic")
    return list(deals(*(state[key] for key in keys)))[-1].solution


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
        self._pause()

    def _pause(self):
        self._tab.wait(20)
        self._tab.wait(_PAUSE_MS, _PAUSE_MS // 2)

    def centre(self, name):
        area = self._tab.areas()[name]
        return area["x"] + area["width"] / 2, area["y"] + area["height"] / 2

    def touch(self, *names):
        for name in names:
            self.tap(self.centre(name))

    def answer(self, path, caller=None, drag=False):
        """Taps a path's cards or drags over them, turns its signs, and hands it in."""
        if caller:
            self.touch(f"call-{caller}")
        rim = (5 - len(self._tab.state()["grid"])) // 2
        cards = [f"card-{cell // 5 - rim}-{cell % 5 - rim}" for cell in cells_of(path)]
        if drag:
            self.down(self.centre(cards[0]))
            for card in cards[1:]:
                self.move(self.centre(card))
                self._tab.wait(40)
            self.up()
            self._pause()
        else:
            self.touch(*cards[1:])
        self.touch(*[f"sign-{n + 1}" for n, step in enumerate(path) for _ in range(step >> 2)])
        self.touch("hand-in")
