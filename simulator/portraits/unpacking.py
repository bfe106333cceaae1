"""Reads the pictures back from a handheld's file, which is far quicker than drawing them."""

from pathlib import Path

from PIL import Image

from mathmaze_ui.folder import FOLDER

from .packing import SIZES

_COLOURS = 9


def unpacked() -> list[Image.Image]:
    """The guest's large picture, and then each pupil's, as `picture` draws them."""
    data = Path(FOLDER, "art", "pupils_large.bin").read_bytes()
    size, found = SIZES["large"], []
    length = _COLOURS + size * ((size + 3) // 4)
    # Pillow wants a byte's first pixel in its highest bits.
    turned = bytes(sum((byte >> 2 * n & 3) << 6 - 2 * n for n in range(4)) for byte in range(256))
    for start in range(0, len(data), length):
        rows = data[start + _COLOURS : start + length].translate(turned)
        image = Image.frombytes("P", (size, size), rows, "raw", "P;2")
        image.putpalette(b"\xff\xff\xff" + data[start : start + _COLOURS])
        image.info["transparency"] = 0
        found.append(image)
    return found
