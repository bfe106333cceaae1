"""Makes room on a drive that is nearly full, at the cost of nothing that is the user's."""

from pathlib import Path

from classroom.files.errors import UserError

from . import space
from .plan import Keep, Step, Tidy, Write


def fitted(root: Path, steps: list[Step], drive_kb: int) -> list[Step]:
    """The steps, with no more removals than it takes for them to fit."""
    free, cluster = space.free(root, drive_kb)
    if space.needed(root, steps, cluster) > free:
        steps = _old_files_first(root, steps)
    needed = space.needed(root, steps, cluster)
    if needed > free:
        kb = -(-needed // 1024), free // 1024
        raise UserError(
            f"it is too full: the game needs {kb[0]} KB of free space and there is {kb[1]} KB; "
            "remove some files, and empty the trash",
            "too_full",
            kb,
        )
    return steps


def _old_files_first(root: Path, steps: list[Step]) -> list[Step]:
    """A draft then needs no room beside the old file. The root's, such as the settings, stay."""
    kept = {step.path for step in steps if isinstance(step, Keep)}
    result: list[Step] = []
    for step in steps:
        ours = isinstance(step, Write) and "/" in step.path and step.path not in kept
        result += [Tidy(step.path), step] if ours and (root / step.path).is_file() else [step]
    return result
