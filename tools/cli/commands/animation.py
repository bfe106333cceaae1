"""Plays a short game through the real screens, and records it as a GIF."""

import argparse
import io

from PIL import Image

from classroom.files import files
from simulator.desktop.playtest import Playtest, keys_for, slip
from simulator.hosting import handhelds

from .. import flags

EXAMPLE = "mathmaze animation --out docs/play.gif"
_FRAME_MS = 80


def add_arguments(parser: argparse.ArgumentParser) -> None:
    handhelds.add_flag(parser, "picopad")
    flags.add_language(parser)
    flags.add_out(parser, "FILE.gif")


def run(given: argparse.Namespace) -> int:
    play = Playtest(given.board.name, "play", language=given.language, code=12, win=2)
    size = (2 * given.board.width, 2 * given.board.height)
    frames = []

    def film(ms: int) -> None:
        for _ in range(ms // _FRAME_MS):
            frames.append(play.board.picture().resize(size, Image.Resampling.NEAREST))
            play.wait(_FRAME_MS)

    def film_until(phase: str) -> None:
        while play.phase != phase:
            film(_FRAME_MS)

    for button, right in (("p1", True), ("p2", False), ("p1", True)):
        film_until("search")
        film(1400)
        path = play.game.solution()
        for key in (button, *keys_for(path if right else slip(path), button), button):
            play.press(key)
            film(480)
    film_until("over")
    film(2400)
    # It opens on the search, for viewers that show only the first frame.
    first = 30
    gif = io.BytesIO()
    rest = frames[first + 1 :] + frames[:first]
    frames[first].save(gif, "GIF", save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)
    files.save(given.out, gif.getvalue())
    print(f"{given.out}: {len(frames) * _FRAME_MS // 1000} seconds")
    return 0
