"""Rewrites the device's art files, for `tools/assets/run`."""

from classroom.files.places import DEVICE

from .atlas import atlas

for size in ("small", "large"):
    (DEVICE / "lib" / "mathmaze_ui" / "art" / f"{size}.bin").write_bytes(atlas(size == "large"))
