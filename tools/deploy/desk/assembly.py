"""Puts the desk's one file together."""

from base64 import b64encode
from binascii import crc32
from typing import Any

from classroom.classes.portraits.png import portrait
from classroom.desk import lesson, wording
from classroom.desk.sample import sample_files
from classroom.files.places import DEVICE
from mathmaze_core.journey.progress import STAGES
from mathmaze_core.pupils.life import MOST_PUPILS
from simulator.hosting import handhelds

from ..page import npm, parts
from . import contents, libraries

_PAGE = DEVICE / "classroom" / "desk" / "page"
# In the order in which the page loads them.
_CALLS = (
    "classes",
    "register",
    "lesson",
    "groups",
    "puzzles",
    "records",
    "homework",
    "report",
    "paper",
    "league",
)
_PYODIDE = (
    "Pyodide is under the Mozilla Public License 2.0, and its source is at "
    "https://github.com/pyodide/pyodide. It holds Python, under the PSF License Agreement."
)


def desk(game: bytes, game_address: str = "") -> bytes:
    """`game` is the game's page, and `game_address` where pupils' links find it, if known."""
    languages = wording.languages()
    ours = contents.our_python() | {"game.html": game}
    ours |= {f"samples/{tag}.json": file for tag, file in sample_files(languages).items()}
    theirs = {f"libraries/{path}": data for path, data in libraries.libraries(languages).items()}
    theirs |= {f"standard/{path}": data for path, data in contents.standard_library().items()}
    build = f"{crc32(b''.join(data for path, data in ours.items() if path.endswith('.py'))):08x}"
    notices = {"pyodide": _PYODIDE} | libraries.licences()
    notices |= {name: (npm.package(name) / "LICENSE").read_text() for name in ("preact", "fflate")}
    return parts.render(
        _PAGE / "desk.html",
        styles=parts.bundle(_PAGE / "styles" / "desk.css"),
        script=parts.bundle(_PAGE / "main.tsx"),
        facts=_facts(languages) | {"build": build, "gameAddress": game_address},
        worker=parts.bundle(_PAGE / "python" / "worker.ts", "--external:node:*", "--external:ws"),
        runtime=parts.pack(contents.runtime()),
        files=parts.pack(ours | theirs | contents.drives()),
        licences="\n\n".join(f"{name}\n\n{text}" for name, text in notices.items()),
    ).encode()


def _facts(languages: list[str]) -> dict[str, Any]:
    """What the page needs before Python has started."""
    pictures = [b64encode(portrait(pupil)).decode() for pupil in range(MOST_PUPILS + 1)]
    modules = {name: f"classroom.desk.calls.{name}" for name in _CALLS}
    return {
        "words": {tag: wording.read(tag) for tag in languages},
        "portraits": [f"data:image/png;base64,{picture}" for picture in pictures],
        "modules": modules | {"handhelds": f"{__package__}.calls"},
        "settings": lesson.form(languages),
        "presets": lesson.PRESETS,
        "stages": STAGES,
        "handhelds": [{"name": each.name, "title": each.title} for each in handhelds.every()],
    }
