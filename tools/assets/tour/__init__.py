"""Walks through every screen of the game, stopping wherever there is something new to see."""

from functools import partial

from simulator.desktop.playtest import Playtest

from .classroom import class_stops
from .journey import journey
from .menus import menus, trouble
from .projector import projector_stops
from .rounds import aided, helped, others, race
from .stops import Stops
from .topics import topics

_PARTS = (
    menus,
    race,
    helped,
    aided,
    others,
    topics,
    journey,
    class_stops,
    projector_stops,
    trouble,
)


def tour(board: str, language: str) -> Stops:
    power_on = partial(Playtest, board, language=language, code=7)
    yield "language", Playtest(board)
    for part in _PARTS:
        yield from part(power_on)
