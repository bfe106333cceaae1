"""Files as a FAT volume, laid out as CircuitPython formats its drive."""

import zlib

from folder2uf2 import EXTRA_FILES, FatBuilder, Geometry, Node

from classroom.files.errors import UserError

# Every file has the same date, so that the same game gives the same bytes.
_DATE = 1_735_732_800


def volume(files: dict[str, bytes], drive_kb: int) -> bytes:
    """Up to its last cluster in use. What the flash holds beyond that is free space.

    Each file is in one piece, and the first file's folder comes first.
    """
    root = Node("", is_dir=True, ts=_DATE)
    folders = {"": root}

    def add(path: str, data: bytes | None = None) -> Node:
        above, _, name = path.rpartition("/")
        if above not in folders:
            folders[above] = add(above)
        node = Node(name, is_dir=data is None, data=data, ts=_DATE)
        folders[above].children.append(node)
        return node

    # The extra files keep a computer from filling the drive with an index and a trash.
    for path, data in (files | dict(EXTRA_FILES)).items():
        add(path, data)
    serial = zlib.crc32(b"".join(files.values()))
    builder = FatBuilder(Geometry(drive_kb * 2), volume_id=serial, build_ts=_DATE)
    try:
        builder.layout(root)
    except ValueError:
        raise UserError(f"the game does not fit on this board's drive of {drive_kb:,} KB") from None
    return bytes(builder.image[: builder.used_bytes()])
