"""Packs sheets into one file that `mathmaze_ui.atlas` reads."""

from collections.abc import Mapping, Sequence

from PIL import Image

from .sheets import Tiles, font, sheets


def atlas(large: bool) -> bytes:
    order, advances, letters = font(large)
    return pack(sheets(large) | letters, [f"order {order}", f"advances {advances}"])


def pack(named: Mapping[str, Tiles | list[Tiles]], lines: Sequence[str] = ()) -> bytes:
    """A sheet is a list of tiles of one size, or a list of pages with as many of them each."""
    index = []
    pixels = b""
    for name in reversed(list(named)):
        pages = [page for page in named[name] if isinstance(page, list)]
        pages = pages or [[tile for tile in named[name] if isinstance(tile, Image.Image)]]
        top = max(max(tile.tobytes()) for page in pages for tile in page)
        bits = 1 if top < 2 else 2 if top < 4 else 4
        width, height = pages[0][0].size
        pixels = b"".join(_packed(page, bits) for page in pages) + pixels
        index.append(f"{name} {len(pixels)} {width} {height} {len(pages[0])} {bits}")
    return "\n".join(["", *reversed(index), *lines, ""]).encode() + pixels


def _packed(tiles: Tiles, bits: int) -> bytes:
    """The tiles side by side, each row in whole bytes, with its first pixel in the low bits."""
    width, height = tiles[0].size
    sheet = Image.new("L", (width * len(tiles), height))
    for place, tile in enumerate(tiles):
        sheet.paste(tile, (place * width, 0))
    values, rows = sheet.tobytes(), b""
    for start in range(0, len(values), sheet.width):
        row = sum(value << bits * x for x, value in enumerate(values[start : start + sheet.width]))
        rows += row.to_bytes(-(-sheet.width * bits // 8), "little")
    return rows
