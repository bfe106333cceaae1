"""Where this package's data files are, and how their tables are read."""

from __future__ import annotations

FOLDER = __file__.replace("\\", "/").rsplit("/", 1)[0]


def look_up(table: bytes, name: str) -> str:
    """The rest of the line that starts with `name`. Bytes take far less heap than a dict."""
    key = b"\n" + name.encode() + b" "
    start = table.index(key) + len(key)
    return table[start : table.index(b"\n", start)].decode()
