"""Everything that `deploy` and the desk do to a drive, but for the writing."""

from dataclasses import dataclass
from pathlib import Path

from mathmaze_core.settings.file import FILE_NAME as SETTINGS

from . import advice, handed, make_room, teacher_keys
from .identity import Identity, identify
from .order import Order
from .plan import plan
from .steps import Step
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
    teachers = order.handed() | ({} if settings.file is None else {SETTINGS: settings.file})
    blank, crowded = make_room.blank_save(game, handheld.drive_kb)
    steps = plan(root, game, teachers, blank)
    steps = make_room.fitted(root, steps, handheld.drive_kb)

    removed = f", removed {', '.join(settings.removed)}" if settings.removed else ""
    for_whom, class_warnings = handed.told(root, order)
    warnings = [*warnings, *advice.on_firmware(identity, settings.in_force), *settings.warnings]
    warnings += crowded + class_warnings + advice.on_hiders(root, game)
    return Update(identity, steps, summary(steps) + removed + for_whom, warnings)
