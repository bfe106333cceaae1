"""Makes room on a drive that is nearly full, at the cost of nothing that is the user's."""

from pathlib import Path, PurePosixPath

from classroom.files.errors import UserError

from . import manifest, space
from .plan import Keep, Step, Tidy, Write, obstacle


def made(root: Path, steps: list[Step], drive_kb: int | None) -> list[Step]:
    """The steps, with no more removals than it takes for them to fit."""
    free, cluster = space.free(root, drive_kb)
    for way in (_without_twins, _old_files_first):
        if space.needed(root, steps, cluster) > free:
            steps = way(root, steps)
    needed = space.needed(root, steps, cluster)
    if needed > free:
        raise UserError(
            f"it is too full: the game needs {-(-needed // 1024)} KB of free space and there is "
            f"{free // 1024} KB; remove some files, and empty the trash"
        )
    return steps


def _without_twins(root: Path, steps: list[Step]) -> list[Step]:
    """macOS puts a `._name` of 4 KB beside each file and folder, and would put it there again."""
    ours = {manifest.NAME, *(path for path, _ in manifest.read(root))}
    ours |= {step.path for step in steps if isinstance(step, Write)}
    paths = {place for path in map(PurePosixPath, ours) for place in (path, *path.parents[:-1])}
    twins = sorted(str(path.with_name("._" + path.name)) for path in paths)
    there = [twin for twin in twins if (root / twin).is_file() and not obstacle(root, twin)]
    return [*map(Tidy, there), *steps]


def _old_files_first(root: Path, steps: list[Step]) -> list[Step]:
    """A draft then needs no room beside the old file. The root's, such as the settings, stay."""
    kept = {step.path for step in steps if isinstance(step, Keep)}
    result: list[Step] = []
    for step in steps:
        ours = isinstance(step, Write) and "/" in step.path and step.path not in kept
        result += [Tidy(step.path), step] if ours and (root / step.path).is_file() else [step]
    return result
