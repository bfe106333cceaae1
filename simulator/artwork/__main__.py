"""Rewrites the device's art files: `python -P -m mathmaze.artwork`."""

from .. import DEVICE
from .atlas import atlas

for size in ("small", "large"):
    (DEVICE / "lib" / "mathmaze_ui" / "art" / f"{size}.bin").write_bytes(atlas(size == "large"))
