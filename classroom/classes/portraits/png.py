"""The pictures as PNG files. Rewrapping a handheld's is far quicker than loading Pillow to draw."""

import struct
import zlib
from pathlib import Path

from mathmaze_ui.folder import FOLDER

from . import SIZES

_SIZE = SIZES["large"]
_ROW = (_SIZE + 3) // 4
_COLOURS = 9
_BITS, _WITH_PALETTE = 2, 3
# PNG wants a byte's first pixel in its highest bits.
_TURNED = bytes(sum((byte >> 2 * n & 3) << 6 - 2 * n for n in range(4)) for byte in range(256))


def pngs() -> list[bytes]:
    """The guest's large picture, and then each pupil's, as `picture` draws them."""
    data, length = Path(FOLDER, "art", "pupils_large.bin").read_bytes(), _COLOURS + _SIZE * _ROW
    return [_png(data[start : start + length]) for start in range(0, len(data), length)]


def _png(packed: bytes) -> bytes:
    pixels = packed[_COLOURS:].translate(_TURNED)
    rows = b"".join(b"\0" + pixels[at : at + _ROW] for at in range(0, len(pixels), _ROW))
    chunks = (
        b"IHDR" + struct.pack(">IIBBxxx", _SIZE, _SIZE, _BITS, _WITH_PALETTE),
        b"PLTE" + b"\xff\xff\xff" + packed[:_COLOURS],
        b"tRNS" + b"\0",
        b"IDAT" + zlib.compress(rows),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
