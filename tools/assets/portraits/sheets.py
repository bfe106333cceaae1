"""The pupils' art file: a portrait for the register, and a small badge for the table."""

from ..artwork.packing import pack
from .picture import drawings, picture

PORTRAIT = (26, 42)  # on a small screen, and on a large one
_BADGE = (16, 24)


def art(large: bool) -> bytes:
    sizes = {"portrait": PORTRAIT[large], "badge": _BADGE[large]}
    pupils = range(len(drawings()))
    return pack({name: [picture(pupil, size) for pupil in pupils] for name, size in sizes.items()})
