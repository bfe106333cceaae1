"""The menus share nothing, so each screen's code comes and goes with it."""

from __future__ import annotations

from ..scene import Scene


class Menus(Scene):
    folders = ("menus",)


SCENE = Menus
