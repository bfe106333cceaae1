"""A class and its pupils."""

import importlib

from ...classes import enrolling
from ...files.errors import UserError
from ...files.places import DEVICE
from .. import view
from ..view import Json, changed


def opened(file: bytes) -> Json:
    return changed(view.opened(file))


def sample(language: str) -> Json:
    return opened((DEVICE / "samples" / f"{language}.json").read_bytes())


def retitle(file: bytes, title: str) -> Json:
    enrolling.set_title(klass := view.opened(file), title)
    return changed(klass)


def add(file: bytes, name: str) -> Json:
    enrolling.add(klass := view.opened(file), name)
    return changed(klass)


def rename(file: bytes, pupil: int, name: str) -> Json:
    enrolling.rename(klass := view.opened(file), pupil, name)
    return changed(klass)


def set_left(file: bytes, pupil: int, left: bool) -> Json:
    (enrolling.mark_left if left else enrolling.bring_back)(klass := view.opened(file), pupil)
    return changed(klass)


def undo(file: bytes, before: bytes, after: bytes) -> Json:
    """Puts back what went between two earlier versions, and keeps all that has come since."""
    klass, old, new = map(view.opened, (file, before, after))
    gone = {one.id for one in old.present} - {one.id for one in new.present}
    for member in klass.pupils:
        if member.id in gone:
            enrolling.bring_back(klass, member.number)
    kept = {task.number for task in [*new.tasks, *klass.tasks]}
    klass.tasks += [task for task in old.tasks if task.number not in kept]
    klass.tasks.sort(key=lambda task: task.number)
    if old.league != new.league:
        if klass.league != new.league:
            raise UserError("the league has changed since", "too_late")
        klass.league = old.league
    if old.desk.get("groups") and not new.desk.get("groups") and not klass.desk.get("groups"):
        klass.desk["groups"] = old.desk["groups"]
        for member in klass.present:
            enrolling.set_level(klass, member.number, old.everyone.get(member.id, member).level)
    return changed(klass)


def load(module: str) -> None:
    """Imports ahead of need, while she reads the page."""
    importlib.import_module(module)
