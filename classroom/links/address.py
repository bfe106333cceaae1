"""Writes what follows the `#` of the game's page. This runs on the page's MicroPython too."""

from __future__ import annotations

from binascii import a2b_base64, b2a_base64
from typing import TYPE_CHECKING

from mathmaze_core.settings.table import DEFAULT, ROWS

if TYPE_CHECKING:
    from collections.abc import Mapping

_NO_ADDRESS = b' data-address=""'


def address(
    values: Mapping[str, object],
    classes: bytes = b"",
    puzzles: bytes = b"",
    built_in: Mapping[str, object] | None = None,
) -> str:
    """Names only what differs from the defaults, or from a page's `built_in` settings.

    `values` are settings and flags by their names in the address. A `mode` starts that game.
    """
    pairs = [f"start={values['mode']}"] if values.get("mode") else []
    for name in sorted(values):
        usual = (built_in or {}).get(name, ROWS[name][DEFAULT] if name in ROWS else None)
        if name not in ("mode", "passcode") and values[name] not in (None, usual):
            pairs.append(f"{name}={text_of(values[name])}")
    for name, data in (("class", classes), ("puzzles", puzzles)):
        if data:
            pairs.append(f"{name}={link_text(data)}")
    return "&".join(pairs)


def link_text(data: bytes) -> str:
    return b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")


def link_bytes(text: str) -> bytes:
    """None at all, if it is not such a text."""
    letters = text.strip().replace("-", "+").replace("_", "/").encode()
    try:
        return a2b_base64(letters + b"=" * (-len(letters) % 4))
    except Exception:  # which is what the page's MicroPython raises
        return b""


def text_of(value: object) -> str:
    if isinstance(value, (tuple, list)):
        return ",".join([str(part) for part in value])
    return "" if value is None else str(value)


def with_address(page: bytes, text: str) -> bytes:
    """A copy of the game's page that opens at that address."""
    if _NO_ADDRESS not in page:
        raise ValueError("this is not the game's page")
    text = text.replace("&", "&amp;").replace('"', "&quot;")
    return page.replace(_NO_ADDRESS, f' data-address="{text}"'.encode(), 1)
