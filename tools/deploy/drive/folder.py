"""Writes a handheld's drive into a folder, for `build`."""

import os
from dataclasses import dataclass
from pathlib import Path

from classroom.files.errors import UserError, warn
from classroom.files.files import cannot_write
from classroom.files.places import DEVICE
from simulator.hosting.handhelds import Handheld

from ..planner import advice, handed, make_room
from ..planner.identity import NEWEST
from ..planner.order import Order
from ..planner.plan import NOT_LISTED, plan
from ..planner.summary import summary
from .install import install


@dataclass(frozen=True)
class Built:
    summary: str
    sizes: dict[str, int]  # in bytes, by path
    warnings: list[str]


def fill(out: Path, handheld: Handheld, order: Order) -> Built:
    try:
        _check(out)
        game, warnings = order.game(handheld, NEWEST)
        for_whom, told = handed.told(out, order)
        blank, crowded = make_room.blank_save(game, handheld.drive_kb)
        warnings = warnings + crowded + told
        out.mkdir(parents=True, exist_ok=True)
        steps = plan(out, game, order.handed(), blank)
        try:
            install(out, steps)
        except KeyboardInterrupt:
            warn(f"{out} is half written; run the command again")
            raise
        ours = [path for path in (*game, *NOT_LISTED) if (out / path).is_file()]
        sizes = {path: (out / path).stat().st_size for path in ours}
    except UserError as error:
        raise UserError(f"{out}: {error}") from None
    except OSError as error:
        raise cannot_write(out, error) from None
    return Built(summary(steps) + for_whom, sizes, warnings + advice.on_hiders(out, game))


def _check(out: Path) -> None:
    if os.path.lexists(out) and not out.is_dir():
        raise UserError("it is not a folder; choose another place")
    if out.is_dir() and out.samefile(DEVICE):
        raise UserError("it holds the game's own source; choose another place")
    nearest = next(place for place in (out, *out.absolute().parents) if os.path.lexists(place))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise OSError(0, f"{nearest} is {'read-only' if nearest.is_dir() else 'not a folder'}")
