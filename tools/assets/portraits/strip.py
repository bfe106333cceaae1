"""Draws the pictures for paper and the teacher's pages, which must do without Pillow."""

from PIL import Image

from classroom.classes.portraits.png import CLEAR, SIDE

from .picture import drawings, picture


def strip() -> Image.Image:
    """One below the other, each with three colours of its own."""
    pixels = b"".join(
        picture(pupil, SIDE).point([CLEAR, *range(3 * pupil + 1, 3 * pupil + 4)] * 64).tobytes()
        for pupil in range(len(drawings()))
    )
    image = Image.frombytes("P", (SIDE, SIDE * len(drawings())), pixels)
    image.putpalette(b"\xff\xff\xff" + b"".join(drawing.colours for drawing in drawings()))
    image.info["transparency"] = CLEAR
    return image
