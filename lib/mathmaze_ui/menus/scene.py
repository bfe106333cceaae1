"""The menus share nothing, so each screen's code comes and goes with it, but for the title's."""

from __future__ import annotations

from ..scene import Scene
from .title import Title


class Menus(Scene):
    folders = ("menus",)
    at_hand = (Title,)


SCENE = Menus
