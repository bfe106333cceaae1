"""The same keys at the same times give the page and the simulator one state and one picture."""

import random

import pytest
from PIL import ImageChops

from mathmaze_core.play.modes import MODES
from mathmaze_ui.board import KEY_NAMES
from simulator.browser.guest import lists
from simulator.desktop import hands
from simulator.desktop.playtest import Playtest

from .browser import KEYS

_REPLAY = """(turns) => {
  for (const [ms, edges] of turns) {
    if (ms) wait(ms);
    for (const [code, down] of edges) {
      dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code }));
    }
    if (edges.length) wait(0);
  }
}"""


@pytest.fixture(autouse=True)
def _a_turn_for_each_frame(monkeypatch):
    monkeypatch.setattr(hands, "_TURN_MS", 20)


class Twin(Playtest):
    """A simulator that passes each of its turns on to a tab."""

    def __init__(self, restart, board, start=None, **flags):
        given = (
            {"board": board, "seed": 1, "language": "en"}
            | ({"start": start} if start else {})
            | flags
        )
        self.tab = restart("&".join(f"{name}={value}" for name, value in given.items()))
        self._turns, self._then = [], 0
        super().__init__(
            board,
            start and "play",
            flags={"language": "en"} | flags | ({"mode": start} if start else {}),
        )

    def run(self, action):
        for _ in action:
            edges = [(KEYS[KEY_NAMES[key]], down) for key, down, _ in self.board.edges]
            self._turns.append((self.board.now - self._then, edges))
            self._then = self.board.now
            self.machine.step()

    def compare(self):
        self.tab.page.evaluate(_REPLAY, self._turns)
        self._turns = []
        assert self.tab.state() == self.state()
        assert ImageChops.difference(self.tab.picture(), self.board.picture()).getbbox() is None


def test_the_menus(restart):
    twin = Twin(restart, "picosystem")
    twin.compare()
    twin.choose("setup")
    twin.press("right", *["down"] * 7)
    twin.compare()


def test_a_whole_race(restart):
    twin = Twin(restart, "picopad", "race", code=7, language="bg", win=1, players=3)
    for player, right in ((3, False), (2, True)):
        twin.answer(player, right)
        twin.wait(700)
        twin.compare()
    twin.until("over")
    twin.wait(900)
    twin.compare()


def test_a_stage_with_twists_and_its_map(restart):
    twin = Twin(restart, "picopad", "journey", stage=47, language="uk", aids=1)
    for _ in range(3):
        twin.answer(1)
        twin.wait(500)
    twin.compare()
    twin.until("map")
    twin.wait(700)
    twin.compare()


@pytest.mark.parametrize("mode", MODES[1:])
def test_any_keys_in_each_other_mode(restart, mode):
    luck = random.Random(mode)
    language = luck.choice(["de", "es", "fr", "uk"])
    twin = Twin(restart, "pybadge", mode, code=11, level=luck.randint(1, 5), language=language)
    for _ in range(4):
        twin.wait(luck.randrange(3000))
        twin.press(*luck.choices(["up", "down", "left", "right", "p1", "p1"], k=6))
        twin.compare()


def test_lists_and_pages_are_laid_out_as_on_a_handheld():
    canvas, luck = Playtest().board.canvas, random.Random(1)
    for _ in range(200):
        box, across, down = (3, 5, luck.randint(90, 320), 201), *luck.choices(range(1, 8), k=2)
        assert lists.cells(box, across, down) == canvas.cells(box, across, down)
        words = " ".join("WIM"[: luck.randint(1, 3)] * luck.randint(1, 3) for _ in range(12))
        assert lists.wrapped(canvas.measure, words, box[2]) == canvas.wrap(words, box[2])
    assert lists.wrapped(len, "A MATHMAZE_LEVEL IS", 6) == ["A MAT-", "HMAZE-", "_LEVEL", "IS"]
