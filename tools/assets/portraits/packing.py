"""Packs the pictures into the files that a handheld reads."""

from mathmaze_ui.folder import FOLDER

from .picture import drawings, picture

SIZES = {"small": 26, "large": 42}


def packed(size: int) -> bytes:
    """Each picture's three colours and its rows, four pixels a byte."""
    data = b""
    for pupil, drawing in enumerate(drawings()):
        values = picture(pupil, size).tobytes()
        data += drawing.colours
        for start in range(0, len(values), size):
            row = sum(value << 2 * x for x, value in enumerate(values[start : start + size]))
            data += row.to_bytes((size + 3) // 4, "little")
    return data


def files() -> dict[str, bytes]:
    return {f"{FOLDER}/art/pupils_{name}.bin": packed(size) for name, size in SIZES.items()}
