"""The file that --puzzles names, and the one that a handheld's drive gets."""

from pathlib import Path

from ...files import files
from ...files.errors import UserError
from ...files.text import decode
from .review import MOST_LETTERS, review

FILE_NAME = "puzzles.bin"
_MOST_TOLD = 8


def set_in(path: Path) -> bytes:
    path = files.as_saved(path)
    data = files.read(path, "--puzzles", 4 * MOST_LETTERS + 4)
    text = decode(data)
    if data.strip() and not text:
        raise UserError(f"{path} is not plain text; save it as .txt or .csv")
    found = review(text)
    if found.problems:
        raise UserError(f"{path}: " + ". ".join(map(str, found.problems[:_MOST_TOLD])))
    return found.packed
