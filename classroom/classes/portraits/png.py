"""The pictures as PNG files, which `tools/assets/run portraits` draws."""

from pathlib import Path

FOLDER = Path(__file__).with_name("pictures")


def pngs() -> list[bytes]:
    """The guest's picture, and then each pupil's."""
    return [path.read_bytes() for path in sorted(FOLDER.glob("[0-9]*.png"))]
