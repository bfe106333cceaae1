"""Rewrites the game's own art files, for `tools/assets/run`."""

from .menus import menus
from .packing import write
from .sheets import art

write("game", art)
write("menus", menus)
