"""The map and its celebrations. The puzzles are a scene of their own, so the map opens quickly."""

from __future__ import annotations

from .map import Map
from .traveller import Traveller


class Journey(Traveller):
    at_hand = (Map,)


SCENE = Journey
