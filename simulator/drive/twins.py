"""macOS puts a `._name` of 4 KB beside each file and folder, which can fill a small drive."""

from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from .plan import Step, Tidy, obstacle


def removals(root: Path, ours: Iterable[str]) -> list[Step]:
    """The steps that remove the twins of these files and of their folders."""
    paths = {place for path in map(PurePosixPath, ours) for place in (path, *path.parents[:-1])}
    twins = sorted(str(path.with_name("._" + path.name)) for path in paths)
    return [Tidy(twin) for twin in twins if (root / twin).is_file() and not obstacle(root, twin)]
