"""An X server with a window manager, and the game in a real window on it."""

import contextlib
import os
import subprocess
import time

import pytest
from PIL import Image, ImageGrab

from tests.running import COMMAND, program

_XORG_CONF = """
Section "Device"
    Identifier "dummy"
    Driver "dummy"
    VideoRam 64000
EndSection
Section "Screen"
    Identifier "screen"
    Device "dummy"
    DefaultDepth 24
    SubSection "Display"
        Depth 24
        Virtual 3200 1080
    EndSubSection
EndSection
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
"""
# The command, but its clock runs ahead while there is nothing to press.
_HURRIED = """
import sys
import mathmaze
from simulator.desktop.window import Window
from tools.cli.main import main

def rest(window, rest=Window.rest):
    window._began -= 0.2 * (window.app.screen.phase in ("countdown", "right", "wrong"))
    rest(window)

Window.rest = rest
sys.exit(main())
"""


def eventually(look, what):
    for _ in range(1200):
        if found := look():
            return found
        time.sleep(0.05)
    pytest.fail(f"never saw {what}")


class Server:
    def __init__(self, display):
        self.display = display
        unwanted = ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")
        self.env = {name: value for name, value in os.environ.items() if name not in unwanted}
        self.env |= {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}

    def run(self, name, *arguments):
        command = [program(name), *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def window(self):
        return eventually(lambda: self.run("xdotool", "getactivewindow").strip(), "the window")

    def shows(self, picture, box):
        """Waits until the box holds just this picture, with no pixel blurred."""
        left, top, width, height = box

        def look():
            seen = ImageGrab.grab((left, top, left + width, top + height), xdisplay=self.display)
            colours = {colour for _, colour in picture.getcolors()}
            return (
                seen.resize(picture.size, Image.Resampling.NEAREST).tobytes() == picture.tobytes()
                and {colour for _, colour in seen.getcolors(width * height)} == colours
            )

        eventually(look, f"the picture in {box}")

    @contextlib.contextmanager
    def game(self, *flags, hurried=True):
        command = [*COMMAND[:2], "-c", _HURRIED] if hurried else COMMAND
        with subprocess.Popen([*command, *map(str, flags)], env=self.env) as game:
            try:
                yield
                game.terminate()
                assert game.wait(60) == 0
            finally:
                game.kill()


@contextlib.contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield
        finally:
            process.terminate()


@contextlib.contextmanager
def _server(command):
    read, write = os.pipe()
    with _running([*command, "-noreset", "-displayfd", str(write)], pass_fds=[write]):
        os.close(write)
        with open(read) as pipe:
            number = pipe.readline().strip()
        assert number, "the X server did not start"
        server = Server(f":{number}")
        with _running([program("openbox")], env=server.env, stdout=subprocess.DEVNULL):
            eventually(lambda: server.run("xdotool", "get_num_desktops"), "the window manager")
            yield server


def one_monitor(width, height):
    return _server([program("Xvfb"), "-screen", "0", f"{width}x{height}x24"])


@contextlib.contextmanager
def laptop_and_projector(folder):
    """1920 x 1080, with 1280 x 800 on its right."""
    (folder / "xorg.conf").write_text(_XORG_CONF)
    files = ["-config", folder / "xorg.conf", "-logfile", folder / "xorg.log"]
    with _server([program("Xorg"), *files]) as server:
        for output, width, height, left in (("DUMMY0", 1920, 1080, 0), ("DUMMY1", 1280, 800, 1920)):
            mode = f"{output}-{width}"
            timings = [size + 8 * step for size in (width, height) for step in range(4)]
            server.run("xrandr", "--newmode", mode, 100, *timings)
            server.run("xrandr", "--addmode", output, mode)
            server.run("xrandr", "--output", output, "--mode", mode, "--pos", f"{left}x0")
        assert "1280x800+1920+0" in server.run("xrandr")
        yield server
