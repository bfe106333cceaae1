"""The list of our files on a drive, which tells them from everybody else's."""

import hashlib
import re
from pathlib import Path

NAME = "mathmaze_files.txt"
_HEADING = "# Math Maze's own files. An update replaces or removes only these.\n"
_MOST_BYTES = 256 * 1024
# Anybody can write to a drive, so a line counts only if it names a plain path in our rooms.
_WORD = r"\w+(?:[.-]\w+)*"
LINE = re.compile(
    rf"([0-9a-f]{{16}}) (code\.py|(?:boards|lib|mathmaze_core)(?:/{_WORD})+)", re.ASCII
)

# A path and a digest. During an update a path has two: the old file's and the new one's.
Entry = tuple[str, str]


def entry(path: str, data: bytes) -> Entry:
    return path, hashlib.sha256(data).hexdigest()[:16]


def read(root: Path) -> set[Entry]:
    """The lines that are sound. A damaged list costs some needless backups at worst."""
    if not (root / NAME).is_file():
        return set()
    with (root / NAME).open("rb") as file:
        lines = file.read(_MOST_BYTES).decode("ascii", "replace").splitlines()
    found = (LINE.fullmatch(line) for line in lines if len(line) < 200)
    return {(match[2], match[1]) for match in found if match}


def written(entries: set[Entry]) -> bytes:
    return (_HEADING + "".join(f"{digest} {path}\n" for path, digest in sorted(entries))).encode()
