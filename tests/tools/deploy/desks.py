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


def eventually(look, what):
    for _ in range(600):
        if found := look():
            return found
        time.sleep(0.05)
    pytest.fail(f"never saw {what}")


class Desk:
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
    def game(self, *flags):
        with subprocess.Popen([*COMMAND, *map(str, flags)], env=self.env) as game:
            try:
                yield
                game.terminate()
                assert game.wait(20) == 0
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
def _desk(server):
    read, write = os.pipe()
    with _running([*server, "-noreset", "-displayfd", str(write)], pass_fds=[write]):
        os.close(write)
        with open(read) as pipe:
            number = pipe.readline().strip()
        assert number, "the X server did not start"
        desk = Desk(f":{number}")
        with _running([program("openbox")], env=desk.env, stdout=subprocess.DEVNULL):
            eventually(lambda: desk.run("xdotool", "get_num_desktops"), "the window manager")
            yield desk


def one_monitor(width, height):
    return _desk([program("Xvfb"), "-screen", "0", f"{width}x{height}x24"])


@contextlib.contextmanager
def laptop_and_projector(folder):
    """1920 x 1080, with 1280 x 800 on its right."""
    (folder / "xorg.conf").write_text(_XORG_CONF)
    files = ["-config", folder / "xorg.conf", "-logfile", folder / "xorg.log"]
    with _desk([program("Xorg"), *files]) as desk:
        for output, width, height, left in (("DUMMY0", 1920, 1080, 0), ("DUMMY1", 1280, 800, 1920)):
            mode = f"{output}-{width}"
            timings = [size + 8 * step for size in (width, height) for step in range(4)]
            desk.run("xrandr", "--newmode", mode, 100, *timings)
            desk.run("xrandr", "--addmode", output, mode)
            desk.run("xrandr", "--output", output, "--mode", mode, "--pos", f"{left}x0")
        assert "1280x800+1920+0" in desk.run("xrandr")
        yield desk
