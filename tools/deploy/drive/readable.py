"""The game's modules as they stand in the repository, for a maker to read and change."""

import re
from pathlib import Path

from classroom.files.places import DEVICE
from simulator.hosting.handhelds import Handheld

from ..planner.advice import SAMD51
from ..planner.order import Files

_WHOLE = ("lib/mathmaze_ui/", "mathmaze_core/")
_FOR_MYPY = re.compile(r"^TYPE_CHECKING = False\nif TYPE_CHECKING:\n(?:\n*    .*\n)+", re.MULTILINE)


def fit_on(handheld: Handheld) -> bool:
    """They need more drive than a Picopad has, and more heap than a PyBadge."""
    return handheld.drive_kb >= 1000 and handheld.name not in SAMD51


def in_place_of(shrunk: Files) -> Files:
    """The libraries stay shrunk, since a handheld has no heap to compile them whole."""
    others = {
        path: data
        for path, data in shrunk.items()
        if not (path.startswith(_WHOLE) and path.endswith(".py"))
    }
    ours = [path for folder in _WHOLE for path in (DEVICE / folder).rglob("*.py")]
    ours += [DEVICE / path for path in others if path == "code.py" or path.startswith("boards/")]
    originals = {p.relative_to(DEVICE).as_posix(): _for_a_device(p) for p in ours if p.is_file()}
    return dict(sorted((others | originals).items()))


def _for_a_device(path: Path) -> bytes:
    """What only mypy reads may be more Python than a handheld knows."""
    source = path.read_text(encoding="utf-8")
    return _FOR_MYPY.sub("", source).encode()
