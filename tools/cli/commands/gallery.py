"""Draws every screen of the game on one sheet."""

import argparse
import contextlib
import io

from PIL import Image, ImageDraw

from classroom.files import files
from simulator.hosting import handhelds

from ...assets.tour import tour
from ...assets.vision import VISIONS, as_seen
from .. import flags

EXAMPLE = "mathmaze gallery --board pybadge --language bg --out gallery.png"
_SHEET_WIDTH = 2000
_GAP = 10
_CAPTION = 22


def add_arguments(parser: argparse.ArgumentParser) -> None:
    handhelds.add_flag(parser, "pybadge")
    flags.add_language(parser)
    parser.add_argument("--vision", choices=VISIONS, default="normal", help="whose eyes to use")
    flags.add_out(parser, "FILE.png")


def run(given: argparse.Namespace) -> int:
    # The tour makes mistakes in settings.toml on purpose.
    with contextlib.redirect_stderr(io.StringIO()):
        shots = [
            (name, play.board.picture()) for name, play in tour(given.board.name, given.language)
        ]
    scale = 2 if given.board.width < 240 else 1
    width, height = given.board.width * scale, given.board.height * scale
    across, down = width + _GAP, height + _CAPTION + _GAP
    columns = _SHEET_WIDTH // across
    rows = -(-len(shots) // columns)
    sheet = Image.new("RGB", (columns * across + _GAP, rows * down + _GAP), "#d8dae4")
    draw = ImageDraw.Draw(sheet)
    for place, (name, shot) in enumerate(shots):
        x, y = _GAP + place % columns * across, _GAP + place // columns * down
        seen = as_seen(shot, given.vision)
        sheet.paste(seen.resize((width, height), Image.Resampling.NEAREST), (x, y))
        draw.text((x, y + height + 2), name, "black", font_size=15)
    png = io.BytesIO()
    sheet.save(png, "PNG")
    files.save(given.out, png.getvalue())
    print(f"{given.out}: {len(shots)} screens")
    return 0
