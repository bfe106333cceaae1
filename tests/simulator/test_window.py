"""The real window under Xvfb, played with real key presses."""

import os
import subprocess
import time

import pytest
from PIL import Image, ImageGrab

from mathmaze.deals import deals
from mathmaze.sim.playtest import Playtest, keys_for, slip

from ..tools import COMMAND, program

KEYBOARD = {
    "p1": {"p1": "q", "up": "w", "down": "s", "left": "a", "right": "d"},
    "p2": {"p2": "Return", "up": "Up", "down": "Down", "left": "Left", "right": "Right"},
}


@pytest.fixture
def display():
    read, write = os.pipe()
    command = [program("Xvfb"), "-displayfd", str(write), "-screen", "0", "1024x768x24"]
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        with open(read) as number:
            yield f":{number.readline().strip()}"
        os.close(write)
        server.terminate()


def wait_for_picture(display, expected):
    """Until the window shows exactly this, at a whole-number scale."""
    scaled = expected.resize((expected.width * 5, expected.height * 5), Image.Resampling.NEAREST)
    for _ in range(300):
        if ImageGrab.grab(xdisplay=display).crop((112, 22, 912, 662)).tobytes() == scaled.tobytes():
            return
        time.sleep(0.1)
    pytest.fail("the window never showed the picture")


def test_a_whole_game_with_a_wrong_answer_by_each_player(display, tmp_path):
    (tmp_path / "settings.toml").write_text("MATHMAZE_WIN = 1\nMATHMAZE_ANSWER_SECONDS = 0")
    flags = ["--board", "pybadge", "--code", "7", "--start", "race", "--fullscreen"]
    flags += ["--settings", tmp_path / "settings.toml", "--state", tmp_path]
    env = {k: v for k, v in os.environ.items() if k not in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")}
    env |= {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
    twin = Playtest("pybadge", "play", code=7, win=1, answer_seconds=0)
    solution = next(deals(7, 2, "full", 5, 1)).solution
    xdotool = program("xdotool")
    with subprocess.Popen([*COMMAND, *flags], env=env) as game:
        try:
            for button, path in (("p1", slip(solution)), ("p2", slip(solution)), ("p1", solution)):
                twin.until("search")
                wait_for_picture(display, twin.board.picture())
                for keys in ([button], keys_for(path, button), [button]):
                    subprocess.run([xdotool, "key", *map(KEYBOARD[button].get, keys)], env=env)
                    twin.press(*keys)
                    if twin.phase == "trace":
                        wait_for_picture(display, twin.board.picture())
            twin.wait(9000)
            assert twin.state()["winner"] == 1
            wait_for_picture(display, twin.board.picture())
            game.terminate()
            assert game.wait(20) == 0
        finally:
            game.kill()
