"""The map and its celebration. The puzzles are another scene, so that this opens quickly."""

from __future__ import annotations

from .map import Map
from .traveller import Traveller


class MapScene(Traveller):
    at_hand = (Map,)


SCENE = MapScene
