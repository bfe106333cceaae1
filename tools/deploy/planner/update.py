"""Everything that `deploy` and the desk do to a drive, but for the writing."""

from dataclasses import dataclass
from pathlib import Path

from . import advice, make_room, teacher_keys
from .identity import Identity, identify
from .order import Order
from .plan import Step, plan
from .summary import summary


@dataclass(frozen=True)
class Update:
    identity: Identity
    steps: list[Step]
    summary: str
    warnings: list[str]


def prepare(root: Path, order: Order) -> Update:
    """`root` is the drive, or a copy of its files."""
    identity = identify(root, order.board)
    handheld = identity.handheld
    game, warnings = order.game(handheld, identity.major)
    settings = teacher_keys.on(root, order, handheld.players)
    steps = make_room.fitted(root, plan(root, game, settings.file), handheld.drive_kb)
    removed = f", removed {', '.join(settings.removed)}" if settings.removed else ""
    warnings = warnings + advice.on_firmware(identity, settings.in_force) + settings.warnings
    return Update(
        identity, steps, summary(steps) + removed, warnings + advice.on_hiders(root, game)
    )
