"""Rewrites the files of pupils' pictures, for `tools/assets/run`."""

from classroom.classes.portraits.png import FOLDER

from ..artwork.packing import pack, write
from .picture import drawings, picture

_PRINTED = 168


def art(large: bool) -> bytes:
    sizes = {"portrait": 42 if large else 26, "badge": 24 if large else 18}
    pupils = range(len(drawings()))
    return pack({name: [picture(pupil, size) for pupil in pupils] for name, size in sizes.items()})


if __name__ == "__main__":
    write("pupils", art)
    for pupil in range(len(drawings())):
        picture(pupil, _PRINTED).save(FOLDER / f"{pupil:02}.png", optimize=True)
