"""Packs the sheets into the one file that `mathmaze_ui.atlas` reads."""

from PIL import Image

from .sheets import Tiles, font, sheets


def atlas(large: bool) -> bytes:
    order, advances, letters = font(large)
    index = ["", f"order {order}", f"advances {advances}"]
    pixels = b""
    for name, tiles in (letters | sheets(large)).items():
        bits = 1 if max(max(tile.tobytes()) for tile in tiles) < 2 else 2
        width, height = tiles[0].size
        index.append(f"{name} {len(pixels)} {width} {height} {len(tiles)} {bits}")
        pixels += _packed(tiles, bits)
    head = "\n".join([*index, ""]).encode()
    return len(head).to_bytes(2, "little") + head + pixels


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
