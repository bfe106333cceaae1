"""The one door from the page's scripts into Python."""

from __future__ import annotations

import gc
import json
from typing import Any

# Left to itself, this build collects after every 16 KB, which would delay most touches.
gc.threshold(256 * 1024)  # type: ignore[attr-defined]

from .session import Session  # noqa: E402

_session: Any = None


def call(name: str, values: str) -> str:
    """Calls `power_on`, a method of the session or one of the questions, with JSON both ways."""
    given = json.loads(values)
    function = power_on if name == "power_on" else getattr(_session, name, None)
    if function is None:
        from . import questions

        function, given = getattr(questions, name), [_session] + given
    return json.dumps(function(*given))


def power_on(told: dict[str, Any]) -> None:
    global _session
    _session = Session(told)
