"""Rewrites the device's files of pupils' pictures, for `tools/assets/run`."""

from pathlib import Path

from .packing import files

for path, data in files().items():
    Path(path).write_bytes(data)
