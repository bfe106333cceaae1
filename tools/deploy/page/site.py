"""The files of a site that installs to the home screen and works offline."""

import base64
import hashlib
import io
import json

from PIL import Image, ImageDraw

from simulator.hosting.handhelds import Handheld

from ..settings_file import Values
from . import parts
from .assembly import BROWSER, page

WORKER = "offline.js"
_ICONS = (192, 512)


def site(
    board: Handheld | None, settings: Values, classes: bytes, puzzles: bytes
) -> dict[str, bytes]:
    """The worker comes last, so that it never announces a version that is not all there."""
    from ..desk.assembly import desk

    # The desk mails its copy of the game to children.
    for_homework = {name: settings[name] for name in settings if name != "passcode"}
    files = {f"icon-{size}.png": _icon(size) for size in _ICONS}
    files["manifest.json"] = _manifest()
    files["desk.html"] = desk(page(board, for_homework), "./")
    files["index.html"] = page(board, settings, classes, puzzles, site=True)
    hashes = {name: _integrity(data) for name, data in files.items()}
    version = json.dumps(_integrity(json.dumps(hashes).encode()))
    filled = (f"--define:FILES={json.dumps(hashes)}", f"--define:VERSION={version}")
    worker = parts.bundle(BROWSER / "site" / "offline.ts", "--format=iife", *filled)
    return files | {WORKER: worker.encode()}


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICONS
    ]
    names = {"name": "Math Maze", "short_name": "Math Maze", "start_url": "./", "scope": "./"}
    looks = {"display": "standalone", "background_color": "#000000", "theme_color": "#000000"}
    return json.dumps(names | looks | {"icons": icons}, indent=2).encode()


def _icon(size: int) -> bytes:
    """An M as a path, well inside the edges that a home screen may round off."""
    unit = size // 4
    image = Image.new("RGB", (16 * unit, 16 * unit), "#5b35c4")
    pen = ImageDraw.Draw(image)
    corners = [(x * unit, y * unit) for x, y in ((5, 11), (5, 5), (8, 9), (11, 5), (11, 11))]
    pen.line(corners, "#ffd020", 2 * unit)
    for corner in corners:
        pen.circle(corner, unit, "#ffd020")
    image.reduce(4).save(png := io.BytesIO(), "PNG")
    return png.getvalue()
