"""Makes room on a drive that is nearly full, at the cost of nothing that is the user's."""

from pathlib import Path

from classroom.files.errors import Caution, UserError
from classroom.saves import save_file

from . import space
from .identity import NEWEST
from .order import Files
from .steps import Keep, Remove, Step, Tidy, Write

_OTHER_BYTES = 12 * 1024


def blank_save(game: Files, drive_kb: int) -> tuple[bytes, list[str]]:
    """The save file to lay, and a warning if not even an empty drive could hold both."""
    blank = save_file.blank(drive_kb)
    sizes = {path: len(data) for path, data in (game | {save_file.PATH: blank}).items()}
    sizes["the list, the settings and the classes"] = _OTHER_BYTES
    if space.clusters(sizes, space.cluster_size(drive_kb)) <= space.capacity(drive_kb):
        return blank, []
    text = (
        "as source, the game leaves no room for its save file, so a power cut can cost "
        "the records; a compiled game has room"
    )
    return b"", [Caution(text, "no_save_file", NEWEST)]


def fitted(root: Path, steps: list[Step], drive_kb: int) -> list[Step]:
    """The steps, with no earlier removals than it takes: those leave gaps in the free space."""
    free, cluster = space.free(root, drive_kb)
    for way in (steps, _removals_first(steps), _removals_first(_with_old_files(root, steps))):
        needed = space.needed(root, way, cluster)
        if needed <= free:
            return way
    kb = -(-needed // 1024), free // 1024
    raise UserError(
        f"it is too full: the game needs {kb[0]} KB of free space and there is {kb[1]} KB; "
        "remove some files, and empty the trash",
        "too_full",
        kb,
    )


def _removals_first(steps: list[Step]) -> list[Step]:
    return sorted(steps, key=lambda step: not isinstance(step, Remove))


def _with_old_files(root: Path, steps: list[Step]) -> list[Step]:
    """A draft then needs no room beside the old file. The root's, such as the settings, stay."""
    kept = {step.path for step in steps if isinstance(step, Keep)}
    written = [step.path for step in steps if isinstance(step, Write) and "/" in step.path]
    return [*(Tidy(p) for p in written if p not in kept and (root / p).is_file()), *steps]
