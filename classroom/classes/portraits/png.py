"""The pictures at a size for paper and pages. `tools/assets/run portraits` draws their strip."""

import io
from functools import cache
from pathlib import Path

import png

STRIP = Path(__file__).with_name("strip.png")  # the guest's picture, and below it each pupil's
SIDE = 192
CLEAR = 0


@cache
def _strip() -> tuple[list[bytes], list[tuple[int, ...]]]:
    _, _, rows, about = png.Reader(bytes=STRIP.read_bytes()).read()
    return [bytes(row) for row in rows], about["palette"]


def colours() -> list[tuple[int, ...]]:
    return _strip()[1]


def rows_of(pupil: int) -> list[bytes]:
    """Each pixel is a place in `colours`."""
    return _strip()[0][pupil * SIDE : (pupil + 1) * SIDE]


@cache
def portrait(pupil: int) -> bytes:
    file = io.BytesIO()
    png.Writer(SIDE, SIDE, palette=colours()).write_packed(file, rows_of(pupil))
    return file.getvalue()
