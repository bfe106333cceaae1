"""What page/toml.js asks of the game's own reader of settings.toml."""

from __future__ import annotations

import io

from mathmaze_core.settings.encoding import MOST_BYTES, runs
from mathmaze_core.settings.lines import assignment


def parts(data: list[int]) -> list[tuple[int, int | None]]:
    """Each part's length, and its low byte if it is UTF-16."""
    found = runs(io.BytesIO(bytes(data[:MOST_BYTES])).read, MOST_BYTES)
    return [(len(part), low) for part, low in found if part]


def key_of(line: list[int]) -> str:
    return assignment(bytes(line))[0]
