"""The journey's art file, at one of its two sizes. `mathmaze_ui.map.pages` names its pages."""

from functools import partial

from PIL import Image, ImageOps

from mathmaze_ui import marks
from mathmaze_ui.map.pages import CHEERING, STRIDE

from .. import figures
from ..packing import Sheets, pack
from ..pen import TINT, Pen, sketch
from . import things, twists
from .paint import Drawing, painted
from .posters import PICTURES, POSTERS
from .worlds import WORLDS

_SMALL_STAR = sketch("...o... ..ooo.. ooooooo .ooooo. ..ooo.. .oo.oo.")


def pictures(large: bool) -> Sheets:
    def paint(sizes: tuple[int, int], *drawings: Drawing) -> list[Image.Image]:
        return [painted(drawing, sizes[large], sizes[large]) for drawing in drawings]

    poses = paint((20, 34), *(partial(things.walker, pose=pose) for pose in range(CHEERING + 1)))
    star = Pen(12, 12)
    things.prize(star, lambda _: TINT)
    return {
        "walker": poses + [ImageOps.mirror(pose) for pose in poses[STRIDE:CHEERING]],
        "tokens": twists.tokens(large),
        "star": [star.pixels() if large else _SMALL_STAR],
        "shut": paint((16, 24), things.shut),
        "rock": paint((17, 31), things.rock),
        "key": [twists.upright_key(large)],
        "arch": twists.arch(large),
        "hand": [figures.tile(marks.BUTTON, 32 if large else 11)],
        "view": paint((22, 36), *(view for world in WORLDS for view in world.scenery)),
        "goal": paint((30, 52), *(world.goal for world in WORLDS)),
        "poster": paint((24, 36), *PICTURES),
    }


def art(large: bool) -> bytes:
    lines = ["looks " + " ".join(f"{rgb:x}" for world in WORLDS for rgb in world[:4])]
    for lesson, (caption, *drawings) in enumerate(POSTERS):
        pages = " ".join(str(PICTURES.index(drawing)) for drawing in drawings)
        lines.append(f"lesson{lesson} {caption} {pages}")
    return pack(pictures(large), lines)
