"""Writes what follows the `#` of the game's page. This runs on the page's MicroPython too."""

from __future__ import annotations

from binascii import b2a_base64
from typing import TYPE_CHECKING

from mathmaze_core.settings.table import DEFAULT, ROWS

if TYPE_CHECKING:
    from collections.abc import Mapping

_NO_ADDRESS = b' data-address=""'


def address(
    values: Mapping[str, object], classes: bytes = b"", built_in: Mapping[str, object] | None = None
) -> str:
    """Names only what differs from the defaults, or from a page's `built_in` settings.

    `values` are settings and flags by their names in the address. A `mode` starts that game.
    """
    pairs = [f"start={values['mode']}"] if values.get("mode") else []
    for name in sorted(values):
        usual = (built_in or {}).get(name, ROWS[name][DEFAULT] if name in ROWS else None)
        if name not in ("mode", "passcode") and values[name] not in (None, usual):
            pairs.append(f"{name}={text_of(values[name])}")
    if classes:
        pairs.append("class=" + class_text(classes))
    return "&".join(pairs)


def class_text(handouts: bytes) -> str:
    return b2a_base64(handouts).decode().rstrip("=\n").replace("+", "-").replace("/", "_")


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
