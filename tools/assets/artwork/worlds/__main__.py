"""Rewrites the journey's art files, for `tools/assets/run`."""

from ..packing import write
from .sheets import art

write("worlds", art)
