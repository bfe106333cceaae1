"""A picture as eyes with red-green colour blindness see it, or in grey."""

from PIL import Image

# Machado, Oliveira and Fernandes (2009), at full severity, on linear light.
_MIXES = {
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "grey": ((0.2126, 0.7152, 0.0722),) * 3,
}
VISIONS = ("normal", *_MIXES)
_GAMMA = 2.2


def colour_as_seen(rgb: bytes, vision: str) -> bytes:
    linear = [(part / 255) ** _GAMMA for part in rgb]
    mixed = [sum(a * b for a, b in zip(row, linear, strict=True)) for row in _MIXES[vision]]
    return bytes(round(255 * min(max(part, 0), 1) ** (1 / _GAMMA)) for part in mixed)


def as_seen(picture: Image.Image, vision: str) -> Image.Image:
    """For a screenshot, which has few colours."""
    if vision == "normal":
        return picture
    indexed = picture.quantize(256)
    palette = bytes(indexed.getpalette() or [])
    colours = [palette[start : start + 3] for start in range(0, len(palette), 3)]
    indexed.putpalette(b"".join(colour_as_seen(colour, vision) for colour in colours))
    return indexed.convert("RGB")
