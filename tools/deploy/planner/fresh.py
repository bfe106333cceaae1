"""A whole drive, for where there is none to update: in a UF2, or in a zip to copy by hand."""

from classroom.saves import save_file
from mathmaze_core.settings.file import FILE_NAME
from simulator.hosting.handhelds import Handheld

from ..settings_file import written
from . import make_room, manifest
from .identity import NEWEST
from .order import Files, Order
from .plan import CODE


def drive(order: Order, handheld: Handheld, major: int = NEWEST) -> tuple[Files, list[str]]:
    """The files, in the order in which to copy them, and any warnings."""
    game, warnings = order.game(handheld, major)
    blank, crowded = make_room.blank_save(game, handheld.drive_kb)
    files = {save_file.PATH: blank} if blank else {}
    # With the list of our files, a later `deploy` updates this drive like any other.
    files[manifest.NAME] = manifest.written({manifest.entry(*file) for file in game.items()})
    if order.settings:
        files[FILE_NAME] = written(order.settings.values(handheld.players))
    files |= {path: data for path, data in order.handed().items() if data}
    return files | dict(sorted(game.items(), key=lambda file: file[0] == CODE)), warnings + crowded
