"""Rewrites the journey's art files, for `tools/assets/run`."""

from classroom.files.places import DEVICE

from .sheets import art

for size in ("small", "large"):
    file = DEVICE / "lib" / "mathmaze_ui" / "art" / f"journey_{size}.bin"
    file.write_bytes(art(size == "large"))
