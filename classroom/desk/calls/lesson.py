"""A lesson: its settings, and the game for the projector and for tablets."""

import re
import secrets

from mathmaze_core.settings.table import TOP_CODE

from ...classes.handing import handout
from ...files.errors import UserError
from ..game import address_of, game_page
from ..lesson import Settings, for_devices, lesson_of, own_set
from ..view import Json, changed, opened

_SHOWN = ("code", "topic", "version", "reshuffle", "language", "aids")
_DIGITS = {"passcode": "([0-9]{4})?", "code": "[0-9]{1,5}"}


def choose(file: bytes, settings: Settings) -> Json:
    for key in settings.keys() & _DIGITS:
        if not re.fullmatch(_DIGITS[key], typed := str(settings[key]).strip()):
            raise UserError(f"{typed} is no {key}", f"bad_{key}")
        settings[key] = int(typed) if key == "code" else typed
    klass = opened(file)
    klass.desk["lesson"] = lesson_of(klass) | settings
    own_set(klass.desk["lesson"])  # refuses a target that cannot be made
    return changed(klass)


def new_code(file: bytes) -> Json:
    return choose(file, {"code": secrets.randbelow(TOP_CODE + 1)})


def projector(file: bytes, group: int = -1) -> bytes:
    """At a group's level, or else at the lesson's."""
    lesson = lesson_of(klass := opened(file))
    level = dict(enumerate(klass.desk.get("groups", []))).get(group, lesson)["level"]
    deal = {key: lesson[key] for key in _SHOWN}
    deal.update(mode="show", level=level)
    return game_page(address_of(deal, own_set(lesson)))


def for_tablets(file: bytes) -> Json:
    """The whole class's link, and the page that opens at it."""
    lesson = lesson_of(klass := opened(file))
    link = address_of(for_devices(lesson), own_set(lesson), handout(klass, receipts=False))
    return {"address": link, "page": game_page(link)}


def qr_code(link: str) -> str:
    """A screen has no smudges to correct for, and the link grows with the class's stars."""
    import segno

    try:
        return segno.make(link, error="l").svg_data_uri(border=2, omitsize=True)
    except segno.DataOverflowError:
        raise UserError("the link is too long for a QR code", "link_too_long") from None
