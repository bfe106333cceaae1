"""Each world's colours and pictures."""

from typing import NamedTuple

from . import highlands as high
from . import lowlands as low
from .paint import Drawing


class World(NamedTuple):
    ground: int
    road: int
    paper: int  # the cards
    wall: int
    scenery: tuple[Drawing, Drawing, Drawing]
    goal: Drawing  # at the end of the road


WORLDS = (
    World(
        0x70C850,
        0xF0E0A0,
        0xF0FFE0,
        0x48A838,
        (low.apple_tree, low.flower, low.toadstool),
        low.cottage,
    ),
    World(0xF0D080, 0xC89858, 0xFFF8D8, 0x2088E0, (low.palm, low.crab, low.boat), low.lighthouse),
    World(0x90B890, 0xE0D8C8, 0xF8F0E8, 0xA87848, (low.peak, low.pine, low.tent), low.summit),
    World(
        0x6848A8, 0xA890D8, 0xF8F0FF, 0xA070E8, (high.tower, high.chest, high.dragon), high.castle
    ),
    World(
        0xA8D8F8, 0xF8FCFF, 0xFFFFFF, 0x78C8F0, (high.fir, high.snowman, high.penguin), high.igloo
    ),
    World(
        0x101040, 0x484898, 0xFFF0F0, 0xE060A8, (high.planet, high.stars, high.saucer), high.rocket
    ),
)
