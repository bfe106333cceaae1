"""Rewrites the files of pupils' pictures, for `tools/assets/run`."""

from pathlib import Path

from classroom.classes.portraits.png import STRIP

from .packing import files
from .strip import strip

for path, data in files().items():
    Path(path).write_bytes(data)
strip().save(STRIP)
