"""Puts the one file together."""

import json
import tempfile
from functools import cache
from pathlib import Path

from classroom.files.places import DEVICE
from mathmaze_ui.colours import LOOKS
from simulator.hosting.handhelds import Handheld

from ..settings_file import Values
from . import npm, parts
from .contents import page_drive
from .drawings import drawings
from .facts import facts
from .runtime import runtime

BROWSER = DEVICE / "simulator" / "browser"
TYPEFACE = "@fontsource/nunito"
_PAGE = BROWSER / "page"


def page(
    board: Handheld | None = None,
    settings: Values | None = None,
    classes: bytes = b"",
    puzzles: bytes = b"",
    site: bool = False,
) -> bytes:
    """With a `board` it shows that handheld's screen. A `site` has more files beside it."""
    told = facts(board, settings or {}, classes, puzzles) | {"desk": site}
    return parts.render(_PAGE / "page.html", facts=told, site=site, **_every_page()).encode()


@cache
def _every_page() -> dict[str, object]:
    """What is the same on every page."""
    files, typeface = runtime(), npm.package(TYPEFACE)
    with tempfile.TemporaryDirectory() as folder:
        (script := Path(folder, "micropython.mjs")).write_bytes(files.pop("micropython.mjs"))
        for_node = [f"--external:{name}" for name in ("fs", "module", "path", "url")]
        scripts = parts.bundle(_PAGE / "main.ts", f"--alias:micropython={script}", *for_node)
    for letters in ("latin", "cyrillic"):
        font = typeface / "files" / f"nunito-{letters}-800-normal.woff2"
        files[font.name] = font.read_bytes()
    files["drawings"] = json.dumps(drawings(), separators=(",", ":")).encode()
    licences = (_PAGE / "licences.txt", typeface / "LICENSE")
    return {
        "colours": LOOKS[:4],
        "styles": parts.bundle(_PAGE / "styles" / "page.css"),
        "licences": "\n".join(path.read_text(encoding="utf-8") for path in licences),
        "runtime": parts.pack(files),
        "drive": parts.pack(page_drive()),
        "scripts": scripts,
    }
