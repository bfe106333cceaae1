"""Turns a picture into the few boxes that a handheld fills. `canvas.pictures` reads them."""

from collections import Counter
from collections.abc import Iterator

from PIL import Image

from mathmaze_ui.canvas.painter import on_the_wire
from mathmaze_ui.canvas.pictures import LARGEST, TINTED

from .pen import DARK, LIGHT, TINT

Corners = tuple[int, int, int, int]

_INKS = {TINT: TINTED, DARK: 0, LIGHT: 0xFFFF}
_A_BOX = 150  # what one more box costs, in pixels filled
_A_LAYER = 255


def boxed(image: Image.Image) -> bytes:
    """Takes a pen's four values, or any colours if the image has an alpha channel."""
    width, height = image.size
    inks = _inks(image)
    # The commonest goes first, since a layer may run on under the later ones.
    order = [ink for ink, _ in Counter(inks).most_common() if ink is not None]
    rows = {ink: [0] * height for ink in order}
    for place, ink in enumerate(inks):
        if ink is not None:
            rows[ink][place // width] |= 1 << place % width
    data = bytes([width, height])
    for layer, ink in enumerate(order):
        allowed = [sum(rows[later][y] for later in order[layer:]) for y in range(height)]
        boxes = list(_cover(rows[ink][:], allowed))
        for start in range(0, len(boxes), _A_LAYER):
            some = boxes[start : start + _A_LAYER]
            data += bytes([len(some)]) + ink.to_bytes(2, "little") + b"".join(map(bytes, some))
    if len(data) >= LARGEST:
        raise ValueError(
            f"a picture of {width} x {height} takes {len(data)} bytes: draw it plainer"
        )
    return data + b"\0"


def _inks(image: Image.Image) -> list[int | None]:
    if image.mode == "L":
        return [_INKS.get(value) for value in image.tobytes()]
    data = image.convert("RGBA").tobytes()
    pixels = [data[at : at + 4] for at in range(0, len(data), 4)]
    wired = [on_the_wire(int.from_bytes(pixel[:3])) if pixel[3] else None for pixel in pixels]
    return [0 if ink == TINTED else ink for ink in wired]


def _cover(wanted: list[int], allowed: list[int]) -> Iterator[Corners]:
    """A row is the bits of an int. Each box starts at the first pixel that is still wanted."""
    fresh = allowed[:]
    for top in range(len(wanted)):
        while wanted[top]:
            x = (wanted[top] & -wanted[top]).bit_length() - 1
            choices = [*_boxes(wanted, allowed, x, top), *_boxes(wanted, fresh, x, top)]
            _, (left, _, right, bottom) = max(choices)
            for y in range(top, bottom):
                wanted[y] &= ~_bits(left, right)
                fresh[y] &= ~_bits(left, right)
            yield left, top, right, bottom


def _boxes(
    wanted: list[int], within: list[int], x: int, top: int
) -> Iterator[tuple[float, Corners]]:
    """The widest box of each height, with how much it gains for what it costs."""
    free = -1
    for bottom in range(top + 1, len(wanted) + 1):
        free &= within[bottom - 1]
        if not free >> x & 1:
            return
        run = _bits(
            (~free & _bits(0, x)).bit_length(),
            x + (~(free >> x) & (free >> x) + 1).bit_length() - 1,
        )
        gained = [row & run for row in wanted[top:bottom]]
        span = 0
        for row in gained:
            span |= row
        left, right = (span & -span).bit_length() - 1, span.bit_length()
        cost = _A_BOX + (right - left) * (bottom - top)
        yield sum(map(int.bit_count, gained)) / cost, (left, top, right, bottom)


def _bits(left: int, right: int) -> int:
    return (1 << right) - (1 << left)
