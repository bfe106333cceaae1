"""Rewrites the game's own art files, for `tools/assets/run`."""

from .packing import write
from .sheets import art

write("game", art)
