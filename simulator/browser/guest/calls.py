"""The one door from the page's scripts into Python."""

from __future__ import annotations

import gc
import json
import sys
from typing import Any

# Left to itself, this build collects after every 16 KB, which would delay most touches.
gc.threshold(256 * 1024)  # type: ignore[attr-defined]

_session: Any = None


def call(name: str, values: str) -> str:
    """Calls `power_on`, or else a method of the session, with JSON both ways."""
    function = power_on if name == "power_on" else getattr(_session, name)
    return json.dumps(function(*json.loads(values)))


def power_on(*given: Any) -> None:
    global _session
    # As on a handheld, nothing that the last run left in a module lives on.
    for module in list(sys.modules):
        if module.startswith(("mathmaze", "adafruit_")):
            del sys.modules[module]
    from .session import Session

    _session = Session(*given)
