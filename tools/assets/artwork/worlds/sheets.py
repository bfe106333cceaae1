"""The journey's art file, at one of its two sizes. `journey/pages.py` names its pages."""

from functools import partial

from PIL import Image

from ..atlas import pack

# isort: split
from mathmaze_ui.journey.pages import CHEERING, OF_KEY_AND_DOOR, OF_ROCK, SOLVED

from . import things, twists
from .paint import INK, RED, Drawing, Paints
from .posters import POSTERS
from .stones import stone
from .worlds import WORLDS


def art(large: bool) -> bytes:
    """Each page is small, so as to find room in a crowded heap."""
    # The walker's colours come first, so that it takes only two bits a pixel.
    shared, stony, wooden = Paints(things.BLUE, RED, INK), Paints(), Paints()

    def paint(paints: Paints, sizes: tuple[int, int], *drawings: Drawing) -> list[Image.Image]:
        return [paints.paint(drawing, sizes[large], sizes[large]) for drawing in drawings]

    poses = [partial(things.walker, pose=pose) for pose in range(CHEERING + 1)]
    pages = {
        "stone": [stone(shared, kind, large) for kind in range(SOLVED + 4)],
        "walker": paint(shared, (20, 34), *poses),
        "star": paint(shared, (12, 20), partial(things.prize, won=True)),
        "rock": paint(stony, (17, 31), things.rock),
        "key": [twists.key_card(wooden, number, large) for number in range(1, 10)],
        "door": [twists.doorway(wooden, large)],
        "view": [],
        "goal": [],
        "poster": [],
    }
    lines = [f"colours{OF_ROCK} {stony.line()}", f"colours{OF_KEY_AND_DOOR} {wooden.line()}"]
    for number, world in enumerate(WORLDS, 1):
        paints = Paints(world.ground, world.road)
        pages["view"] += paint(paints, (22, 36), *world.scenery)
        (goal,) = paint(paints, (30, 52), world.goal)
        side = goal.width
        pages["goal"] += [goal.crop((0, top, side, top + side // 2)) for top in (0, side // 2)]
        lines.append(f"table{number} {world.paper:x} {world.wall:x}")
        lines.append(f"colours{number} {paints.line()}")
    for stage, (caption, *drawings) in POSTERS.items():
        lines.append(f"lesson{stage} {caption} {len(pages['poster'])}")
        pages["poster"] += paint(shared, (24, 36), *drawings)
    sheets = {name: [[page] for page in sheet] for name, sheet in pages.items()}
    return pack({**sheets, "tokens": [twists.tokens(large)]}, [f"colours0 {shared.line()}", *lines])
