"""The same keys at the same times give the page and the simulator one state and one picture."""

import ast
import random
from pathlib import Path

import pytest
from PIL import ImageChops

from classroom.files.places import DEVICE
from mathmaze_core.play.modes import MODES
from mathmaze_ui.board import KEY_NAMES
from simulator.browser import firmware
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


class Twin(Playtest):
    """A simulator that passes each of its turns on to a tab."""

    def __init__(self, restart, board, start=None, **flags):
        given = {"board": board, "seed": 1} | ({"start": start} if start else {}) | flags
        self.tab = restart("&".join(f"{name}={value}" for name, value in given.items()))
        self._turns, self._then = [], 0
        super().__init__(board, start and "play", flags=flags | ({"mode": start} if start else {}))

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
    twin.press("down", "p1")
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


@pytest.mark.parametrize(
    ("now", "painted"),
    [("abcd", ""), ("acd", "b"), ("aebcd", "e"), ("abed", "ce"), ("cdab", "ab"), ("bcda", "a")],
)
def test_only_what_came_went_or_passed_another_is_painted_again(first_tab, now, painted):
    def shapes(looks):
        return [
            {"look": look, "left": ord(look), "right": ord(look) + 1, "top": 0, "bottom": 1}
            for look in looks
        ]

    script = (Path(firmware.__file__).parents[1] / "page" / "changes.js").read_text()
    compare = f"(pictures) => {{ {script.replace('export ', '')}; return changes(...pictures); }}"
    boxes = first_tab.page.evaluate(compare, [shapes("abcd"), shapes(now)])
    assert sorted(chr(box["left"]) for box in boxes) == list(painted)


def test_the_stand_ins_have_every_class_and_function_that_the_game_takes_from_the_firmware():
    modules = {name: set() for name in ("displayio", "vectorio", "bitmaptools")}
    for path in (DEVICE / "lib").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module in modules:
                modules[node.module] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in modules:
                modules[ast.unparse(node.value)].add(node.attr)
    for name, used in modules.items():
        stand_in = ast.parse(Path(firmware.__file__).with_name(f"{name}.py").read_text())
        assert used and used <= {getattr(node, "name", "") for node in stand_in.body}
