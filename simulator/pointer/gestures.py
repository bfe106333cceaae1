"""Which kind of touch each screen takes."""

from __future__ import annotations

from .classroom import OnRecords, OnRegister
from .digits import OnDigits
from .drag import OnCards
from .journey import OnMap
from .menus import OnChooser, OnRows
from .show import OnOwnWay, OnWays, is_on_centre
from .total import OnTotal, is_on_total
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
    "passcode": OnDigits,
    "register": OnRegister,
    "records": OnRecords,
    "map": OnMap,
    "show": OnWays,
}


def touch_on(app: Any, x: float, y: float) -> Touch:
    screen = getattr(app, "screen", None)
    if screen is None:  # after a crash
        return Touch(app)
    if is_on_total(screen, x, y):
        return OnTotal(app)
    if screen.phase == "show" and is_on_centre(screen, x, y):
        return OnOwnWay(app)
    if screen.phase in _BY_PHASE:
        return _BY_PHASE[screen.phase](app)
    if view(screen, "Chooser"):
        return OnChooser(app)
    return OnRows(app) if view(screen, "Rows") else Touch(app)
