"""What page/toml.js asks of the game's own reader of settings.toml."""

from __future__ import annotations

from mathmaze_core.settings.lines import assignment


def parts(data: list[int]) -> list[tuple[int, int | None]]:
    """Each part's length, and its low byte if it is UTF-16."""
    return [(len(data), {b"\xff\xfe": 0, b"\xfe\xff": 1}.get(bytes(data[:2])))]


def key_of(line: list[int]) -> str:
    return assignment(bytes(byte for byte in line if 31 < byte < 127).decode())[0]
