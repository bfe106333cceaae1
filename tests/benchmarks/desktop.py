"""The rows that need no emulator."""

import os
import subprocess
import tempfile
import time

import psutil

from mathmaze_ui.board import SAVE_FILE
from simulator.desktop.playtest import Playtest
from simulator.hosting import handhelds
from tools.deploy.drive.form import Form

from ..running import COMMAND

_WALK = "up right down down left left up up up right right right right left down"
_FIRST_FRAME = """
import sys
import mathmaze; from simulator.desktop.window import Window
paint = Window.paint
def first(window):
    paint(window)
    Window.paint = paint
    print("frame", file=sys.stderr, flush=True)
Window.paint = first
from mathmaze.__main__ import main
main(sys.argv[1:])
"""


def step_share(board):
    """The largest share of the screen that one D-pad step sends, also as a long sum scrolls."""
    most = 0
    for settings in ({"level": 5}, {"mode": "practice", "language": "uk"}):
        play = Playtest(board, "play", code=7, answer_seconds=0, **settings)
        play.until("search")
        play.press("p1")
        play.wait(1000)
        glass, display = play.board.glass, play.board.display
        for key in _WALK.split():
            before = glass.pixels_sent
            play.press(key)
            most = max(most, (glass.pixels_sent - before) / (display.width * display.height))
    return most


def drive():
    """Its KB and its files, without the save file."""
    drives = [Form().drive(board)[0] for board in handhelds.every()]
    sizes = [[len(files[path]) for path in files if path != SAVE_FILE] for files in drives]
    return max(map(sum, sizes)) / 1024, max(map(len, sizes))


def window():
    """Seconds to the first frame, and the share of a core used while players search."""
    seen = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY") or not psutil.LINUX
    env = os.environ | ({} if seen else {"SDL_VIDEODRIVER": "dummy"})
    with tempfile.TemporaryDirectory() as state:
        command = [*COMMAND[:2], "-c", _FIRST_FRAME, "--state", state]
        frames = []
        for flags in (["--language", "en"],) * 3 + (["--start", "race"],):
            began = time.perf_counter()
            game = subprocess.Popen(
                command + flags, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
            )
            with game:
                assert b"frame\n" in iter(game.stderr.readline, b"")
                frames.append(time.perf_counter() - began)
                if "--start" in flags:
                    time.sleep(3)
                    idle = psutil.Process(game.pid).cpu_percent(4)
                game.kill()
    return sorted(frames[:3])[1], idle


def step_percent():
    return 100 * max(step_share(board.name) for board in handhelds.every())
