"""Puts the one file together."""

import html
import json
import re
from graphlib import TopologicalSorter
from string import Template

from classroom.files.places import DEVICE
from simulator.desktop import blinka  # noqa: F401

# isort: split
from mathmaze_ui.colours import RGB
from simulator.hosting.handhelds import Handheld

from ..settings_file import Values
from . import archive
from .contents import handheld_drives, page_drive
from .facts import facts

_PAGE = DEVICE / "simulator" / "browser" / "page"
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+\.js)";\n', re.MULTILINE)


def page(board: Handheld, settings: Values, runtime: dict[str, bytes]) -> bytes:
    drive = page_drive()
    players = "".join(f"--p{player + 1}: #{RGB[player]:06x}; " for player in range(4))
    styles = [_read(name) for name in ("shell.css", "keys.css", "panel.css")]
    libraries = [data.decode() for path, data in drive.items() if path.endswith("LICENSE.txt")]
    game, drives = archive.pack({"the runtime": runtime, "the page": drive}, handheld_drives())
    return (
        Template(_read("page.html"))
        .substitute(
            styles="\n".join([f":root {{ {players}}}", *styles]),
            licences=html.escape("\n\n".join([_read("licences.txt"), *libraries])),
            # With no `<` in it, nothing in the JSON can end its element.
            facts=json.dumps(facts(board, settings), ensure_ascii=False).replace("<", "\\u003c"),
            game=game,
            drives=drives,
            scripts=_scripts(),
        )
        .encode()
    )


def _scripts() -> str:
    """The modules as one, each after those that it imports: a file may not import another."""
    sources = {path.name: _read(path.name) for path in sorted(_PAGE.glob("[a-z]*.js"))}
    order = TopologicalSorter({name: _IMPORT.findall(sources[name]) for name in sources})
    joined = "\n".join(_IMPORT.sub("", sources[name]) for name in order.static_order())
    return re.sub(r"(?m)^export ", "", joined)


def _read(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")
