"""Rewrites the files of pupils' pictures, for `tools/assets/run`."""

from classroom.classes.portraits.png import STRIP

from ..artwork.packing import write
from .sheets import art
from .strip import strip

write("pupils", art)
strip().save(STRIP)
