"""Three groups, each of whose pupils plays at its level."""

from ...classes import enrolling
from ...classes.school_class import SchoolClass
from ...report.groups import groups_of, three_groups
from ..lesson import lesson_of
from ..view import Json, changed, opened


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
