"""On Pyodide: the handhelds' files, which were compiled when the desk was built."""

import json

from classroom.files.places import DEVICE
from simulator.hosting.handhelds import Handheld

from ..planner.identity import NEWEST
from ..planner.order import Files

INDEX = "drives/index.json"


def game(handheld: Handheld, major: int) -> tuple[Files, list[str]]:
    """As `deploy` does, it gives source to a CircuitPython that may not read our .mpy files."""
    listed = json.loads((DEVICE / INDEX).read_bytes())[handheld.name + " source" * (major > NEWEST)]
    return {path: (DEVICE / place).read_bytes() for path, place in listed.items()}, []
