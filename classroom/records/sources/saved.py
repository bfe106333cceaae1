"""Reads a records file, which holds a reply as the web page saved it."""

from pathlib import Path

from ...files.text import decode
from ..reply import DamagedReplyError, Reply, read_reply

_MOST_BYTES = 1_000_000


def read(path: Path) -> Reply:
    """Raises ValueError or OSError."""
    with path.open("rb") as file:
        text = decode(file.read(_MOST_BYTES))
    try:
        reply = read_reply(text)
        if not reply and "mathmaze records" in text:
            raise DamagedReplyError("it is cut short")
    except DamagedReplyError as error:
        raise ValueError(f"it is damaged ({error}); save the records again") from None
    if not reply:
        raise ValueError(
            "it holds no records; a register goes after --names, a class file after --class"
        )
    return reply
