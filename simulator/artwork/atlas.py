"""Packs the sheets into the one file that `mathmaze_ui.atlas` reads."""

from PIL import Image

from .sheets import Tiles, font, sheets


def atlas(large: bool) -> bytes:
    order, advances, letters = font(large)
    index = []
    pixels = b""
    for name, tiles in reversed((sheets(large) | letters).items()):
        bits = 1 if max(max(tile.tobytes()) for tile in tiles) < 2 else 2
        width, height = tiles[0].size
        pixels = _packed(tiles, bits) + pixels
        index.append(f"{name} {len(pixels)} {width} {height} {len(tiles)} {bits}")
    lines = ["", *reversed(index), f"order {order}", f"advances {advances}", ""]
    return "\n".join(lines).encode() + pixels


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
