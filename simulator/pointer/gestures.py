"""Which kind of touch each screen takes."""

from __future__ import annotations

from .digits import OnDigits
from .drag import OnCards
from .menus import OnChooser, OnRows
from .touch import Linger, Touch, view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BY_PHASE: dict[str, type[Touch]] = {
    "search": OnCards,
    "trace": OnCards,
    "tutorial": OnCards,
    "right": Linger,
    "wrong": Linger,
    "answer": Linger,
    "code": OnDigits,
}


def touch_on(app: Any) -> Touch:
    screen = getattr(app, "screen", None)
    if screen is None:  # after a crash
        return Touch(app)
    if screen.phase in _BY_PHASE:
        return _BY_PHASE[screen.phase](app)
    if view(screen, "Chooser"):
        return OnChooser(app)
    return OnRows(app) if view(screen, "Rows") else Touch(app)
