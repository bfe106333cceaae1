"""A lesson: its settings, its three groups, and the game for the projector and for tablets."""

import re
import secrets

from mathmaze_core.settings.table import TOP_CODE

from ...classes import enrolling
from ...classes.handing import handout
from ...classes.school_class import SchoolClass
from ...files.errors import UserError
from ...report.groups import groups_of, three_groups
from ..game import address_of, game_page
from ..lesson import Settings, for_devices, lesson_of
from ..view import Json, changed, opened

_DIGITS = {"passcode": "([0-9]{4})?", "code": "[0-9]{1,5}"}


def choose(file: bytes, settings: Settings) -> Json:
    for key in settings.keys() & _DIGITS:
        if not re.fullmatch(_DIGITS[key], typed := str(settings[key]).strip()):
            raise UserError(f"{typed} is no {key}", f"bad_{key}")
        settings[key] = int(typed) if key == "code" else typed
    klass = opened(file)
    klass.desk["lesson"] = lesson_of(klass) | settings
    return changed(klass)


def new_code(file: bytes) -> Json:
    return choose(file, {"code": secrets.randbelow(TOP_CODE + 1)})


def split(file: bytes) -> Json:
    """By the report's advice. Until anyone has played, all start at the lesson's level."""
    klass = opened(file)
    for member in klass.pupils:
        enrolling.set_level(klass, member.number, 0)
    alike = {member.number: int(lesson_of(klass)["level"]) for member in klass.present}
    groups = [
        {"level": group.level, "pupils": [klass.member(pupil).id for pupil in group.pupils]}
        for group in (three_groups(klass) if klass.visits else groups_of(alike))
    ]
    return _grouped(klass, groups)


def unsplit(file: bytes) -> Json:
    return _grouped(opened(file), [])


def move(file: bytes, pupil: int, group: int) -> Json:
    klass = opened(file)
    moved, groups = klass.member(pupil).id, klass.desk.get("groups", [])
    for place, each in enumerate(groups):
        others = [other for other in each["pupils"] if other != moved]
        each["pupils"] = [*others, moved] if place == group else others
    return _grouped(klass, groups)


def set_level(file: bytes, group: int, level: int) -> Json:
    klass = opened(file)
    groups = klass.desk.get("groups", [])
    for each in groups[group : group + 1]:
        each["level"] = level
    return _grouped(klass, groups)


def _grouped(klass: SchoolClass, groups: list[Json]) -> Json:
    klass.desk["groups"] = groups
    levels = {pupil: group["level"] for group in groups for pupil in group["pupils"]}
    for member in klass.pupils:
        enrolling.set_level(klass, member.number, levels.get(member.id, 0))
    return changed(klass)


def projector(file: bytes, level: int) -> bytes:
    lesson = lesson_of(opened(file))
    deal = {key: lesson[key] for key in ("code", "version", "reshuffle", "language", "aids")}
    return game_page(address_of(deal | {"mode": "show", "level": level}))


def for_tablets(file: bytes) -> Json:
    """The whole class's link, and the page that opens at it."""
    klass = opened(file)
    link = address_of(for_devices(lesson_of(klass)), handout(klass, receipts=False))
    return {"address": link, "page": game_page(link)}


def qr_code(link: str) -> str:
    import segno

    return segno.make(link, error="m").svg_data_uri(border=2, omitsize=True)
