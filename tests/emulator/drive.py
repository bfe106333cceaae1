"""The CIRCUITPY drive as a FAT12 image."""

from __future__ import annotations

import tempfile
from pathlib import Path

from .install import run_tool, tool

# 1 MiB, in clusters of one sector.
GEOMETRY = ("-T", "2048", "-h", "1", "-s", "32", "-c", "1")


def drive_image(files: dict[str, bytes]) -> bytes:
    """An image that holds `files`, which maps paths on the drive to their contents."""
    with tempfile.TemporaryDirectory() as scratch:
        image = Path(scratch, "drive.img")
        root = Path(scratch, "files")
        root.mkdir()
        for name, content in files.items():
            path = root / name.lstrip("/")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        run_tool("mformat", "-C", "-i", image, *GEOMETRY, "-v", "CIRCUITPY", "::", cwd=root)
        if files:
            run_tool("mcopy", "-s", "-i", image, *sorted(root.iterdir()), "::", cwd=root)
        return image.read_bytes()


def files_in(image: bytes) -> dict[str, bytes]:
    """Raises EmulatorError unless fsck.fat finds nothing to mend."""
    with tempfile.TemporaryDirectory() as scratch:
        path, root = Path(scratch, "drive.img"), Path(scratch, "files")
        path.write_bytes(image)
        root.mkdir()
        run_tool(tool("fsck.fat") or "", "-n", path, cwd=root)
        run_tool("mcopy", "-s", "-i", path, "::*", ".", cwd=root)
        files = [file for file in root.rglob("*") if file.is_file()]
        return {file.relative_to(root).as_posix(): file.read_bytes() for file in files}
