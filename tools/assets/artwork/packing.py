"""Packs sheets of pictures into the art files that `canvas.pictures` reads."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate

from PIL import Image

from classroom.files.places import DEVICE

from .boxes import boxed

Sheets = Mapping[str, Sequence[Image.Image]]
ART = DEVICE / "lib" / "mathmaze_ui" / "art"


def pack(sheets: Sheets, lines: Sequence[str] = ()) -> bytes:
    """`lines` are further entries of the index, each a name and its text."""

    def index(table: int) -> bytes:
        starts = accumulate((2 * len(pages) for pages in sheets.values()), initial=table)
        names = [f"{name} {start:05}" for name, start in zip(sheets, starts, strict=False)]
        return "\n".join(["", *names, *lines, ""]).encode()

    pictures = [boxed(page) for pages in sheets.values() for page in pages]
    table = len(index(0))
    starts = accumulate(map(len, pictures), initial=table + 2 * len(pictures) + 2)
    return index(table) + b"".join([*(start.to_bytes(2, "little") for start in starts), *pictures])


def write(name: str, packed: Callable[[bool], bytes]) -> None:
    """Writes one file at both sizes. `packed` is told whether to make the large one."""
    for size in ("small", "large"):
        (ART / f"{name}_{size}.bin").write_bytes(packed(size == "large"))
